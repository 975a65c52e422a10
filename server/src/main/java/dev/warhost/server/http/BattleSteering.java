package dev.warhost.server.http;

import dev.warhost.server.access.Tickets;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.CommandRefusal;
import dev.warhost.server.hosting.Receipt;
import dev.warhost.server.hosting.Stamp;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** {@code POST /api/battles/ID/commands}. A worker reads the command, and the battle's next tick answers it. */
final class BattleSteering implements AutoCloseable {
    private static final int MAX_WAITING = 64;

    private final Tickets tickets;
    private final IdempotencyKeys<Receipt> keys = new IdempotencyKeys<>();

    /** One thread, so that commands reach a battle in the order in which they came. */
    private final Workers reader;

    BattleSteering(Tickets tickets, MeterRegistry registry) {
        this.tickets = tickets;
        reader = new Workers("steer", 1, MAX_WAITING, registry);
    }

    CompletableFuture<Reply> steer(BattleHandle battle, Call call) {
        return CompletableFuture.completedFuture(call)
                .thenComposeAsync(command -> steer(battle, command.key(), command.body()), reader)
                .thenApply(
                        receipt -> Reply.json(HttpResponseStatus.OK, BattleJson.receipt(battle.id(), receipt, tickets)))
                .exceptionallyCompose(BattleSteering::explain);
    }

    @Override
    public void close() {
        reader.close();
    }

    private CompletableFuture<Receipt> steer(BattleHandle battle, @Nullable String key, byte[] body) {
        if (key == null) {
            return battle.steer(body);
        }
        Stamp stamp = Stamp.of(battle.id() + " " + key, body);
        return keys.once(stamp, () -> battle.steer(body, stamp));
    }

    private static CompletableFuture<Reply> explain(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return CompletableFuture.failedFuture(cause instanceof CommandRefusal refusal ? problem(refusal) : failure);
    }

    private static HttpProblem problem(CommandRefusal refusal) {
        String detail = String.valueOf(refusal.getMessage());
        return switch (refusal.reason()) {
            case CONFLICT -> new HttpProblem(HttpResponseStatus.CONFLICT, detail);
            case BUSY -> HttpProblem.retryAfter(1, HttpResponseStatus.SERVICE_UNAVAILABLE, detail);
            case FAILED -> new HttpProblem(HttpResponseStatus.INTERNAL_SERVER_ERROR, detail);
        };
    }
}
