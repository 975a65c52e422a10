package dev.warhost.sim.vision;

import static dev.warhost.sim.vision.RandomScene.HEIGHT;
import static dev.warhost.sim.vision.RandomScene.SIDES;
import static dev.warhost.sim.vision.RandomScene.WIDTH;
import static dev.warhost.sim.vision.Scene.DAY;
import static dev.warhost.sim.vision.Scene.NIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.space.Fixed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VisionPropertiesTest {
    private static final int TICKS = 250;

    @ParameterizedTest
    @MethodSource(RandomScene.SEEDS)
    void countsEqualAScan(long seed) {
        RandomScene random = new RandomScene(seed, 30, NIGHT, DAY);
        Scene scene = random.scene;
        Props props = scene.field.props();
        Map<Integer, Told> former = new HashMap<>();
        Map<Integer, Integer> movedAt = new HashMap<>();
        scene.told(Knowledge.ALL_SEEING, Fixtures.Type.LIGHT).forEach(light -> former.put(light.id(), light));
        long baked = 0;
        for (int tick = 0; tick < 2 * TICKS; tick++) {
            int now = tick;
            List<Told> lights = scene.tick(random::changeAnything).told(Knowledge.ALL_SEEING, Fixtures.Type.LIGHT);
            movedAt.keySet().retainAll(lights.stream().map(Told::id).toList());
            for (Told light : lights) {
                Told before = former.getOrDefault(light.id(), light);
                if (before.x() != light.x() || before.y() != light.y()) {
                    movedAt.put(light.id(), tick);
                }
            }
            former.clear();
            lights.forEach(light -> former.put(light.id(), light));
            baked +=
                    movedAt.values().stream().filter(moved -> now - moved == 10).count();
            movedAt.values().removeIf(moved -> now - moved == 10);

            int others = ViewOracle.sources(scene).size();
            int[] lamps = IntStream.range(0, props.count())
                    .filter(prop -> props.kindOf(prop).light() != LightKind.NONE)
                    .toArray();
            assertThat(scene.fog.lightsOn())
                    .isEqualTo(lights.size())
                    .isEqualTo(
                            others + Arrays.stream(lamps).filter(props::isLit).count());
            assertThat(scene.fog.lightsTotal())
                    .isEqualTo(
                            others + Arrays.stream(lamps).filter(props::stands).count());
            assertThat(lights.stream().filter(light -> !light.baked()).map(Told::id))
                    .containsExactlyInAnyOrderElementsOf(movedAt.keySet());
            assertThat(scene.fog.dynamicLights()).isEqualTo(movedAt.size());
            assertThat(scene.counters.lightsBaked).isEqualTo(baked);
        }
        assertThat(baked).isPositive();
    }

    @ParameterizedTest
    @MethodSource(RandomScene.SEEDS)
    void aDescriptionChangesOnlyIfItIsListedOrItsCellHasFlipped(long seed) {
        RandomScene random = new RandomScene(seed, 30, NIGHT, DAY);
        Scene scene = random.scene;
        for (int tick = 0; tick < TICKS; tick++) {
            int side = tick % (SIDES + 1) - 1;
            BitSet flipped = scene.view(side);
            List<List<Told>> before = scene.knowledge.fixtures().stream()
                    .map(fixtures -> Told.bySlot(fixtures, side))
                    .toList();
            scene.tick(random::changeAnything);
            flipped.xor(scene.view(side));
            for (int type = 0; type < before.size(); type++) {
                Fixtures fixtures = scene.knowledge.fixtures().get(type);
                List<Told> after = Told.bySlot(fixtures, side);
                BitSet listed = new BitSet();
                IntStream.range(0, fixtures.changedCount())
                        .map(fixtures::changed)
                        .forEach(listed::set);
                for (int slot = listed.nextClearBit(0); slot < after.size(); slot = listed.nextClearBit(slot + 1)) {
                    Told was = slot < before.get(type).size() ? before.get(type).get(slot) : null;
                    Told either = was == null ? after.get(slot) : was;
                    if (!Objects.equals(was, after.get(slot))) {
                        assertThat(flipped.get(Fixed.cell(either.y()) * WIDTH + Fixed.cell(either.x())))
                                .as("%s %s on tick %d", fixtures.type(), either, tick)
                                .isTrue();
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource(RandomScene.SEEDS)
    void aSidesVersionChangesWithAnyOfItsAnswers(long seed) {
        RandomScene random = new RandomScene(seed, 30, NIGHT, DAY);
        Scene scene = random.scene;
        for (int tick = 0; tick < TICKS; tick++) {
            int side = tick % (SIDES + 1) - 1;
            int version = scene.knowledge.version(side);
            int[] before = answers(scene, side);
            scene.tick(random::changeAnything);
            if (scene.knowledge.version(side) == version) {
                assertThat(answers(scene, side)).isEqualTo(before);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(RandomScene.SEEDS)
    void skippingTicksOnceSettledGivesTheSameStateAsSteppingThroughThem(long seed) {
        RandomScene stepping = new RandomScene(seed, Status.LASTING, NIGHT);
        RandomScene skipping = new RandomScene(seed, Status.LASTING, NIGHT);
        for (int round = 0; round < 40; round++) {
            stepping.scene.act(stepping::changeAnything).idle(13);
            int steps = 0;
            for (skipping.scene.act(skipping::changeAnything); !skipping.scene.fog.isSettled(); steps++) {
                skipping.scene.act(() -> {});
            }
            assertThat(steps).isLessThanOrEqualTo(10);
            skipping.scene.time.advance(13 - steps);
            assertThat(skipping.scene.hash()).isEqualTo(stepping.scene.hash());
        }
    }

    /** Twins differ in one place. Until one of them sees that place, a side must not be able to tell them apart. */
    @ParameterizedTest
    @MethodSource(RandomScene.SEEDS)
    void alteringWhatIsHiddenChangesNothingThatASideIsTold(long seed) {
        Random random = new Random(seed);
        int compared = 0;
        for (int trial = 0; trial < 40; trial++) {
            long layout = random.nextLong();
            Climate.Period period = trial % 4 == 0 ? DAY : NIGHT;
            List<RandomScene> twins = Stream.generate(() -> new RandomScene(layout, Status.LASTING, period))
                    .limit(2)
                    .toList();
            Scene plain = twins.get(0).scene;
            Scene altered = twins.get(1).scene;
            List<Integer> places = new ArrayList<>();
            for (int tick = 0; tick < 12; tick++) {
                boolean altering = tick == 2;
                BitSet seen = plain.view(0);
                plain.tick(() -> walkAround(twins.get(0)));
                altered.tick(() -> {
                    walkAround(twins.get(1));
                    if (altering) {
                        places.addAll(alter(altered, random));
                    }
                });
                seen.or(plain.view(0));
                seen.or(altered.view(0));
                if (places.stream().anyMatch(seen::get)) {
                    break;
                }
                assertThat(altered.view(0)).as("trial %d, tick %d", trial, tick).isEqualTo(plain.view(0));
                assertThat(answers(altered, 0)).isEqualTo(answers(plain, 0));
                assertThat(altered.knowledge.version(0)).isEqualTo(plain.knowledge.version(0));
                for (Fixtures.Type type : Fixtures.Type.values()) {
                    assertThat(altered.told(0, type)).isEqualTo(plain.told(0, type));
                }
                compared += places.isEmpty() ? 0 : 1;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    private static void walkAround(RandomScene random) {
        IntStream.range(0, 5).forEach(unit -> random.walk(unit * SIDES));
    }

    /** Changes a prop, a cell or a unit of side 1, and returns the cells concerned. */
    private static List<Integer> alter(Scene scene, Random random) {
        Props props = scene.field.props();
        int prop = random.nextInt(props.count());
        int cellX = Fixed.cell(props.x(prop));
        int cellY = Fixed.cell(props.y(prop));
        int unit = 1 + SIDES * random.nextInt(5);
        int stood = Fixed.cell(scene.units.y[unit]) * WIDTH + Fixed.cell(scene.units.x[unit]);
        int choice = random.nextInt(8);
        switch (choice) {
            case 0 -> scene.move(unit, cellX, cellY);
            case 1 -> scene.units.remove(unit);
            case 2 -> scene.field.cover(cellX, cellY, Scene.FIRE);
            case 3 -> scene.field.kindleProps(cellX, cellY, !props.isLit(prop));
            case 4, 5 -> scene.toggleDoor(cellX, cellY);
            default -> scene.destroy(cellX, cellY);
        }
        return choice < 2 ? List.of(cellY * WIDTH + cellX, stood) : List.of(cellY * WIDTH + cellX);
    }

    /** For each cell, a digest of all that the side can ask about it. */
    private static int[] answers(Scene scene, int side) {
        Knowledge knowledge = scene.knowledge;
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(cell -> {
                    int x = cell % WIDTH;
                    int y = cell / WIDTH;
                    return Objects.hash(
                            scene.sees(side, x, y),
                            knowledge.walkable(side, x, y),
                            knowledge.costPercent(side, x, y),
                            knowledge.effectAt(side, x, y),
                            knowledge.cover(side, x, y),
                            knowledge.hasFragileProp(side, x, y),
                            knowledge.sightLine(
                                    side,
                                    Fixed.centre(x),
                                    Fixed.centre(y),
                                    Fixed.centre(Math.max(0, x - 3)),
                                    Fixed.centre(y)));
                })
                .toArray();
    }
}
