package dev.warhost.server.hosting;

import dev.warhost.server.replication.ReplicationCounters;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Phase;
import java.util.function.LongSupplier;

/** Times one battle's ticks and their phases, and passes the growth of its counters on to the server's. */
final class TickStopwatch implements Phase.Listener {
    private final LongSupplier clock;
    private final TickMetrics metrics;
    private final Battle battle;
    private final ReplicationCounters replication;
    private final Vitals vitals;
    private final TickTrace trace;
    private final long[] reported = new long[Work.ALL.size()];
    private long startNs;
    private long lapNs;

    TickStopwatch(
            LongSupplier clock,
            TickMetrics metrics,
            Battle battle,
            ReplicationCounters replication,
            Vitals vitals,
            TickTrace trace) {
        this.clock = clock;
        this.metrics = metrics;
        this.battle = battle;
        this.replication = replication;
        this.vitals = vitals;
        this.trace = trace;
    }

    void start(long nowNs, long latenessNs, long lostNs) {
        startNs = nowNs;
        lapNs = nowNs;
        trace.beginTick(latenessNs);
        trace.beginPhase();
        metrics.recordStart(latenessNs, lostNs);
        vitals.startTick(nowNs, latenessNs);
    }

    @Override
    public void finished(Phase phase) {
        long timeNs = lap();
        trace.endPhase(TickMetrics.nameOf(phase));
        trace.beginPhase();
        metrics.recordPhase(phase, timeNs);
        vitals.addPhase(phase, timeNs);
    }

    /** What followed the simulation's last phase was replication. */
    void stop(long budgetNs) {
        long replicationNs = lap();
        trace.endPhase(TickMetrics.REPLICATION);
        trace.endTick(budgetNs);
        metrics.recordReplication(replicationNs);
        vitals.endTick(replicationNs, lapNs - startNs);
        metrics.recordTick(lapNs - startNs, budgetNs);
        reportWork();
    }

    /** Frames and previews are also made between ticks. */
    void reportWork() {
        for (int i = 0; i < reported.length; i++) {
            long total = Work.ALL.get(i).total().applyAsLong(battle, replication);
            if (total != reported[i]) {
                metrics.countWork(i, total - reported[i]);
                reported[i] = total;
            }
        }
    }

    private long lap() {
        long beforeNs = lapNs;
        lapNs = clock.getAsLong();
        return lapNs - beforeNs;
    }
}
