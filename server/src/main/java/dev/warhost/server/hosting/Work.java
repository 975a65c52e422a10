package dev.warhost.server.hosting;

import dev.warhost.server.replication.ReplicationCounters;
import dev.warhost.sim.Battle;
import java.util.List;
import java.util.function.ToLongBiFunction;

/** A total that each battle keeps, and the server exports as one counter. */
record Work(String meter, String description, ToLongBiFunction<Battle, ReplicationCounters> total) {
    static final List<Work> ALL = List.of(
            new Work("warhost.thinks", "Turns that brains have had", (battle, unused) -> battle.counters().thinks),
            new Work(
                    "warhost.path.backlog.ticks",
                    "Ticks that spent their path budget and left units waiting",
                    (battle, unused) ->
                            battle.navigator() == null ? 0 : battle.navigator().ticksOverBudget()),
            new Work(
                    "warhost.events.dropped",
                    "Events beyond the limit for one tick",
                    (battle, unused) -> battle.counters().droppedEvents),
            new Work(
                    "warhost.chunks.encoded",
                    "Chunks encoded, each once for all who watch it",
                    (unused, replication) -> replication.chunksEncoded),
            new Work("warhost.frames", "Frames made for clients", (unused, replication) -> replication.framesSent),
            new Work(
                    "warhost.resets",
                    "Frames that start a picture afresh, on joining or after a stall",
                    (unused, replication) -> replication.resetsSent),
            new Work(
                    "warhost.units.in.views",
                    "Units that clients had in view, summed over clients and ticks",
                    (unused, replication) -> replication.unitsInViews),
            new Work(
                    "warhost.units.in.battles",
                    "Units in their battles, summed likewise: what clients would have without fog and culling",
                    (unused, replication) -> replication.unitsInBattle));
}
