package dev.warhost.server.hosting;

import dev.warhost.sim.Phase;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;

/** The meters that all battles' ticks feed. No label comes from a user, so the number of series is fixed. */
final class TickMetrics {
    /** The phase that follows the simulation's own. */
    static final String REPLICATION = "replication";

    private static final List<String> PHASE_NAMES = Arrays.stream(Phase.values())
            .map(phase -> phase.name().toLowerCase(Locale.ROOT))
            .toList();

    /** About four to each doubling, with one at the budget of 120, 60, 50, 40, 30, 25, 20, 10 and 5 ticks a second. */
    private static final double[] BUCKETS_MS = {
        0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8.333, 10, 12, 14, 16.667, 20,
        25, 30, 33.333, 40, 45, 50, 60, 75, 100, 150, 200, 500, 1000
    };

    private static final double[] RATIO_BUCKETS = {0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 1, 1.5, 2, 5};

    private final MeterRegistry registry;
    private final Timer tick;
    private final Timer lateness;
    private final DistributionSummary budgetRatio;
    private final Counter overruns;
    private final Counter lostTime;
    private final Counter failures;
    private final Counter skipped;
    private final Counter timeOuts;
    private final List<Timer> phases;
    private final Timer replication;
    private final List<Counter> work;

    TickMetrics(MeterRegistry registry) {
        this.registry = registry;
        tick = histogram("warhost.tick", "All of a tick's work, from its commands to the hand-off of its frames");
        lateness = histogram("warhost.tick.lateness", "How long after its deadline a tick started");
        budgetRatio = DistributionSummary.builder("warhost.tick.budget.ratio")
                .description("A tick's work over its battle's budget")
                .serviceLevelObjectives(RATIO_BUCKETS)
                .register(registry);
        overruns = counter("warhost.tick.overruns", "Ticks whose work took longer than their budget");
        lostTime = counter("warhost.tick.lost.seconds", "Time that battles gave up, being too far behind to catch up");
        failures = counter("warhost.battle.failures", "Battles ended by an error in the server or in a plugin");
        skipped = counter("warhost.ticks.skipped", "Ticks that turn battles did not run, as they waited for a player");
        timeOuts = counter("warhost.turn.timeouts", "Turns and deployments that their clock ended");
        phases = PHASE_NAMES.stream().map(this::phase).toList();
        replication = phase(REPLICATION);
        work = Work.ALL.stream()
                .map(each -> counter(each.meter(), each.description()))
                .toList();
    }

    static String nameOf(Phase phase) {
        return PHASE_NAMES.get(phase.ordinal());
    }

    void recordStart(long latenessNs, long lostNs) {
        lateness.record(latenessNs, TimeUnit.NANOSECONDS);
        if (lostNs > 0) {
            lostTime.increment(lostNs / 1e9);
        }
    }

    void recordPhase(Phase phase, long timeNs) {
        phases.get(phase.ordinal()).record(timeNs, TimeUnit.NANOSECONDS);
    }

    void recordReplication(long timeNs) {
        replication.record(timeNs, TimeUnit.NANOSECONDS);
    }

    void recordTick(long workNs, long budgetNs) {
        tick.record(workNs, TimeUnit.NANOSECONDS);
        budgetRatio.record((double) workNs / budgetNs);
        if (workNs > budgetNs) {
            overruns.increment();
        }
    }

    /** The index is into {@link Work#ALL}. */
    void countWork(int index, long amount) {
        work.get(index).increment((double) amount);
    }

    void countSkipped(int ticks) {
        skipped.increment(ticks);
    }

    void countTimeOut() {
        timeOuts.increment();
    }

    void countFailure() {
        failures.increment();
    }

    private Timer histogram(String name, String description) {
        Duration[] buckets = DoubleStream.of(BUCKETS_MS)
                .mapToObj(ms -> Duration.ofNanos(Math.round(ms * 1e6)))
                .toArray(Duration[]::new);
        return Timer.builder(name)
                .description(description)
                .serviceLevelObjectives(buckets)
                .register(registry);
    }

    private Timer phase(String name) {
        return Timer.builder("warhost.tick.phase")
                .description("The time that each phase of a tick took")
                .tag("phase", name)
                .register(registry);
    }

    private Counter counter(String name, String description) {
        return Counter.builder(name).description(description).register(registry);
    }
}
