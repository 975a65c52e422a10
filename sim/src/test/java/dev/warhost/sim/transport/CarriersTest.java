package dev.warhost.sim.transport;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CarriersTest {
    private static final Arena.Type WAGON = PEASANT.health(20).sight(2).carrying(1);

    private static Arena loaded(boolean inTurns) {
        Arena arena = Arena.open(12, 5)
                .fog()
                .put("rider", RED, SOLDIER, 0.5, 2.5)
                .put("second", RED, SOLDIER.sight(1), 3.5, 0.5)
                .put("wagon", RED, WAGON, 3.5, 2.5)
                .put("enemy", BLUE, SOLDIER.with(Arena.blast(9, 2, false)), 9.5, 2.5);
        if (inTurns) {
            arena.byTeam();
        }
        assertThat(arena.enter("rider", "wagon")).isEqualTo(Verdict.ACCEPTED);
        return arena.run(20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPassengerIsUnseenSeesNothingAndTakesNoOtherOrder(boolean inTurns) {
        Arena arena = loaded(inTurns);
        Fog fog = arena.battle().fog();
        assertThat(arena.battle().carrierOf(arena.slot("rider"))).isEqualTo(arena.slot("wagon"));
        assertThat(arena.endings("rider")).containsExactly(OrderEnding.DONE);
        assertThat(fog.seesUnit(BLUE, arena.slot("rider"))).isFalse();
        assertThat(fog.seesUnit(RED, arena.slot("enemy"))).isFalse();
        assertThat(arena.send("rider", Action.MOVE, 1, 1)).isEqualTo(Verdict.DISABLED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itRidesAlongAndStepsOutBesideTheCarrier(boolean inTurns) {
        Arena arena = loaded(inTurns);
        arena.send("wagon", Action.MOVE, 6.5, 2.5);
        assertThat(arena.run(30).leave("rider")).isEqualTo(Verdict.ACCEPTED);
        assertThat(arena.distance("rider", 6.5, 2.5)).isBetween(0.9, 1.5);
        assertThat(arena.leave("rider")).isEqualTo(Verdict.DISABLED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyACarrierOfTheSideWithRoomCanBeEntered(boolean inTurns) {
        Arena arena = loaded(inTurns);
        assertThat(arena.enter("second", "wagon")).isEqualTo(Verdict.NO_ROOM);
        assertThat(arena.enter("second", "rider")).isEqualTo(Verdict.WRONG_TARGET);
        assertThat(arena.enter("enemy", "wagon")).isEqualTo(Verdict.WRONG_TARGET);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theBlastThatWrecksACarrierPutsItsPassengerOutUnhurt(boolean inTurns) {
        Arena arena = loaded(inTurns);
        if (inTurns) {
            arena.nextTurn();
        }
        arena.aim("enemy", Arena.blast(9, 2, false), 3.5, 2.5);
        assertThat(List.of(arena.health("wagon"), arena.health("rider"))).containsExactly(0, 100);
        assertThat(arena.battle().carrierOf(arena.slot("rider"))).isEqualTo(Units.NOBODY);
    }

    @Test
    void ofTwoWhoRaceForTheLastPlaceOneIsToldItIsBlocked() {
        Arena arena = Arena.open(12, 3)
                .put("near", RED, SOLDIER, 3.5, 1.5)
                .put("far", RED, SOLDIER, 11.5, 1.5)
                .put("wagon", RED, WAGON, 0.5, 1.5);
        arena.enter("far", "wagon");
        arena.enter("near", "wagon");
        assertThat(arena.run(80).endings("far")).containsExactly(OrderEnding.BLOCKED);
    }
}
