package dev.warhost.sim.vision;

import static dev.warhost.sim.vision.RandomScene.SIDES;
import static dev.warhost.sim.vision.Scene.DAY;
import static dev.warhost.sim.vision.Scene.NIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.units.Units;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Cached fog, baked light and memories against a {@link ViewOracle}. */
class FromScratchTest {
    private static final Climate.Period DUSK = new Climate.Period("dusk", 40, 60, 120);
    private static final int TICKS = 250;

    @ParameterizedTest
    @MethodSource(RandomScene.SEEDS)
    void viewsAndMemoriesEqualThoseWorkedOutFromScratch(long seed) {
        RandomScene random = new RandomScene(seed, 30, NIGHT, DAY, DUSK, NIGHT);
        Scene scene = random.scene;
        List<ViewOracle> oracles = IntStream.range(0, SIDES)
                .mapToObj(side -> new ViewOracle(scene, side))
                .toList();
        for (int tick = 0; tick < TICKS; tick++) {
            int[] burning = lightOfEachUnit(scene.units);
            scene.act(random::changeAnything);
            for (int side = 0; side < SIDES; side++) {
                ViewOracle oracle = oracles.get(side);
                oracle.look(fallen(scene.units, burning));
                BitSet wrong = scene.view(side);
                wrong.xor(oracle.seen);
                assertThat(wrong.stream())
                        .as("cells of side %d on tick %d", side, tick)
                        .isEmpty();
                assertPropsAreAsRemembered(scene, side, oracle);
                assertLightsAreThoseOfKnownOwners(scene, side, oracle);
            }
        }
        assertThat(scene.counters.lightCasts).isPositive();
        assertThat(scene.counters.lightAreasRebuilt).isPositive();
    }

    private static int[] lightOfEachUnit(Units units) {
        return IntStream.range(0, units.capacity())
                .map(slot -> units.alive.has(slot) && !units.inside.has(slot) ? units.light[slot] : LightKind.NONE)
                .toArray();
    }

    private static List<ViewOracle.Source> fallen(Units units, int[] formerLights) {
        return IntStream.range(0, units.capacity())
                .filter(slot -> formerLights[slot] != LightKind.NONE && !units.alive.has(slot))
                .mapToObj(slot ->
                        new ViewOracle.Source(formerLights[slot], units.x[slot], units.y[slot], units.side[slot]))
                .toList();
    }

    private static void assertPropsAreAsRemembered(Scene scene, int side, ViewOracle oracle) {
        assertThat(Told.bySlot(scene.fixtures(Fixtures.Type.PROP), side).stream()
                        .map(prop -> prop == null ? -1 : prop.health())
                        .toList())
                .isEqualTo(oracle.memories.stream()
                        .map(memory -> memory.stands() ? memory.health() : -1)
                        .toList());
    }

    private static void assertLightsAreThoseOfKnownOwners(Scene scene, int side, ViewOracle oracle) {
        Props props = scene.field.props();
        Stream<String> lamps = IntStream.range(0, props.count())
                .filter(prop -> oracle.memories.get(prop).lit())
                .mapToObj(prop -> describe(props.kindOf(prop).light(), props.x(prop), props.y(prop)));
        Stream<String> others = ViewOracle.sources(scene).stream()
                .filter(source -> source.side() == side || oracle.seen.get(oracle.cell(source.x(), source.y())))
                .map(source -> describe(source.kind(), source.x(), source.y()));
        assertThat(scene.told(side, Fixtures.Type.LIGHT).stream()
                        .map(light -> describe(light.kind(), light.x(), light.y()))
                        .sorted()
                        .toList())
                .isEqualTo(Stream.concat(lamps, others).sorted().toList());
    }

    private static String describe(int kind, int x, int y) {
        return kind + " at " + x + ", " + y;
    }
}
