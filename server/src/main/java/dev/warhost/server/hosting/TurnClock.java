package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.turns.Turn;
import dev.warhost.sim.turns.TurnPlay;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The time that seats have for a turn or for deployment. The simulation knows only of the time-out. */
final class TurnClock {
    private static final int NO_TURN = -1;

    private final Battle battle;
    private int turnId = NO_TURN;
    private long deadlineNs = TickLoop.NEVER;

    TurnClock(Battle battle) {
        this.battle = battle;
    }

    /** Starts the clock when a turn first waits for a seat, and stops it when none does. */
    void follow(long nowNs) {
        TurnPlay turns = battle.turns();
        if (turns == null) {
            return;
        }
        Turn turn = turns.current();
        if (turn.waitingFor().isEmpty()) {
            turnId = NO_TURN;
            deadlineNs = TickLoop.NEVER;
        } else if (turn.id() != turnId) {
            TurnRules rules = requireNonNull(battle.scenario().turns());
            long allowedMs = turn.isDeployment() ? rules.deploymentClockMs() : rules.clockMs();
            turnId = turn.id();
            deadlineNs = allowedMs == 0 ? TickLoop.NEVER : nowNs + TimeUnit.MILLISECONDS.toNanos(allowedMs);
        }
    }

    long deadlineNs() {
        return deadlineNs;
    }

    boolean hasRunOut(long nowNs) {
        return nowNs >= deadlineNs;
    }

    /** Null while no clock runs. */
    @Nullable
    Long remainingMs(long nowNs) {
        return deadlineNs == TickLoop.NEVER ? null : TimeUnit.NANOSECONDS.toMillis(Math.max(0, deadlineNs - nowNs));
    }

    /** For time in which nobody could play. */
    void postpone(long byNs) {
        deadlineNs += deadlineNs == TickLoop.NEVER ? 0 : byNs;
    }

    HostState.@Nullable TurnTime note(WallClock wall) {
        Long endsAt = wall.moment(deadlineNs);
        return endsAt == null ? null : new HostState.TurnTime(turnId, endsAt);
    }

    void restore(HostState.TurnTime turn, long notedMs, WallClock wall) {
        turnId = turn.id();
        deadlineNs = wall.deadlineNs(turn.endsAt(), notedMs);
    }

    Input timeOut() {
        deadlineNs = TickLoop.NEVER;
        return new Input.TimeOut(turnId);
    }
}
