package dev.warhost.sim;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void theSameSeedAndCommandsGiveTheSameHashOnEveryTickBesideOtherBattles(long seed) {
        RandomBattle first = new RandomBattle(seed);
        RandomBattle neighbour = new RandomBattle(seed + 100);
        RandomBattle second = new RandomBattle(seed);
        for (int tick = 1; tick <= 400; tick++) {
            long hash = first.step();
            assertThat(neighbour.step()).isNotEqualTo(hash);
            assertThat(second.step()).as("tick %d", tick).isEqualTo(hash);
        }
        assertThat(first.arena.battle().counters().deaths).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5})
    void theNumberOfThreadsChangesNoHash(int hands) {
        for (long seed = 0; seed < 3; seed++) {
            RandomBattle shared = new RandomBattle(seed);
            EagerCrew crew = new EagerCrew(hands);
            shared.arena.crew(crew);

            assertThat(shared.hashes(150)).isEqualTo(new RandomBattle(seed).hashes(150));
            assertThat(crew.jobsShared).isPositive();
        }
    }

    @Test
    void aFreshJvmWithoutACompilerAgrees() throws Exception {
        assertThat(FreshJvm.output(RandomBattle.class, "5", "120"))
                .isEqualTo(new RandomBattle(5).hashes(120).toString());
    }

    @Test
    void anOrderThatHasNotYetHadAnyEffectIsInTheHash() {
        Supplier<Arena> walking = () -> {
            Arena arena = Arena.open(32, 8).put("a", RED, SOLDIER, 1.5, 1.5);
            arena.send("a", Action.MOVE, 30, 1.5);
            return arena;
        };
        Arena one = walking.get();
        Arena other = walking.get();

        one.queue("a", Action.MOVE, 5, 5);
        other.queue("a", Action.MOVE, 5, 6);

        assertThat(one.battle().hash()).isNotEqualTo(other.battle().hash());
    }

    @Test
    void oneUnitsChoicesDoNotShiftAnothersDice() {
        Supplier<Arena> field = () -> Arena.open(200, 200)
                .put("near", RED, SOLDIER.with(BrainType.WANDER), 10, 10)
                .put("far", BLUE, SOLDIER.with(BrainType.WANDER), 190, 190);
        Arena undisturbed = field.get().run(300);
        Arena disturbed = field.get();
        disturbed.send("near", Action.HOLD, 0, 0);
        disturbed.run(299);

        assertThat(disturbed.distance("near", 0, 0)).isNotEqualTo(undisturbed.distance("near", 0, 0));
        assertThat(disturbed.distance("far", 0, 0)).isEqualTo(undisturbed.distance("far", 0, 0));
    }

    @ParameterizedTest
    @ValueSource(longs = {11, 12, 13, 14, 15, 16})
    void whatIsKeptByEventsAgreesWithAScanAndNobodyEntersAWall(long seed) {
        RandomBattle random = new RandomBattle(seed);
        Arena arena = random.arena;
        Units units = arena.units();
        Map<Integer, Placement> everPlaced = new HashMap<>();
        for (int tick = 0; tick < 600; tick++) {
            random.step();
            int[] living = arena.slots().toArray();
            assertThat(units.count()).isEqualTo(living.length);
            SleepOracle.assertCountsEqualAScan(arena);
            assertThat(units.countOfTeam(RED)).isEqualTo(arena.slotsOf(RED).count());
            assertThat(Arrays.stream(living).filter(slot -> !isSound(arena, slot)))
                    .isEmpty();
            for (int slot : living) {
                assertThat(everPlaced.computeIfAbsent(units.id[slot], id -> units.origin(slot)))
                        .isSameAs(units.origin(slot));
            }
        }
        assertThat(everPlaced).as("slots were reused, ids were not").hasSizeGreaterThan(units.capacity());
    }

    private static boolean isSound(Arena arena, int slot) {
        Units units = arena.units();
        int bucket = units.hash.bucketAt(units.x[slot], units.y[slot]);
        return units.slotOf(units.id[slot]) == slot
                && units.id[slot] > 0
                && units.health[slot] > 0
                && arena.battle().scenario().terrain().walkable(Fixed.cell(units.x[slot]), Fixed.cell(units.y[slot]))
                && units.hash.mayHoldEnemyOf(1 - units.side[slot], bucket)
                && IntStream.iterate(units.hash.first(bucket), other -> other >= 0, units.hash::next)
                        .anyMatch(other -> other == slot);
    }
}
