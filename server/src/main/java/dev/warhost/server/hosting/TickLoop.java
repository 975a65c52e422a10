package dev.warhost.server.hosting;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs many battles on one thread, earliest deadline first. The work is apart from the thread, and the clock is passed
 * in, so a test can run an hour in a moment.
 */
final class TickLoop {
    static final long NEVER = Long.MAX_VALUE;

    interface Job {
        /** When it next wants to run, or {@link #NEVER} to leave the loop. */
        long dueNs();

        void run(Courier courier);
    }

    /** The serial number orders jobs that are due at the same time. */
    private record Entry(Job job, long dueNs, long serial) {}

    final Workload workload = new Workload();
    private final LongSupplier clock;
    private final Runnable wakeThread;
    private final Courier courier = new Courier();
    private final Queue<Job> woken = new ConcurrentLinkedQueue<>();
    private final NavigableSet<Entry> agenda =
            new TreeSet<>(Comparator.comparingLong(Entry::dueNs).thenComparingLong(Entry::serial));
    /** So that waking one battle does not visit the many that rest until their turn clocks run out. */
    private final IdentityHashMap<Job, Entry> entries = new IdentityHashMap<>();

    private volatile @Nullable Thread runner;
    private long serials;

    TickLoop(LongSupplier clock, Runnable wakeThread) {
        this.clock = clock;
        this.wakeThread = wakeThread;
    }

    /** Adds a job, or asks it again when it is due. Any thread may call this. */
    void wake(Job job) {
        woken.add(job);
        wakeThread.run();
    }

    long busyNs() {
        return workload.totalNs();
    }

    /** Where the loop's thread is. Any thread may call this. */
    StackTraceElement[] stackTrace() {
        Thread thread = runner;
        return thread == null ? new StackTraceElement[0] : thread.getStackTrace();
    }

    /** Runs the most urgent job, if one is due. Returns when the loop next has work, which may be now or {@link #NEVER}. */
    long runNext() {
        for (Job job = woken.poll(); job != null; job = woken.poll()) {
            schedule(job);
        }
        long startNs = clock.getAsLong();
        if (firstDueNs() <= startNs) {
            Job job = agenda.first().job();
            runner = Thread.currentThread();
            workload.begin(startNs);
            job.run(courier);
            schedule(job);
            workload.end(clock.getAsLong());
        }
        // A job that waited for a lock or for its crew may have used up the unpark that came with a wake.
        return woken.isEmpty() ? firstDueNs() : startNs;
    }

    private long firstDueNs() {
        return agenda.isEmpty() ? NEVER : agenda.first().dueNs();
    }

    private void schedule(Job job) {
        Entry former = entries.remove(job);
        if (former != null) {
            agenda.remove(former);
        }
        long dueNs = job.dueNs();
        if (dueNs != NEVER) {
            Entry entry = new Entry(job, dueNs, serials++);
            entries.put(job, entry);
            agenda.add(entry);
        }
    }
}
