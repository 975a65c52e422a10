package dev.warhost.server.hosting;

import dev.warhost.server.replication.ReplicationCounters;
import dev.warhost.sim.Battle;
import dev.warhost.sim.path.Navigator;
import java.util.List;
import java.util.function.ToLongBiFunction;

/** A total that each battle keeps, and the server exports as one counter. */
record Work(String meter, String description, ToLongBiFunction<Battle, ReplicationCounters> total) {
    static final List<Work> ALL = List.of(
            new Work("warhost.thinks", "Turns that brains have had", (battle, unused) -> battle.counters().thinks),
            new Work(
                    "warhost.path.backlog.ticks",
                    "Ticks that spent their path budget and left units waiting",
                    (battle, unused) -> pathBacklogTicks(battle)),
            new Work(
                    "warhost.events.dropped",
                    "Events beyond the limit for one tick",
                    (battle, unused) -> battle.counters().droppedEvents),
            new Work(
                    "warhost.reactions.dropped",
                    "Triggers and cell effects that did not run, as too many had set each other off",
                    (battle, unused) -> battle.counters().droppedReactions),
            new Work(
                    "warhost.statuses.dropped",
                    "Statuses that did not take hold on a unit that had its fill",
                    (battle, unused) -> battle.counters().droppedStatuses),
            new Work(
                    "warhost.summons.dropped",
                    "Units that were not summoned for want of room",
                    (battle, unused) -> battle.counters().droppedSummons),
            new Work(
                    "warhost.cell.effects.dropped",
                    "Cell effects beyond the limit for one battle",
                    (battle, unused) -> battle.counters().droppedCellEffects),
            new Work(
                    "warhost.preview.hits",
                    "Previews answered from the cache",
                    (battle, unused) -> battle.counters().previewHits),
            new Work(
                    "warhost.preview.misses",
                    "Previews that had to be calculated",
                    (battle, unused) -> battle.counters().previewMisses),
            new Work(
                    "warhost.chunks.encoded",
                    "Chunks encoded, each once for all who watch it",
                    (unused, replication) -> replication.chunksEncoded),
            new Work(
                    "warhost.fixtures.visited",
                    "Props, cell effects and lights looked at for a change, once for each side and encoding",
                    (unused, replication) -> replication.fixturesVisited),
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

    private static long pathBacklogTicks(Battle battle) {
        Navigator navigator = battle.navigator();
        return navigator == null ? 0 : navigator.ticksOverBudget();
    }
}
