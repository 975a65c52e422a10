package dev.warhost.sim.vision;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.GREEN;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FogTest {
    @Test
    void wallsAndForestHideButWaterDoesNot() {
        assertThat(sightAlong("...#...")).isEqualTo("oooo...");
        assertThat(sightAlong("...TT..")).isEqualTo("oooo...");
        assertThat(sightAlong("...~~..")).isEqualTo("ooooooo");
        assertThat(sightAlong("...........")).isEqualTo("ooooooooo..");
    }

    @Test
    void sightBetweenOpenCellsIsMutual() {
        Random random = new Random(2);
        Terrain terrain = Arena.terrain(16, 16, cell -> random.nextInt(6) == 0 ? 1 : 0);
        int[] open = IntStream.range(0, 256)
                .filter(cell -> !terrain.blocksSight(cell % 16, cell / 16))
                .toArray();
        boolean[][] sees = new boolean[256][256];
        for (int from : open) {
            castFromScratch(terrain, from % 16, from / 16, 100, cell -> sees[from][cell] = true);
        }

        assertThat(Arrays.stream(open)
                        .filter(from -> Arrays.stream(open).anyMatch(to -> sees[from][to] != sees[to][from])))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 3.5, 10, 31, 32, 63})
    void cachedMasksAndDiscsEqualCastingFromScratch(double sight) {
        Random random = new Random(3);
        Terrain terrain = Arena.terrain(150, 90, cell -> cell % 150 < 50 && random.nextInt(12) == 0 ? 1 : 0);
        Arena.Type scout = PEASANT.with(BrainType.WANDER);
        Arena arena = new Arena(terrain)
                .fog()
                .fill(RED, scout.sight(sight), 4, 0, 0, 150, 90)
                .fill(RED, scout.sight(5), 12, 40, 0, 3, 2);

        for (int round = 0; round < 30; round++) {
            assertRedSeesAsFromScratch(arena.run(5), terrain);
        }
    }

    @Test
    void aCrowdAmongWallsSeesWhatEachOfItsUnitsDoes() {
        Random random = new Random(4);
        Terrain terrain = Arena.terrain(100, 100, cell -> random.nextInt(10) == 0 ? 1 : 0);

        assertRedSeesAsFromScratch(new Arena(terrain).fog().fill(RED, PEASANT, 1000, 0, 0, 100, 100), terrain);
    }

    @Test
    void aUnitWhoseWholeRangeIsAlreadySeenCastsNothing() {
        Terrain pillar = Arena.terrain(41, 41, cell -> cell == 20 * 41 + 20 ? 1 : 0);
        // Units are drawn from north to south.
        Arena arena = new Arena(pillar)
                .fog()
                .put("west", RED, PEASANT.sight(30), 10.5, 5.5)
                .put("east", RED, PEASANT.sight(30), 30.5, 5.5)
                .fill(RED, PEASANT.sight(4), 10, 18, 21, 5, 2);

        assertThat(arena.battle().counters().shadowCasts).isEqualTo(2);
    }

    @Test
    void alliesShareTheirSight() {
        Arena arena = Arena.open(60, 4)
                .fog()
                .sides(0, 1, 0)
                .put("red", RED, PEASANT, 1, 1)
                .put("green", GREEN, PEASANT, 50, 1)
                .put("blue", BLUE, PEASANT, 55, 1);

        assertThat(arena.battle().fog().seesUnit(0, arena.slot("blue"))).isTrue();
        assertThat(arena.battle().fog().seesUnit(1, arena.slot("red"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60})
    void aSideOnTheMoveIsRefreshedFourTimesASecondAndAStillOneNever(int tickRate) {
        Arena arena = Arena.open(200, 200)
                .fog()
                .tickRate(tickRate)
                .fill(RED, PEASANT.with(BrainType.WANDER), 50, 0, 0, 50, 50)
                .put("still", BLUE, PEASANT, 199, 199);
        long before = arena.run(tickRate).battle().counters().fogRefreshes;

        assertThat(arena.run(5 * tickRate).battle().counters().fogRefreshes - before)
                .isEqualTo(20);
    }

    @Test
    void withoutFogNothingIsRefreshed() {
        Arena arena = Arena.open(50, 50)
                .fill(RED, PEASANT.with(BrainType.WANDER), 50, 0, 0, 50, 50)
                .run(40);

        assertThat(arena.battle().counters().fogRefreshes).isZero();
    }

    private static String sightAlong(String row) {
        Fog fog =
                Arena.of(row).fog().put("eye", RED, PEASANT, 0.5, 0.5).battle().fog();
        return IntStream.range(0, row.length())
                .mapToObj(x -> fog.seesPlace(RED, Fixed.centre(x), 0) ? "o" : ".")
                .collect(Collectors.joining());
    }

    private static void assertRedSeesAsFromScratch(Arena arena, Terrain terrain) {
        Units units = arena.units();
        Fog fog = arena.battle().fog();
        int width = terrain.width();
        BitSet expected = new BitSet();
        arena.slots()
                .forEach(slot -> castFromScratch(
                        terrain,
                        Fixed.cell(units.x[slot]),
                        Fixed.cell(units.y[slot]),
                        (int) Math.pow(Fixed.toCells(units.sight[slot]), 2),
                        expected::set));

        assertThat(IntStream.range(0, width * terrain.height())
                        .filter(cell -> expected.get(cell)
                                != fog.seesPlace(RED, Fixed.centre(cell % width), Fixed.centre(cell / width))))
                .isEmpty();
    }

    private static void castFromScratch(Terrain terrain, int fromX, int fromY, int cellsSquared, IntConsumer seen) {
        new Shadowcaster(terrain::blocksSight, (x, y) -> {
                    if (terrain.contains(fromX + x, fromY + y)) {
                        seen.accept((fromY + y) * terrain.width() + fromX + x);
                    }
                })
                .cast(fromX, fromY, cellsSquared);
    }
}
