package dev.warhost.server.hosting;

import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.sim.rules.Seat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** What any thread may read of a battle. Only whichever has the battle writes. An outcome shows once it is safe. */
final class Noticeboard {
    private final Summary.Label label;
    private final List<String> teams;
    private final int tickRate;
    private final CompletableFuture<BattleStatus> over = new CompletableFuture<>();

    private volatile BattleStatus latest;
    private volatile BattleStatus beforeEnd;
    private volatile Future<?> endSafe = Bookkeeper.DONE;
    private volatile Census census = Census.NONE;
    private volatile List<Seat> seats;

    Noticeboard(Summary summary) {
        label = summary.label();
        teams = summary.teams();
        tickRate = summary.tickRate();
        seats = summary.seats();
        latest = summary.status();
        beforeEnd = latest;
        if (latest.outcome() != null) {
            over.complete(latest);
        }
    }

    Summary.Label label() {
        return label;
    }

    int tickRate() {
        return tickRate;
    }

    BattleStatus status() {
        BattleStatus status = latest;
        return status.outcome() == null || endSafe.isDone() ? status : beforeEnd;
    }

    /** Safe or not. */
    BattleStatus latest() {
        return latest;
    }

    CompletionStage<BattleStatus> over() {
        return over;
    }

    Census census() {
        return census;
    }

    List<Seat> seats() {
        return seats;
    }

    List<BattleHandle.SeatName> seatNames() {
        return seats.stream()
                .map(seat -> new BattleHandle.SeatName(seat.id(), teams.get(seat.team())))
                .toList();
    }

    Summary summary(Summary.@Nullable Idle idle) {
        return new Summary(
                label, latest.withoutClients(latest.state(), latest.outcome()), teams, seats, tickRate, idle);
    }

    /** The future is that of the page which holds the outcome, if the status has one. */
    void post(BattleStatus status, Census counted, CompletableFuture<?> safe) {
        boolean ends = status.outcome() != null && latest.outcome() == null;
        if (ends) {
            beforeEnd = latest;
            endSafe = safe;
        }
        census = counted;
        latest = status;
        if (ends) {
            var unused = safe.thenRun(() -> over.complete(status));
        }
    }

    void post(List<Seat> all) {
        seats = all;
    }

    /** An outcome that has been told stands, whatever goes wrong after it. */
    void postFailure(BattleStatus.Outcome failure) {
        boolean told = status().outcome() != null;
        BattleStatus failed = told
                ? latest.withoutClients(latest.state(), latest.outcome())
                : latest.withoutClients(State.FAILED, failure);
        latest = failed;
        endSafe = Bookkeeper.DONE;
        over.complete(failed);
    }

    void postUnloaded() {
        census = latest.state() == State.RUNNING ? Census.RESTING : Census.NONE;
        latest = latest.withoutClients(latest.state(), latest.outcome());
    }
}
