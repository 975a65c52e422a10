package dev.warhost.server.access;

import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Which tickets still count. Each seat has a <em>generation</em>, and so do a battle's spectators together. It starts
 * at 0, a ticket must name it, and a revocation raises it. That reaches tickets which a backend has minted and the
 * server has never seen, and needs no two clocks to agree. Any thread may call it; a null seat stands for the spectators.
 */
public final class Revocations {
    private final Drawer drawer;
    private final InstantSource clock;
    private final Map<String, Generations> byBattle = new ConcurrentHashMap<>();

    /** One battle's. A seat that is not listed has the generation {@code others}. */
    private record Generations(String battle, Map<String, Long> seats, long spectators, long others, Instant changed) {
        static Generations all(String battle, long generation, Instant now) {
            return new Generations(battle, Map.of(), generation, generation, now);
        }

        static Generations parse(JsonNode json) {
            Map<String, Long> seats = new HashMap<>();
            json.required("seats")
                    .asObject()
                    .forEachEntry((seat, generation) -> seats.put(seat, generation.longValue()));
            return new Generations(
                    json.required("battle").stringValue(),
                    seats,
                    json.required("spectators").longValue(),
                    json.required("others").longValue(),
                    Instant.parse(json.required("changed").stringValue()));
        }

        JsonNode json() {
            ObjectNode json = JsonMapper.shared().createObjectNode().put("battle", battle);
            seats.forEach(json.putObject("seats")::put);
            return json.put("spectators", spectators).put("others", others).put("changed", changed.toString());
        }

        long of(@Nullable String seat) {
            return seat == null ? spectators : seats.getOrDefault(seat, others);
        }

        Generations raised(@Nullable String seat, Instant now) {
            if (seat == null) {
                return new Generations(battle, seats, spectators + 1, others, now);
            }
            Map<String, Long> raised = new HashMap<>(seats);
            raised.put(seat, of(seat) + 1);
            return new Generations(battle, raised, spectators, others, now);
        }
    }

    /** It knows none until {@link #takeUp}. */
    public Revocations(Drawer drawer, InstantSource clock) {
        this.drawer = drawer;
        this.clock = clock;
    }

    public static Revocations inMemory(InstantSource clock) {
        return new Revocations(Drawer.NONE, clock);
    }

    /** Reads those of the battles whose ids begin so. */
    public synchronized void takeUp(String prefix) throws IOException {
        Drawer.Contents<Generations> kept = drawer.read(prefix, Generations::parse);
        kept.documents().forEach(generations -> byBattle.put(generations.battle(), generations));
        for (String battle : kept.damaged()) {
            // Nobody knows who was removed, so all are. No count of revocations has reached the time in seconds.
            Instant now = clock.instant();
            keep(Generations.all(battle, now.getEpochSecond(), now));
        }
    }

    public long generation(String battle, @Nullable String seat) {
        Generations generations = byBattle.get(battle);
        return generations == null ? 0 : generations.of(seat);
    }

    public boolean honours(Ticket ticket) {
        return ticket.generation() == generation(ticket.battle(), ticket.seat());
    }

    /**
     * Blocks until the revocation is stored.
     *
     * @throws IOException if it is not; it holds all the same, until the process ends
     */
    public synchronized void revoke(String battle, @Nullable String seat) throws IOException {
        Instant now = clock.instant();
        keep(byBattle.getOrDefault(battle, Generations.all(battle, 0, now)).raised(seat, now));
    }

    /** A battle that is gone may yet come back from a backup, so its revocations stay for a ticket's lifetime. */
    public synchronized void forgetOld(Predicate<String> isHosted) throws IOException {
        Instant longAgo = clock.instant().minus(Tickets.LIFETIME);
        for (Generations generations : List.copyOf(byBattle.values())) {
            if (generations.changed().isBefore(longAgo) && !isHosted.test(generations.battle())) {
                drawer.remove(generations.battle());
                byBattle.remove(generations.battle());
            }
        }
    }

    private void keep(Generations generations) throws IOException {
        byBattle.put(generations.battle(), generations);
        drawer.put(generations.battle(), generations.json());
    }
}
