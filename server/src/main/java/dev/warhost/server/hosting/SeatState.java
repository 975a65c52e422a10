package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.sim.rules.Seat;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A seat during a battle. It outlives connections, which is what lets a command be sent again safely. */
final class SeatState {
    static final int RESULTS_KEPT = 256;

    final Seat seat;

    /** Whoever sits here, or last did. */
    @Nullable
    Client lastClient;

    boolean connected;
    boolean ready;
    boolean resigned;

    /** When its signals so far will have been made up for, at the steady rate. */
    long signalsPaidOffNs;

    private final Deque<Result> results = new ArrayDeque<>();

    SeatState(Seat seat) {
        this.seat = seat;
    }

    long lastSeq() {
        return results.isEmpty() ? 0 : results.getLast().seq();
    }

    void remember(Result result) {
        if (results.size() == RESULTS_KEPT) {
            results.removeFirst();
        }
        results.addLast(result);
    }

    /** The answer to a seq that is not above {@link #lastSeq}. */
    Result recall(long seq) {
        for (Result result : results) {
            if (result.seq() == seq) {
                return result;
            }
        }
        return ErrorCode.STALE.refuse(
                seq, "seq must be above " + lastSeq() + ", or repeat one of the last " + RESULTS_KEPT + " commands");
    }
}
