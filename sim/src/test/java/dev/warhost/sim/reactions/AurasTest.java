package dev.warhost.sim.reactions;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.space.Fixed;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AurasTest {
    private static final Arena.Type BANNER =
            PEASANT.health(10).with(new Aura(3 * Fixed.CELL, Targets.of(false, true, false), 0));

    private static Arena field(int width, boolean inTurns) {
        Arena arena = Arena.open(width, 9)
                .statuses(Ailment.lasting(1)
                        .boon()
                        .changing(Status.Stat.ARMOUR, 4, 0)
                        .done())
                .put("banner", RED, BANNER, 0.5, 0.5)
                .put("friend", RED, SOLDIER, 2.5, 0.5)
                .put("enemy", BLUE, SOLDIER, 1.5, 1.5);
        return inTurns ? arena.byTeam() : arena;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAuraHoldsForFriendsWhileTheyAreNear(boolean inTurns) {
        Arena arena = field(9, inTurns).run(20);
        assertThat(Stream.of("banner", "friend", "enemy").map(ref -> arena.units().armour[arena.slot(ref)]))
                .containsExactly(0, 4, 0);
        arena.send("friend", Action.MOVE, 5.5, 0.5);
        assertThat(arena.run(25).has("friend", 0)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itEndsWithItsBearer(boolean inTurns) {
        Arena arena = field(9, inTurns);
        if (inTurns) {
            arena.nextTurn();
        }
        arena.attack("enemy", "banner");
        assertThat(arena.run(6).has("friend", 0)).isFalse();
    }

    @Test
    void itLooksOnlyAtUnitsNearbyAndOnlyAfterAChange() {
        Arena arena = field(200, false).fill(RED, SOLDIER, 300, 100, 0, 100, 9).run(100);
        long checks = arena.battle().counters().auraChecks;
        assertThat(checks).isBetween(3L, 100L);
        assertThat(arena.run(100).battle().counters().auraChecks).isEqualTo(checks);
    }
}
