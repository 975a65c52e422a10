package dev.warhost.sim.turns;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static Reach reach(Arena arena, double x, double y) {
        return arena.battle().reach(RED, arena.id("a"), point(x, y));
    }

    private static Arena plot(List<Setting.Patch> patches, String... rows) {
        return Plot.arena(Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)), patches, rows)
                .byTeam();
    }

    private static Setting.Patch bonfire(int x, int y) {
        return new Setting.Patch(Plot.BONFIRE, x, y, 1, 1);
    }

    @Test
    void reachCountsGroundAndDiagonalsAndCutsNoCorner() {
        Arena arena = Arena.of(".,...", ".#...", ".....").byTeam().put("a", RED, SOLDIER, 0, 0);
        assertThat(reach(arena, 3, 0))
                .isEqualTo(new Reach(
                        Verdict.ACCEPTED,
                        0,
                        0,
                        4,
                        3,
                        List.of(0, 200, 300, 400, 100, -1, 400, -1, 200, 300, 400, -1),
                        List.of(point(0.5, 0.5), point(1.5, 0.5), point(2.5, 0.5), point(3.5, 0.5))));
    }

    @Test
    void aDiagonalCostsOneAndAHalfOrIsTwoSteps() {
        for (boolean diagonals : List.of(true, false)) {
            Arena arena = Arena.open(2, 2)
                    .turns(new TurnRules(TurnRules.Order.TEAMS, diagonals, 0, List.of(), 0))
                    .put("a", RED, SOLDIER, 0, 0);
            assertThat(reach(arena, 1, 1).costs()).containsExactly(0, 100, 100, diagonals ? 150 : 200);
        }
    }

    @Test
    void aMoveSpendsItsCostAndIsOneEventWithItsPath() {
        Arena arena = Arena.open(9, 1).byTeam().put("a", RED, SOLDIER, 0, 0);
        assertThat(arena.send("a", Action.MOVE, 3.9, 0.1)).isEqualTo(Verdict.ACCEPTED);
        assertThat(arena.position("a")).isEqualTo(point(3.5, 0.5));
        assertThat(arena.battle().events().pathLength(0)).isEqualTo(4);
        assertThat(arena.log).extracting(Arena.Logged::type).containsExactly(Events.Type.MOVED, Events.Type.ORDER_DONE);
        assertThat(arena.send("a", Action.MOVE, 5, 0)).isEqualTo(Verdict.OUT_OF_REACH);
        assertThat(arena.send("a", Action.MOVE, 4, 0)).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void aUnitPassesThroughFriendsButNotEnemiesAndStopsOnNeither() {
        Arena arena = Arena.open(6, 1)
                .byTeam()
                .put("a", RED, SOLDIER, 0, 0)
                .put("friend", RED, SOLDIER, 1, 0)
                .put("enemy", BLUE, SOLDIER, 3, 0);
        assertThat(reach(arena, 4, 0).costs()).containsExactly(0, -1, 200);
        assertThat(reach(arena, 4, 0).path()).isEmpty();
        assertThat(arena.send("a", Action.MOVE, 1, 0)).isEqualTo(Verdict.OUT_OF_REACH);
    }

    @Test
    void aHiddenEnemyIsNotInTheReachAndStopsTheWalkShortOfAnyFriend() {
        Arena.Type dim = SOLDIER.sight(0.5);
        Arena ambush = Arena.open(6, 1)
                .byTeam()
                .fog()
                .put("a", RED, dim, 0, 0)
                .put("friend", RED, dim, 2, 0)
                .put("enemy", BLUE, SOLDIER, 3, 0);
        Arena empty = Arena.open(6, 1)
                .byTeam()
                .fog()
                .put("a", RED, dim, 0, 0)
                .put("friend", RED, dim, 2, 0)
                .put("enemy", BLUE, SOLDIER, 5, 0);
        assertThat(reach(ambush, 4, 0)).isEqualTo(reach(empty, 4, 0));
        assertThat(ambush.send("a", Action.MOVE, 4, 0)).isEqualTo(Verdict.ACCEPTED);
        assertThat(ambush.position("a")).isEqualTo(point(1.5, 0.5));
        assertThat(ambush.endings("a")).containsExactly(OrderEnding.BLOCKED);
        assertThat(ambush.battle().reserves().moves(ambush.slot("a"))).isEqualTo(300);
    }

    @Test
    void aPathGoesRoundFireWhenTheMovesAllowAndThroughItWhenNot() {
        Arena arena = plot(List.of(bonfire(1, 0)), ".....", ".....").put("a", RED, SOLDIER, 0, 0);
        assertThat(reach(arena, 2, 0).path()).containsExactly(point(0.5, 0.5), point(1.5, 1.5), point(2.5, 0.5));
        arena.send("a", Action.MOVE, 4, 0);
        assertThat(arena.log)
                .extracting(Arena.Logged::type)
                .containsExactly(Events.Type.MOVED, Events.Type.HIT, Events.Type.MOVED, Events.Type.ORDER_DONE);
        assertThat(arena.position("a")).isEqualTo(point(4.5, 0.5));
    }

    @Test
    void aWalkerThatDiesOnTheWayFallsThere() {
        Arena arena = plot(List.of(bonfire(1, 0)), ".....").put("a", RED, SOLDIER.health(10), 0, 0);
        arena.send("a", Action.MOVE, 4, 0);
        assertThat(arena.health("a")).isZero();
        assertThat(arena.position("a")).isEqualTo(point(1.5, 0.5));
    }

    @Test
    void mudAndASlowingStatusShortenTheReach() {
        Arena arena = plot(List.of(new Setting.Patch(Plot.MUD, 1, 0, 1, 1)), ".....")
                .statuses(Ailment.lasting(2 * ROUND)
                        .changing(Status.Stat.SPEED, 0, -25)
                        .done())
                .put("a", RED, SOLDIER, 0, 0);
        assertThat(reach(arena, 0, 0).costs()).containsExactly(0, 300, 400);
        arena.afflict("a", 0);
        assertThat(reach(arena.nextTurn(), 0, 0).costs()).containsExactly(0, 300);
    }

    @Test
    void aRootedUnitCannotMove() {
        Arena arena = Arena.open(4, 1)
                .byTeam()
                .statuses(Ailment.lasting(ROUND).rooting().done())
                .put("a", RED, SOLDIER, 0, 0);
        arena.afflict("a", 0);
        assertThat(reach(arena, 1, 0).costs()).containsExactly(0);
        assertThat(arena.send("a", Action.MOVE, 1, 0)).isEqualTo(Verdict.DISABLED);
    }

    @Test
    void anotherSidesReachIsNotToBeHad() {
        Arena arena = Arena.open(30, 1)
                .byTeam()
                .fog()
                .put("a", RED, SOLDIER, 0, 0)
                .put("near", BLUE, SOLDIER, 3, 0)
                .put("far", BLUE, SOLDIER, 29, 0);
        assertThat(arena.battle().reach(RED, arena.id("near"), Point.NONE).verdict())
                .isEqualTo(Verdict.NOT_YOURS);
        assertThat(arena.battle().reach(RED, arena.id("far"), Point.NONE).verdict())
                .isEqualTo(Verdict.UNKNOWN_UNIT);
    }

    @Test
    void unitsPlacedOnOneSpotGetACellEachWhileThereAreCells() {
        Arena arena = Arena.open(3, 3).byTeam().fill(RED, SOLDIER, 11, 1, 1, 1, 1);
        assertThat(arena.slots().mapToLong(arena.units()::position).distinct()).hasSize(9);
        assertThat(arena.units().count()).isEqualTo(9);
        assertThat(arena.battle().counters().droppedSummons).isEqualTo(2);
    }
}
