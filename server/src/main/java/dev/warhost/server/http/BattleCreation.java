package dev.warhost.server.http;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.access.Tickets;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleStatus;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.hosting.Stamp;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code POST /api/battles}. A worker reads the scenario and builds the battle. */
final class BattleCreation implements AutoCloseable {
    static final int THREADS = 2;
    static final int MAX_WAITING = 32;

    private final Host host;
    private final Library library;
    private final Tickets tickets;

    private final IdempotencyKeys<String> keys = new IdempotencyKeys<>();
    private final Workers builders;

    BattleCreation(Host host, Library library, Tickets tickets, MeterRegistry registry) {
        this.host = host;
        this.library = library;
        this.tickets = tickets;

        builders = new Workers("build", THREADS, MAX_WAITING, registry);
        for (BattleHandle resumed : host.battles()) {
            Stamp stamp = resumed.stamp();
            if (stamp != null) {
                keys.restore(stamp, resumed.id());
            }
        }
    }

    CompletableFuture<Reply> create(Call call) {
        return CompletableFuture.completedFuture(call)
                .thenComposeAsync(
                        asked -> battleId(asked.key(), asked.body(), asked.yaml())
                                .thenApply(id -> created(id, Origin.known(asked.origin()))),
                        builders);
    }

    @Override
    public void close() {
        builders.close();
    }

    private CompletableFuture<String> battleId(@Nullable String key, byte[] body, boolean yaml) {
        Stamp stamp = key == null ? null : Stamp.of(key, body);
        Supplier<CompletableFuture<String>> create =
                () -> CompletableFuture.completedFuture(build(library.fromRequest(body, yaml), stamp));
        return stamp == null ? create.get() : keys.once(stamp, create);
    }

    private String build(BattlePlan plan, @Nullable Stamp stamp) {
        BattleHandle battle;
        try {
            battle = host.create(plan, stamp);
        } catch (UncheckedIOException e) {
            throw HttpProblem.retryAfter(5, HttpResponseStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()));
        }
        Stamp first = battle.stamp();
        if (first != null && !first.equals(stamp)) {
            throw IdempotencyKeys.reused();
        }
        BattleStatus status = battle.status();
        if (status.state() == BattleStatus.State.FAILED) {
            throw new HttpProblem(
                    HttpResponseStatus.INTERNAL_SERVER_ERROR,
                    "battle " + status.id() + " failed as it began, with the reason \""
                            + requireNonNull(status.outcome()).reason() + "\"; the server's log has the cause");
        }
        return status.id();
    }

    private Reply created(String id, Origin origin) {
        BattleHandle battle = host.find(id)
                .orElseThrow(() -> new HttpProblem(
                        HttpResponseStatus.GONE,
                        "this request created battle " + id + ", which the server no longer has"));
        return Reply.json(HttpResponseStatus.CREATED, BattleJson.tickets(battle, origin, tickets))
                .with(HttpHeaderNames.LOCATION, origin.url() + BattleRoutes.PATH + "/" + id);
    }
}
