package dev.warhost.server.hosting;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Decides when a stored battle that nobody needs leaves memory: after a while, and behind a checkpoint. */
final class Idleness {
    enum Step {
        RUN,
        WAIT,
        UNLOAD
    }

    private final long patienceNs;
    private long deadlineNs = TickLoop.NEVER;
    private @Nullable CompletableFuture<Boolean> checkpoint;

    Idleness(Lodging lodging) {
        patienceNs = lodging.recovery().unloadAfter().toNanos();
    }

    long deadlineNs() {
        return checkpoint == null ? deadlineNs : TickLoop.NEVER;
    }

    /** Whatever the match did, it is no longer what a checkpoint on its way holds. */
    void noteRun(Match match, long nowNs) {
        checkpoint = null;
        deadlineNs = match.isIdle() ? Math.min(deadlineNs, nowNs + patienceNs) : TickLoop.NEVER;
    }

    Step decide(Match match, long nowNs, Mailbox mailbox) {
        if (nowNs < deadlineNs) {
            return Step.RUN;
        }
        mailbox.answerKnock();
        boolean failed = checkpoint != null && checkpoint.isDone() && !checkpoint.join();
        if (failed || mailbox.count() > 0 || nowNs >= match.deadlineNs()) {
            deadlineNs = TickLoop.NEVER;
            return Step.RUN;
        }
        if (checkpoint == null) {
            checkpoint = match.checkpoint();
            var unused = checkpoint.thenRun(mailbox::knock);
            return Step.WAIT;
        }
        if (!checkpoint.isDone()) {
            return Step.WAIT;
        }
        deadlineNs = TickLoop.NEVER;
        return Step.UNLOAD;
    }
}
