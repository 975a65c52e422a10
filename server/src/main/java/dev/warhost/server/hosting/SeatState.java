package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.sim.rules.Seat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A seat during a battle. It outlives connections, which is what lets a command be sent again safely. */
final class SeatState {
    static final int RESULTS_KEPT = 256;

    final Seat seat;

    /** Whoever sits here, or last did. */
    @Nullable
    Client lastClient;

    /** The {@code clientId} of that client, even before a restart. Empty if it gave none. */
    @Nullable
    String holder;

    boolean connected;
    boolean ready;
    boolean resigned;
    boolean standIn;

    /** When its signals so far will have been made up for, at the steady rate. */
    long signalsPaidOffNs;

    private final Deque<Result> results = new ArrayDeque<>();

    /** What the log has of this seat, but for its results. */
    private HostState.@Nullable Sitter logged;

    private long loggedSeq;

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

    /** With every result, or else what the log lacks, which is null if it lacks nothing. */
    HostState.@Nullable Sitter note(int index, boolean whole) {
        HostState.Sitter bare = noteWith(index, List.of());
        if (!whole && bare.equals(logged) && loggedSeq == lastSeq()) {
            return null;
        }
        long afterSeq = whole ? 0 : loggedSeq;
        logged = bare;
        loggedSeq = lastSeq();
        return noteWith(
                index,
                results.stream()
                        .filter(result -> result.seq() > afterSeq)
                        .map(result -> new HostState.Answer(result.seq(), result.error()))
                        .toList());
    }

    void restore(HostState.Sitter noted) {
        ready = noted.ready();
        resigned = noted.resigned();
        holder = noted.holder();
        noted.answers().forEach(answer -> remember(new Result(answer.seq(), answer.error() == null, answer.error())));
        loggedSeq = lastSeq();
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

    private HostState.Sitter noteWith(int index, List<HostState.Answer> answers) {
        return new HostState.Sitter(index, seat.id(), seat.team(), ready, resigned, holder, answers);
    }
}
