package dev.warhost.server.hosting;

import dev.warhost.server.hosting.BattleListener.WaitingTurn;
import dev.warhost.server.replication.Standings;
import dev.warhost.sim.Battle;
import dev.warhost.sim.turns.Turn;
import dev.warhost.sim.turns.TurnPlay;
import org.jspecify.annotations.Nullable;

/** Finds, once each, the turns that a {@link BattleListener} is to hear of. */
final class Crier {
    private static final int NO_TURN = -1;

    private final Battle battle;
    private final Seating seating;
    private final TurnClock clock;
    private int lastTurnId = NO_TURN;

    Crier(Battle battle, Seating seating, TurnClock clock) {
        this.battle = battle;
        this.seating = seating;
        this.clock = clock;
    }

    /** The turn that has begun to wait for a seat since the last call. */
    @Nullable
    WaitingTurn takeNewTurn(long nowNs) {
        TurnPlay turns = battle.turns();
        Turn turn = turns == null ? null : turns.current();
        if (turn == null || turn.id() == lastTurnId || turn.waitingFor().isEmpty()) {
            return null;
        }
        lastTurnId = turn.id();
        return new WaitingTurn(
                turn.id(),
                turn.round(),
                Standings.teamName(battle, turn.team()),
                turn.waitingFor().stream()
                        .map(seat -> seating.name(seat).seat())
                        .toList(),
                clock.remainingMs(nowNs));
    }
}
