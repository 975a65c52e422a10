package dev.warhost.server.hosting;

import dev.warhost.server.recording.Input;
import dev.warhost.server.recovery.Chronicle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides when a match writes to its {@link Chronicle}. For a battle that is not stored, everything is safe at once. */
final class Bookkeeper {
    /** A ticking battle logs its tick this often even without a command, so a crash takes back little more. */
    static final long PAGE_INTERVAL_NS = TimeUnit.SECONDS.toNanos(1);

    static final CompletableFuture<Boolean> DONE = CompletableFuture.completedFuture(true);

    /** The match, as it is between ticks. */
    interface Subject {
        boolean isTicking();

        BattleStatus.@Nullable Outcome outcome();

        /** All of it, or what has changed since the last call. */
        HostState hostState(boolean whole);

        Summary summary();
    }

    private final @Nullable Chronicle chronicle;
    private final Subject match;
    private final long checkpointIntervalNs;
    private long nextPageNs;
    private long nextCheckpointNs;
    private boolean pagedSinceCheckpoint;
    private boolean recordingFinished;
    private CompletableFuture<Boolean> lastCheckpoint = DONE;

    /** The phase, from 0 to 1, keeps battles that start together from taking their checkpoints together. */
    Bookkeeper(@Nullable Chronicle chronicle, Subject match, Lodging lodging, double phase) {
        this.chronicle = chronicle;
        this.match = match;
        checkpointIntervalNs = lodging.recovery().checkpointEvery().toNanos();
        nextCheckpointNs = lodging.clock().getAsLong() + (long) ((1 - phase) * checkpointIntervalNs);
    }

    void add(Input input) {
        if (chronicle != null) {
            chronicle.add(input);
        }
    }

    /** Completes once all that has happened in this run is safe. To be asked before {@link #keepUp}. */
    CompletableFuture<?> promise() {
        return chronicle == null ? DONE : chronicle.promise();
    }

    /** After every run, and before its results are handed over. */
    void keepUp(long nowNs, boolean ticked, boolean hostStateChanged) {
        if (chronicle == null) {
            return;
        }
        boolean stops = ticked && !match.isTicking();
        boolean due = stops || (ticked && nowNs >= nextPageNs);
        if (due || hostStateChanged || chronicle.needsPage()) {
            chronicle.turnPage(match.hostState(false), nowNs);
            pagedSinceCheckpoint = true;
        }
        if (ticked) {
            chronicle.afterTick();
        }
        BattleStatus.Outcome outcome = match.outcome();
        if (outcome != null && !recordingFinished) {
            recordingFinished = true;
            chronicle.finish(outcome.winners(), outcome.reason());
        } else if (stops) {
            chronicle.pause();
        }
        if (due || !match.isTicking()) {
            nextPageNs = nowNs + PAGE_INTERVAL_NS;
            chronicle.flushRecording(nowNs);
        }
    }

    /** A slow disk gets fewer checkpoints, and never a queue of them. */
    void checkpointIfDue(long nowNs) {
        if (nowNs >= nextCheckpointNs && pagedSinceCheckpoint && lastCheckpoint.isDone()) {
            lastCheckpoint = checkpoint(nowNs);
        }
    }

    /** Completes once all is written, and says whether the checkpoint was. A finished battle takes none. */
    CompletableFuture<Boolean> checkpoint(long nowNs) {
        nextCheckpointNs = nowNs + checkpointIntervalNs;
        pagedSinceCheckpoint = false;
        if (chronicle == null) {
            return CompletableFuture.completedFuture(false);
        }
        if (match.outcome() != null) {
            return chronicle.drain().thenApply(drained -> false);
        }
        chronicle.turnPage(match.hostState(false), nowNs); // The log alone must lead as far as the checkpoint.
        return chronicle.checkpoint(match.summary(), match.hostState(true));
    }

    boolean isFailing() {
        return chronicle != null && chronicle.isFailing();
    }

    /** From when on the battle must stand still, unless storage catches up. */
    long overdueNs() {
        return chronicle == null ? TickLoop.NEVER : chronicle.overdueNs();
    }
}
