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

    /** Jobs this quick that run back to back share a hand-off: waking an event loop costs as much as such a tick. */
    static final long QUICK_NS = 250_000;

    static final int MAX_SHARING = 32;

    interface Job {
        /** When it next wants to run, or {@link #NEVER} to leave the loop. */
        long dueNs();

        void run(Courier courier);
    }

    /** The serial number orders jobs that are due at the same time. */
    private record Entry(Job job, long dueNs, long serial, boolean quick) {}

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
    private int sharing;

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
            Entry former = entries.get(job);
            schedule(job, former != null && former.quick());
        }
        long startNs = clock.getAsLong();
        if (firstDueNs() <= startNs) {
            Entry entry = agenda.first();
            runner = Thread.currentThread();
            workload.begin(startNs);
            run(entry, startNs);
            workload.end(clock.getAsLong());
        }
        if (firstDueNs() > startNs || !agenda.first().quick() || ++sharing == MAX_SHARING) {
            sharing = 0;
            courier.dispatch();
        }
        // A job that waited for a lock or for its crew may have used up the unpark that came with a wake.
        return woken.isEmpty() ? firstDueNs() : startNs;
    }

    private void run(Entry entry, long startNs) {
        courier.hurried = !entry.quick();
        if (courier.hurried) {
            courier.dispatch(); // It may have been woken between two quick ones.
        }
        entry.job().run(courier);
        schedule(entry.job(), clock.getAsLong() - startNs < QUICK_NS);
    }

    private long firstDueNs() {
        return agenda.isEmpty() ? NEVER : agenda.first().dueNs();
    }

    private void schedule(Job job, boolean quick) {
        Entry former = entries.remove(job);
        if (former != null) {
            agenda.remove(former);
        }
        long dueNs = job.dueNs();
        if (dueNs != NEVER) {
            Entry entry = new Entry(job, dueNs, serials++, quick);
            entries.put(job, entry);
            agenda.add(entry);
        }
    }
}
