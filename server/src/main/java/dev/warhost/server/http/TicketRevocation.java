package dev.warhost.server.http;

import dev.warhost.server.access.Tickets;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleHandle.SeatName;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.socket.Sockets;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code POST /api/battles/ID/revoke}. A worker does it, as it waits for storage. The battle only sees a client leave. */
final class TicketRevocation implements AutoCloseable {
    private static final int MAX_WAITING = 64;
    private static final int RETRY_SECONDS = 5;
    private static final Logger LOG = LoggerFactory.getLogger(TicketRevocation.class);

    private final Host host;
    private final Tickets tickets;
    private final Sockets sockets;
    private final Workers writer;

    TicketRevocation(Host host, Tickets tickets, Sockets sockets, MeterRegistry registry) {
        this.host = host;
        this.tickets = tickets;
        this.sockets = sockets;
        writer = new Workers("revoke", 1, MAX_WAITING, registry);
    }

    CompletableFuture<Reply> revoke(BattleHandle battle, byte[] body) {
        return CompletableFuture.supplyAsync(() -> revoke(battle.id(), seat(battle, body)), writer);
    }

    @Override
    public void close() {
        writer.close();
    }

    private Reply revoke(String battle, @Nullable SeatName seat) {
        try {
            tickets.revocations().revoke(battle, seat == null ? null : seat.seat());
            tickets.revocations().forgetOld(id -> host.find(id).isPresent());
        } catch (IOException e) {
            LOG.error("A revocation in battle {} may not have been saved: {}", battle, e.toString());
            throw HttpProblem.retryAfter(
                    RETRY_SECONDS,
                    HttpResponseStatus.SERVICE_UNAVAILABLE,
                    "the tickets are revoked, but perhaps only until a restart: storage cannot be written");
        } finally {
            sockets.closeRevoked().join();
        }
        return Reply.json(HttpResponseStatus.OK, BattleJson.successor(battle, seat, tickets));
    }

    /** Null for the spectators. */
    private static @Nullable SeatName seat(BattleHandle battle, byte[] body) {
        JsonNode whom = parse(body);
        if (whom.size() == 1 && "spectator".equals(whom.path("role").stringValue(null))) {
            return null;
        }
        if (whom.size() != 1 || !whom.path("seat").isString()) {
            throw misshapen();
        }
        String id = whom.path("seat").stringValue();
        return battle.seats().stream()
                .filter(seat -> seat.seat().equals(id))
                .findFirst()
                .orElseThrow(
                        () -> new HttpProblem(HttpResponseStatus.BAD_REQUEST, "the battle has no seat \"" + id + "\""));
    }

    private static JsonNode parse(byte[] body) {
        try {
            return JsonMapper.shared()
                    .reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .readTree(body);
        } catch (JacksonException e) {
            throw misshapen();
        }
    }

    private static HttpProblem misshapen() {
        return new HttpProblem(
                HttpResponseStatus.BAD_REQUEST, "expected the JSON {\"seat\": NAME} or {\"role\": \"spectator\"}");
    }
}
