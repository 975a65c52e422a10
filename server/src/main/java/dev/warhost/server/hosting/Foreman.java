package dev.warhost.server.hosting;

import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches the tick threads from outside: which have headroom, and which are stuck. Any thread may call it. */
final class Foreman {
    private static final Logger LOG = LoggerFactory.getLogger(Foreman.class);

    private final List<TickLoop> loops;
    private final LongSupplier clock;
    private final Limiter limiter;
    private final BitSet knownStuck = new BitSet();

    Foreman(List<TickLoop> loops, LongSupplier clock, Limiter limiter, MeterRegistry registry) {
        this.loops = loops;
        this.clock = clock;
        this.limiter = limiter;
        for (int index = 0; index < loops.size(); index++) {
            FunctionCounter.builder("warhost.tick.thread.busy.seconds", loops.get(index), loop -> loop.busyNs() / 1e9)
                    .description("The time that a tick thread has spent on its battles")
                    .tag("thread", Integer.toString(index))
                    .register(registry);
        }
        Gauge.builder("warhost.stuck.tick.threads", this::countStuck)
                .description("Tick threads that have been in one tick for longer than the limit")
                .register(registry);
    }

    /**
     * The loops that can take a new battle.
     *
     * @throws BattleRefusedException if there is none
     */
    List<TickLoop> withHeadroom() {
        long nowNs = clock.getAsLong();
        List<TickLoop> free = loops.stream()
                .filter(loop -> loop.workload.percent(nowNs) <= limiter.get(Limit.LOAD_PERCENT) && !isStuck(loop))
                .toList();
        if (free.isEmpty()) {
            throw BattleRefusedException.noHeadroom("the server is too busy", Limit.LOAD_PERCENT, limiter);
        }
        return free;
    }

    /** What the threads have left of the limit on their load, on average. */
    int freePercent() {
        long nowNs = clock.getAsLong();
        double limit = limiter.get(Limit.LOAD_PERCENT);
        return (int) loops.stream()
                .mapToDouble(loop -> isStuck(loop) ? 0 : Math.max(0, 100 - 100 * loop.workload.percent(nowNs) / limit))
                .average()
                .orElse(0);
    }

    Optional<String> trouble() {
        int stuck = countStuck();
        return stuck == 0
                ? Optional.empty()
                : Optional.of(stuck + " of " + loops.size() + " tick threads stuck in one tick for over "
                        + limiter.get(Limit.TICK_SECONDS) + " seconds");
    }

    /** Whoever first finds a thread stuck has it counted and logged. */
    private synchronized int countStuck() {
        for (int index = 0; index < loops.size(); index++) {
            TickLoop loop = loops.get(index);
            boolean stuck = isStuck(loop);
            if (stuck && !knownStuck.get(index)) {
                Throwable place = new Throwable(limiter.hit(Limit.TICK_SECONDS));
                place.setStackTrace(loop.stackTrace());
                LOG.error("Tick thread {} is stuck, and its battles stand still", index, place);
            }
            knownStuck.set(index, stuck);
        }
        return knownStuck.cardinality();
    }

    private boolean isStuck(TickLoop loop) {
        return loop.workload.jobNs(clock.getAsLong()) > TimeUnit.SECONDS.toNanos(limiter.get(Limit.TICK_SECONDS));
    }
}
