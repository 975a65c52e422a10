package dev.warhost.sim.spawning;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.Den;
import dev.warhost.sim.Move;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpawnersTest {
    private static final int DOOM = 0;

    @ParameterizedTest
    @CsvSource({"10, 1, 2, 5", "30, 1, 1, 2", "30, 3, 3, 6", "10, 3, 6, 7"})
    void aSteadySpawnerAddsItsCountEachPeriodUpToItsCap(int every, int count, int after15, int after45) {
        Arena arena = field(den().cap(7).every(every).count(count));

        assertThat(blues(arena.run(15))).isEqualTo(after15);
        assertThat(blues(arena.run(30))).isEqualTo(after45);
        assertThat(blues(arena.run(300))).isEqualTo(7);
        assertThat(arena.battle().counters().spawns).isEqualTo(7);
    }

    @Test
    void aFullSpawnerHasNoTimerAndReplacesALossAPeriodLater() {
        Arena arena = field(den().cap(3).initial(3).every(40)).run(200);
        assertThat(arena.battle().counters().timersFired).isZero();

        kill(arena, 1);

        assertThat(blues(arena.run(39))).isEqualTo(2);
        assertThat(blues(arena.run(1))).isEqualTo(3);
    }

    @Test
    void aWaveComesAPauseAfterTheLastHasFallen() {
        Arena arena = field(den().cap(4).waves().every(40).delay(25));
        assertThat(blues(arena.run(24))).isZero();
        assertThat(blues(arena.run(1))).isEqualTo(4);

        kill(arena, 3);
        assertThat(blues(arena.run(200))).isOne();
        kill(arena, 1);

        assertThat(blues(arena.run(39))).isZero();
        assertThat(blues(arena.run(1))).isEqualTo(4);
    }

    @Test
    void aSideIsInTheBattleUntilItsSpawnerIsSpentAndItsUnitsAreDead() {
        Arena arena =
                field(den().cap(2).waves().total(3).delay(50)).toTheDeath().run(60);

        kill(arena, 2);
        assertThat(blues(arena.run(100))).isOne();
        assertThat(arena.battle().outcome()).isNull();
        kill(arena, 1);

        assertThat(arena.battle().outcome().winners()).containsExactly(RED);
    }

    @Test
    void theDeathOfItsSourceEndsIt() {
        Arena arena = field(den().cap(5).delay(50).source("nest")).toTheDeath().put("nest", BLUE, PEASANT, 30.5, 0.5);

        kill(arena, 1);

        assertThat(arena.battle().outcome().winners()).containsExactly(RED);
    }

    @Test
    void unitsAppearOnlyOnWalkableCellsOfItsArea() {
        Arena arena = Arena.of("..#####...", "..##.#~...", "..#####...")
                .spawner(new Den(BLUE, 2, 0, 5, 3).cap(9).initial(4).count(5), PEASANT)
                .run(30);

        assertThat(arena.slotsOf(BLUE)).hasSize(9).allMatch(slot -> arena.distance(slot, 4.5, 1.5) < 0.71);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void outOfSightItUsesOnlyCellsThatNoPlayerSees(boolean inTurns) {
        Arena arena = field(
                        new Den(BLUE, 0, 0, 14, 8).cap(20).count(20).delay(1).outOfSight())
                .fog();
        Units units = (inTurns ? arena.byTeam() : arena).units();
        for (int turn = 0; inTurns && turn < 6; turn++) {
            arena.nextTurn();
        }
        arena.run(inTurns ? 0 : 1);

        assertThat(arena.slotsOf(BLUE))
                .hasSize(20)
                .noneMatch(slot -> arena.battle().fog().seesUnit(RED, slot));
        assertThat(arena.slotsOf(BLUE).mapToLong(units::position).distinct()).hasSize(20);
    }

    @Test
    void outOfSightItWaitsUntilThePlayerLooksAway() {
        Arena arena = field(new Den(BLUE, 3, 3, 2, 2).every(2000).delay(1).outOfSight())
                .fog()
                .run(100);
        assertThat(blues(arena)).isZero();
        assertThat(arena.battle().counters().deferredSpawns).isEqualTo(5);

        arena.send("hero", Action.MOVE, 30, 4);

        assertThat(blues(arena.run(100))).isOne();
    }

    @Test
    void aDormantSpawnerCostsNothingAndSumsUpNothing() {
        Arena arena = field(den().cap(50).count(2).every(400))
                .fog()
                .activation(new Activation(List.of(BLUE), 16, List.of(), 20, 0, 100))
                .run(2000);
        assertThat(blues(arena)).isZero();
        assertThat(arena.battle().counters().timersFired).isOne();

        arena.send("hero", Action.MOVE, 70, 4.5);
        while (blues(arena) == 0) {
            arena.run(1);
        }

        assertThat(80 - Fixed.toCells(arena.units().x[arena.slot("hero")]))
                .as("before it is seen")
                .isBetween(10.0, 15.0);
        assertThat(blues(arena.run(300))).isEqualTo(2);
        assertThat(blues(arena.run(101))).isEqualTo(4);
        arena.send("hero", Action.MOVE, 0.5, 4.5);
        assertThat(blues(arena.run(2000))).isEqualTo(4);
    }

    @Test
    void aSpawnerOfATeamThatDoesNotSleepWorksFarFromEverybody() {
        Arena arena = field(den().cap(3)).activation(new Activation(List.of(RED), 16, List.of(), 20, 0, 100));

        assertThat(blues(arena.run(100))).isEqualTo(3);
    }

    @Test
    void itsRoomIsItsOwnSidesAndItWaitsWhileThatIsTaken() {
        Arena arena = field(den().cap(3).count(3).delay(10));
        Placement reds = arena.army(RED, SOLDIER, new Placement.Area(0, 0, 8, 8, 1));
        Placement blues = arena.army(BLUE, SOLDIER, new Placement.Area(20, 0, 8, 8, 2));
        arena.step(commands -> {
            assertThat(commands.spawn(List.of(reds))).isFalse();
            assertThat(commands.spawn(List.of(blues))).isTrue();
        });
        assertThat(arena.run(100).battle().counters().spawns).isOne();

        kill(arena, 2);

        assertThat(blues(arena.run(60))).isEqualTo(3);
    }

    @Test
    void aConvertedUnitNoLongerCountsTowardsTheCap() {
        Ability charm =
                Move.of(new Effect.Convert(Effect.OWN_TEAM)).range(9).manual().done();
        Arena arena = field(new Den(BLUE, 5, 4, 1, 1).initial(1))
                .spareSlots(1)
                .put("witch", RED, SOLDIER.with(charm), 0.5, 2.5);
        int spawned = arena.units().id[arena.slotsOf(BLUE).findFirst().orElseThrow()];

        arena.order(RED, List.of(arena.id("witch")), Action.ABILITY, 0, spawned, charm, false);

        assertThat(blues(arena)).isZero();
        assertThat(blues(arena.run(20))).isOne();
    }

    @Test
    void aHugeWaveComesOverSeveralTicks() {
        Arena arena = Arena.open(64, 64)
                .spawner(
                        new Den(BLUE, 0, 0, 64, 64)
                                .cap(Spawners.MAX_PER_TICK + 5)
                                .waves()
                                .delay(1),
                        PEASANT);

        assertThat(blues(arena.run(1))).isEqualTo(Spawners.MAX_PER_TICK);
        assertThat(blues(arena.run(1))).isEqualTo(Spawners.MAX_PER_TICK + 5);
    }

    @Test
    void inTurnPlayItWorksByRoundsAndEachUnitHasACellToItself() {
        Arena arena = field(new Den(BLUE, 40, 4, 1, 1).cap(5).count(2)).byTeam();
        assertThat(blues(arena)).isEqualTo(2);

        assertThat(blues(arena.nextTurn())).isEqualTo(2);
        assertThat(blues(arena.nextTurn())).isEqualTo(4);
        assertThat(arena.slotsOf(BLUE).mapToLong(arena.units()::position).distinct())
                .hasSize(4);
    }

    private static Den den() {
        return new Den(BLUE, 80, 0, 8, 8);
    }

    private static Arena field(Den den) {
        return Arena.open(100, 8)
                .statuses(Ailment.lasting(1)
                        .every(1, Effect.Damage.between(999, 999))
                        .done())
                .spawner(den, PEASANT)
                .put("hero", RED, SOLDIER, 0.5, 4.5);
    }

    /** They die in the one tick that this runs. */
    private static void kill(Arena arena, int count) {
        int[] ids = arena.slotsOf(BLUE)
                .limit(count)
                .map(slot -> arena.units().id[slot])
                .toArray();
        arena.step(commands -> IntStream.of(ids).forEach(id -> commands.afflict(id, DOOM, 0)));
    }

    private static int blues(Arena arena) {
        return arena.units().countOfTeam(BLUE);
    }
}
