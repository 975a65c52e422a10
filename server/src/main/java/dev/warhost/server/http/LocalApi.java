package dev.warhost.server.http;

import dev.warhost.server.access.Tickets;
import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.socket.Sockets;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** The battle API, for the battles of this server. */
final class LocalApi implements BattleApi, AutoCloseable {
    private static final int END_PATIENCE_SECONDS = 10;

    private final Host host;
    private final Tickets tickets;
    private final Executor readers;
    private final BattleCreation creation;
    private final BattleSteering steering;
    private final TicketRevocation revocation;

    LocalApi(Host host, Library library, Tickets tickets, Sockets sockets, Executor readers, MeterRegistry registry) {
        this.host = host;
        this.tickets = tickets;
        this.readers = readers;
        creation = new BattleCreation(host, library, tickets, registry);
        steering = new BattleSteering(tickets, registry);
        revocation = new TicketRevocation(host, tickets, sockets, registry);
    }

    @Override
    public CompletableFuture<Reply> answer(Call call) {
        return switch (call.verb()) {
            case CREATE -> creation.create(call);
            case LIST -> json(() -> BattleJson.list(host.battles()));
            case STATUS -> json(() -> BattleJson.status(battle(call).status()));
            case END -> end(battle(call));
            case TICKETS -> json(() -> BattleJson.tickets(battle(call), Origin.known(call.origin()), tickets));
            case STEER -> steer(battle(call), call);
            case REVOKE -> revocation.revoke(battle(call), call.body());
            case RECORDING -> recording(call.battle());
        };
    }

    @Override
    public void close() {
        creation.close();
        steering.close();
        revocation.close();
    }

    private CompletableFuture<Reply> json(Supplier<JsonNode> answer) {
        return CompletableFuture.supplyAsync(() -> Reply.json(HttpResponseStatus.OK, answer.get()), readers);
    }

    private CompletableFuture<Reply> steer(BattleHandle battle, Call call) {
        return host.storageTrouble()
                .map(trouble -> CompletableFuture.completedFuture(Reply.unavailable(trouble)))
                .orElseGet(() -> steering.steer(battle, call));
    }

    private static CompletableFuture<Reply> end(BattleHandle battle) {
        battle.end();
        Reply unconfirmed = HttpProblem.retryAfter(
                        END_PATIENCE_SECONDS,
                        HttpResponseStatus.SERVICE_UNAVAILABLE,
                        "the battle's end is not stored yet")
                .reply();
        return battle.over()
                .thenApply(status -> Reply.noContent())
                .toCompletableFuture()
                .completeOnTimeout(unconfirmed, END_PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    private CompletableFuture<Reply> recording(String id) {
        return host.recording(id)
                .thenApply(found -> Reply.recording(
                        id,
                        found.orElseThrow(() -> new HttpProblem(
                                HttpResponseStatus.NOT_FOUND, "there is no recording of battle \"" + id + "\""))));
    }

    private BattleHandle battle(Call call) {
        return host.find(call.battle())
                .orElseThrow(() ->
                        new HttpProblem(HttpResponseStatus.NOT_FOUND, "there is no battle \"" + call.battle() + "\""));
    }
}
