package dev.warhost.sim.turns;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Objective;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeploymentTest {
    private final Arena arena = Arena.open(10, 4)
            .turns(new TurnRules(TurnRules.Order.TEAMS, true, 0, List.of(0, 1), 0))
            .script(new Script(
                    List.of(new Zone("west", 0, 0, 5, 4), new Zone("east", 5, 0, 5, 4)),
                    List.of(),
                    List.of(new Goal.Hold(List.of(0), 1, 5 * ROUND, RED))))
            .put("red", RED, SOLDIER, 4, 0)
            .put("second", RED, SOLDIER, 0, 0)
            .put("blue", BLUE, SOLDIER, 5, 0);

    @Test
    void bothSidesPlaceAtOnceUnseenEvenWithoutFog() {
        assertThat(arena.turn()).isEqualTo(new Turn(1, 0, Turn.NO_TEAM, Units.NOBODY, List.of(RED, BLUE)));
        assertThat(arena.send("blue", Action.MOVE, 9, 3)).isEqualTo(Verdict.ACCEPTED);
        assertThat(arena.position("blue")).isEqualTo(point(9.5, 3.5));
        assertThat(arena.battle().fog().seesUnit(RED, arena.slot("blue"))).isFalse();
        assertThat(arena.battle().objectives().get(0).zoneHolders()).containsExactly(Objective.NO_TEAM);
    }

    @Test
    void aUnitGoesOnlyOnAFreeCellOfItsZoneAndDoesNothingElse() {
        assertThat(arena.send("red", Action.MOVE, 6, 2)).isEqualTo(Verdict.OUT_OF_REACH);
        assertThat(arena.send("red", Action.MOVE, 0, 0)).isEqualTo(Verdict.NO_ROOM);
        assertThat(arena.send("red", Action.HOLD, 0, 0)).isEqualTo(Verdict.WRONG_PACING);
        assertThat(arena.attack("red", "blue")).isEqualTo(Verdict.UNKNOWN_TARGET);
    }

    @Test
    void theFirstTurnBeginsWhenAllAreReady() {
        arena.endTurn(BLUE);
        assertThat(arena.send("blue", Action.MOVE, 9, 3)).isEqualTo(Verdict.NOT_YOUR_TURN);
        arena.endTurn(RED);
        assertThat(arena.turn()).isEqualTo(new Turn(2, 1, RED, Units.NOBODY, List.of(RED)));
        assertThat(arena.attack("red", "blue")).isEqualTo(Verdict.ACCEPTED);
    }
}
