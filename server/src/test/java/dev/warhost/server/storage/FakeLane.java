package dev.warhost.server.storage;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.LongSupplier;

/** A lane on a fake clock, which the test runs. */
public final class FakeLane implements Lane {
    /** Nothing runs before this, as on a slow disk. */
    public long stalledUntilNs;

    private final LongSupplier clock;
    private final PriorityQueue<Task> tasks =
            new PriorityQueue<>(Comparator.comparingLong(Task::dueNs).thenComparingLong(Task::serial));
    private long serials;

    private record Task(long dueNs, long serial, Runnable action) {}

    public FakeLane(LongSupplier clock) {
        this.clock = clock;
    }

    @Override
    public void runAfter(Duration delay, Runnable task) {
        tasks.add(new Task(clock.getAsLong() + delay.toNanos(), serials++, task));
    }

    public long dueNs() {
        return tasks.isEmpty()
                ? Long.MAX_VALUE
                : Math.max(stalledUntilNs, tasks.peek().dueNs());
    }

    /** Returns whether a task was due. */
    public boolean runNext() {
        if (dueNs() > clock.getAsLong()) {
            return false;
        }
        tasks.remove().action().run();
        return true;
    }
}
