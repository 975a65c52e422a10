package dev.warhost.sim.movement;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.movement.Crowd.closestPair;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTest {
    @ParameterizedTest
    @CsvSource({"............., 20, 60", "............., 60, 180", "'.,,,,,,,,,,,.', 20, 115"})
    void aWalkTakesAsLongAsSpeedAndGroundSay(String row, int tickRate, int ticks) {
        Arena arena = Arena.of(row).tickRate(tickRate).put("a", RED, SOLDIER, 0.5, 0.5);

        arena.send("a", Action.MOVE, 12.5, 0.5);
        arena.run(400);

        assertThat(arena.logged(Events.Type.ORDER_DONE).get(0).tick()).isCloseTo(ticks, within(3));
        assertThat(arena.distance("a", 12.5, 0.5)).isLessThan(0.02);
    }

    @Test
    void aUnitFindsItsWayThroughAMaze() {
        Arena arena = Arena.of(".#...#.", ".#.#.#.", "...#...").put("a", RED, SOLDIER, 0.5, 0.5);

        arena.send("a", Action.MOVE, 6.5, 0.5);
        arena.run(100);

        assertThat(arena.endings("a")).containsExactly(OrderEnding.DONE);
        assertThat(arena.distance("a", 6.5, 0.5)).isLessThan(0.02);
    }

    @Test
    void aUnitSentToAnIslandGoesToTheShore() {
        Arena arena = Arena.of(".....~.").put("a", RED, SOLDIER, 0.5, 0.5);

        arena.send("a", Action.MOVE, 6.5, 0.5);
        arena.run(60);

        assertThat(arena.endings("a")).containsExactly(OrderEnding.UNREACHABLE);
        assertThat(arena.distance("a", 4.5, 0.5)).isLessThan(0.5);
    }

    @Test
    void aHeapSpreadsOutAndThenCostsNothing() {
        Arena arena = Arena.open(40, 40)
                .fill(RED, SOLDIER, 150, 20, 20, 1, 1)
                .put("twin", RED, SOLDIER, 3, 3)
                .put("other", RED, SOLDIER, 3, 3)
                .run(600);
        Counters counters = arena.battle().counters();
        long checks = counters.separationChecks;

        arena.run(20);

        assertThat(closestPair(arena)).isGreaterThan(0.65);
        assertThat(counters.separationChecks).isEqualTo(checks);
        assertThat(counters.unitSteps + counters.thinks).isZero();
    }

    @Test
    void theWorkForAUnitInAHugeHeapIsBounded() {
        Arena arena =
                Arena.open(40, 40).fill(RED, SOLDIER, 10_000, 20, 20, 1, 1).run(3);

        assertThat(arena.battle().counters().separationChecks).isLessThanOrEqualTo(3 * 10_000 * 512L);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aGroupGathersRoundItsGoalWithoutStacking(long seed) {
        Arena arena = Arena.open(80, 50).seed(seed).fill(RED, SOLDIER, 200, 0, 10, 20, 20);

        arena.sendTeam(RED, Action.MOVE, 60, 25);
        arena.run(800);

        assertThat(arena.logged(Events.Type.ORDER_DONE))
                .hasSize(200)
                .extracting(Arena.Logged::ending)
                .containsOnly(OrderEnding.DONE);
        assertThat(arena.slots()
                        .mapToDouble(slot -> arena.distance(slot, 60, 25))
                        .max()
                        .orElseThrow())
                .isLessThan(10);
        assertThat(closestPair(arena)).isGreaterThan(0.65);
        assertThat(arena.units().changed.first()).as("a unit that still moves").isNegative();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aGroupPassesAGapOneCellWide(long seed) {
        Terrain terrain = Arena.terrain(64, 25, cell -> cell % 64 == 20 && cell / 64 != 12 ? 1 : 0);
        Arena arena = new Arena(terrain).seed(seed).fill(RED, SOLDIER, 100, 4, 5, 14, 15);

        arena.sendTeam(RED, Action.MOVE, 40, 12.5);
        arena.run(1200);

        assertThat(arena.slots().filter(slot -> arena.distance(slot, 40, 12.5) > 8))
                .isEmpty();
    }

    @Test
    void theWeightOfAColumnDoesNotSquashItsFront() {
        Terrain terrain = Arena.terrain(90, 40, cell -> cell % 90 == 50 && Math.abs(cell / 90 - 20) > 1 ? 1 : 0);
        Arena arena = new Arena(terrain).fill(RED, SOLDIER, 600, 0, 0, 45, 40);

        arena.sendTeam(RED, Action.MOVE, 75, 20);

        for (int look = 0; look < 8; look++) {
            assertThat(closestPair(arena.run(60))).isGreaterThan(0.4);
        }
    }

    @Test
    void twoWalkersWhoMeetHeadOnPassEachOther() {
        Arena arena = Arena.open(20, 5).put("a", RED, SOLDIER, 1, 2.5).put("b", RED, SOLDIER, 19, 2.5);

        arena.send("a", Action.MOVE, 19, 2.5);
        arena.send("b", Action.MOVE, 1, 2.5);
        arena.run(110);

        assertThat(arena.distance("a", 19, 2.5) + arena.distance("b", 1, 2.5)).isLessThan(0.05);
    }

    @Test
    void aWalkerGoesRoundAStandingEnemyAndPushesAnIdleFriendAside() {
        Arena arena = Arena.open(20, 5)
                .put("walker", RED, SOLDIER, 1, 2.5)
                .put("enemy", BLUE, SOLDIER, 6, 2.5)
                .put("second", RED, SOLDIER, 10, 1)
                .put("friend", RED, SOLDIER, 14, 1.1);

        arena.send("walker", Action.MOVE, 9, 2.5);
        arena.send("second", Action.MOVE, 18, 1);
        arena.run(80);

        assertThat(arena.distance("walker", 9, 2.5) + arena.distance("second", 18, 1))
                .isLessThan(0.05);
        assertThat(arena.distance("enemy", 6, 2.5)).isZero();
        assertThat(arena.distance("friend", 14, 1.1)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(doubles = {11, 10.7, 10.55})
    void aWalkerGoesRoundALineThatItCannotSlipThrough(double y) {
        Arena arena = Arena.open(40, 24).put("a", RED, SOLDIER, 10.5, y).fill(BLUE, SOLDIER, 6, 20, 8, 1, 6);

        arena.send("a", Action.MOVE, 30.5, y);
        arena.run(240);

        assertThat(arena.endings("a")).containsExactly(OrderEnding.DONE);
        assertThat(arena.distance("a", 30.5, y)).isLessThan(0.02);
        assertThat(arena.battle().counters().detours).isPositive();
    }

    @Test
    void amongStandingEnemiesEveryMoveEndsAndNearlyAllArrive() {
        List<OrderEnding> endings = new ArrayList<>();
        int seeds = 150;
        for (int seed = 0; seed < seeds; seed++) {
            Random random = new Random(seed);
            Arena.Type walker = new Arena.Type(
                    100,
                    2 + random.nextInt(7),
                    8,
                    random.nextDouble(0.2, 0.45),
                    0,
                    BrainType.NONE,
                    5,
                    List.of(),
                    Prowess.DEFAULT,
                    Traits.NONE);
            int tickRate = List.of(10, 20, 60).get(seed % 3);
            Arena arena = new Arena(Arena.scatteredTerrain(40, 40, random))
                    .seed(seed)
                    .tickRate(tickRate)
                    .fill(RED, walker, 5, 0, 0, 10, 10)
                    .fill(BLUE, SOLDIER, 30, 10, 10, 20, 20);

            arena.sendTeam(RED, Action.MOVE, 37, 37);
            arena.run(180 * tickRate);

            List<Arena.Logged> done = arena.logged(Events.Type.ORDER_DONE);
            assertThat(done).as("seed %d", seed).hasSize(5);
            done.forEach(event -> endings.add(event.ending()));
        }
        assertThat(Collections.frequency(endings, OrderEnding.BLOCKED)).isLessThan(endings.size() / 50);
    }

    @Test
    void anObstacleLeftFarBehindDoesNotMakeAGroupStopShort() {
        Arena arena = Arena.open(110, 40).fill(RED, SOLDIER, 60, 2, 15, 10, 10).fill(BLUE, SOLDIER, 9, 20, 16, 1, 9);

        arena.sendTeam(RED, Action.MOVE, 90, 20);
        arena.run(1200);

        assertThat(arena.slotsOf(RED)
                        .mapToDouble(slot -> arena.distance(slot, 90, 20))
                        .max()
                        .orElseThrow())
                .isLessThan(6.5);
    }

    @Test
    void detoursHaveALimitForEachTick() {
        Arena arena =
                Arena.open(40, 200).fill(RED, SOLDIER, 200, 17, 0, 1, 200).fill(BLUE, SOLDIER, 400, 20, 0, 2, 200);
        arena.sendTeam(RED, Action.MOVE, 39, 100);
        Counters counters = arena.battle().counters();

        long most = IntStream.range(0, 100)
                .mapToLong(tick -> -counters.detours + arena.run(1).battle().counters().detours)
                .max()
                .orElseThrow();

        assertThat(most).isEqualTo(Detours.MAX_PER_TICK);
        assertThat(counters.deferredDetours).isPositive();
    }

    @Test
    void aCorridorThatAnEnemyHoldsEndsAnOrderAsBlocked() {
        Arena.Type giant = new Arena.Type(100, 4, 8, 1, 0, BrainType.NONE, 5, List.of(), Prowess.DEFAULT, Traits.NONE);
        Arena arena = Arena.of("....................")
                .put("a", RED, SOLDIER, 0.5, 0.5)
                .put("guard", BLUE, giant, 6.5, 0.5);

        arena.send("a", Action.MOVE, 19.5, 0.5);
        arena.run(20 * 35);

        assertThat(arena.endings("a")).containsExactly(OrderEnding.BLOCKED);
    }
}
