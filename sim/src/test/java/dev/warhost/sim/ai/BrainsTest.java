package dev.warhost.sim.ai;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.victory.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrainsTest {
    private static final Arena.Type GUARD = SOLDIER.with(BrainType.GUARD);
    private static final Arena.Type HUNTER = SOLDIER.with(BrainType.HUNT);

    @Test
    void aUnitWithoutABrainIgnoresAnEnemyAtItsSide() {
        Arena arena = Arena.open(8, 4)
                .put("a", RED, SOLDIER, 2, 2)
                .put("b", BLUE, PEASANT, 3, 2)
                .run(100);

        assertThat(arena.log).isEmpty();
        assertThat(arena.battle().counters().thinks).isZero();
    }

    @Test
    void aGuardFightsWhatItSeesAndReturns() {
        Arena arena = Arena.open(32, 4)
                .put("a", RED, GUARD, 2, 2)
                .put("near", BLUE, PEASANT, 9, 2)
                .put("far", BLUE, PEASANT, 25, 2)
                .run(200);

        assertThat(List.of(arena.health("near"), arena.health("far"))).containsExactly(0, 30);
        assertThat(arena.distance("a", 2, 2)).isLessThan(0.02);
    }

    @Test
    void aGuardIsNotLuredAway() {
        Arena arena = Arena.open(100, 4).put("a", RED, GUARD, 2, 2).put("bait", BLUE, PEASANT, 7, 2);

        arena.send("bait", Action.MOVE, 99, 2);

        assertThat(arena.run(40).distance("a", 2, 2)).isGreaterThan(4);
        assertThat(arena.run(100).distance("a", 2, 2)).isLessThan(0.02);
    }

    @Test
    void aGuardsPostIsWhereItsLastOrderEnded() {
        Arena arena = Arena.open(32, 4).put("a", RED, GUARD, 2, 2);

        arena.send("a", Action.MOVE, 20, 2);

        assertThat(arena.run(300).distance("a", 20, 2)).isLessThan(0.02);
    }

    @Test
    void aSwordsmanPassesOverANearerEnemyThatItCannotGetAt() {
        Arena arena = Arena.of(".~~.......")
                .put("islander", BLUE, PEASANT, 0.5, 0.5)
                .put("a", RED, GUARD, 3.5, 0.5)
                .put("b", BLUE, PEASANT, 9.5, 0.5);

        assertThat(arena.run(100).health("b")).isZero();
    }

    @Test
    void anEnemyAcrossALongRiverHoldsUpNeitherAGuardNorAMarchButAHunterGetsThere() {
        Function<Arena.Type, Arena> onTheBank =
                type -> new Arena(Arena.terrain(64, 24, cell -> cell / 128 == 5 && cell % 64 > 1 ? 2 : 0))
                        .fog()
                        .put("a", RED, type, 36.5, 8.5)
                        .put("b", BLUE, PEASANT, 40.5, 13.5);
        Arena marching = onTheBank.apply(SOLDIER);
        marching.send("a", Action.ATTACK_MOVE, 60.5, 8.5);

        assertThat(marching.run(200).distance("a", 60.5, 8.5)).isLessThan(0.02);
        assertThat(onTheBank.apply(GUARD).run(400).distance("a", 36.5, 8.5)).isZero();
        assertThat(onTheBank
                        .apply(HUNTER)
                        .put("spotter", RED, PEASANT, 42.5, 8.5)
                        .run(800)
                        .health("b"))
                .isZero();
    }

    @Test
    void aMarchLetsAFasterEnemyGo() {
        Arena.Type runner =
                new Arena.Type(10, 8, 8, 0.4, 0, BrainType.NONE, 5, List.of(), Prowess.DEFAULT, Traits.NONE);
        Arena arena = Arena.open(400, 8).put("a", RED, SOLDIER, 2, 2).put("b", BLUE, runner, 7, 4);

        arena.send("a", Action.ATTACK_MOVE, 10, 2);
        arena.send("b", Action.MOVE, 399, 4);

        assertThat(arena.run(300).distance("a", 10, 2)).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void huntersFindAnEnemyThatHidesInFog(long seed) {
        Terrain rooms = Arena.terrain(96, 64, cell -> cell % 96 % 24 == 23 && cell / 96 % 40 > 3 ? 1 : 0);
        Arena arena = new Arena(rooms)
                .seed(seed)
                .fog()
                .toTheDeath()
                .fill(RED, HUNTER, 8, 0, 0, 20, 60)
                .fill(BLUE, PEASANT, 2, 74, 0, 20, 60);

        assertThat(arena.run(20 * 300).battle().outcome())
                .isEqualTo(new Outcome(List.of(RED), Outcome.LAST_TEAM_STANDING));
    }

    @Test
    void aHuntersWayDoesNotDependOnWhereAHiddenEnemyIs() {
        IntFunction<Arena> withEnemyAt = x -> Arena.open(300, 300)
                .fog()
                .put("a", RED, HUNTER, 150, 150)
                .put("b", BLUE, PEASANT, x, 299)
                .run(400);
        Arena one = withEnemyAt.apply(1);
        Arena other = withEnemyAt.apply(299);

        assertThat(one.distance("a", 150, 150)).isPositive();
        assertThat(one.distance("a", 0, 0)).isEqualTo(other.distance("a", 0, 0));
    }

    @Test
    void wanderersWalkNearlyAllTheTime() {
        Arena arena = Arena.open(200, 200)
                .fill(RED, PEASANT.with(BrainType.WANDER).thinkingEvery(10), 100, 0, 0, 200, 200)
                .run(10);
        long moved = 0;
        for (int tick = 0; tick < 1000; tick++) {
            moved += arena.run(1).slots().filter(arena.units().changed::has).count();
        }

        assertThat(moved).isGreaterThan(99 * 1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10})
    void eachBrainThinksOncePerPeriod(int period) {
        Arena arena = Arena.open(64, 64)
                .fill(RED, GUARD.thinkingEvery(period), 333, 0, 0, 64, 64)
                .run(100);

        assertThat(arena.battle().counters().thinks).isEqualTo(333 * 100 / period);
    }

    @Test
    void thinkingStaysLevelThroughMassSpawnAndMassDeath() {
        Ability blast = Arena.blast(128, 20, false);
        Arena.Type sentry = PEASANT.with(BrainType.GUARD);
        Arena arena = Arena.open(160, 160)
                .spareSlots(3000)
                .put("mage", RED, PEASANT.with(blast), 80, 80)
                .fill(BLUE, sentry, 700, 0, 0, 160, 160)
                .fill(BLUE, sentry.thinkingEvery(7), 300, 0, 0, 160, 160);
        assertLevel(arena);

        arena.step(
                commands -> commands.spawn(List.of(arena.army(BLUE, sentry, new Placement.Area(0, 0, 60, 60, 3000)))));
        assertThat(arena.units().count()).isEqualTo(4001);
        assertLevel(arena);

        arena.aim("mage", blast, 30, 30);
        assertThat(arena.units().count()).isLessThan(3000);
        assertLevel(arena);
    }

    @Test
    void aRotaGivesEverySurvivorOneTurnALapWhoeverLeaves() {
        Random random = new Random(4);
        Rota rota = new Rota(10, new int[100]);
        List<Integer> members = new ArrayList<>(IntStream.range(0, 100).boxed().toList());
        members.forEach(rota::add);
        List<Integer> turns = new ArrayList<>();

        while (!turns.containsAll(members)) {
            turns.add(rota.next());
            if (random.nextInt(3) == 0) {
                rota.remove(members.remove(random.nextInt(members.size())));
            }
        }

        assertThat(turns).doesNotHaveDuplicates();
    }

    private static void assertLevel(Arena arena) {
        Counters counters = arena.battle().counters();
        long before = counters.thinks;
        counters.maxThinksPerTick = 0;
        arena.run(35);

        assertThat((double) counters.maxThinksPerTick)
                .isPositive()
                .isLessThanOrEqualTo(1.1 * (counters.thinks - before) / 35);
    }
}
