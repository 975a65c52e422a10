package dev.warhost.sim.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Counters;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random fires, floods and blows on random maps, in both pacings. */
class FieldPropertiesTest {
    private static final int SIDE = 36;

    private record PropState(boolean stands, int health, boolean lit, boolean burning, int padding) {}

    private record Snapshot(List<Integer> effects, List<PropState> props, int period, int weather) {
        static Snapshot of(Field field) {
            Props props = field.props();
            return new Snapshot(
                    cells().mapToObj(cell -> field.effectAt(cell % SIDE, cell / SIDE))
                            .toList(),
                    IntStream.range(0, props.count())
                            .mapToObj(prop -> new PropState(
                                    props.stands(prop),
                                    props.health(prop),
                                    props.isLit(prop),
                                    props.isBurning(prop),
                                    props.padding(prop)))
                            .toList(),
                    field.sky().period(),
                    field.sky().weather());
        }

        int count(Predicate<CellKind> test) {
            return (int) effects.stream()
                    .filter(kind -> kind != CellKind.NONE && test.test(Plot.CELL_KINDS.get(kind)))
                    .count();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void allThatIsKeptByEventsEqualsAScan(int seed) {
        Plot plot = plot(seed, seed);
        Random random = new Random(seed);
        for (int tick = 0; tick < 250; tick++) {
            Snapshot before = Snapshot.of(plot.field);
            int version = plot.field.version();
            meddle(plot.pass(random.nextInt(seed % 2 == 0 ? 60 : 6)).field, random);
            Snapshot after = Snapshot.of(plot.field);

            checkCounts(plot, after);
            checkChangeLists(plot.field, before, after);
            checkProps(plot);
            assertThat(plot.field.version() != version || after.equals(before)).isTrue();
        }
        Counters counters = plot.counters;
        assertThat(List.of(counters.cellSpreads, counters.firesDoused, counters.raindrops, counters.propsDestroyed))
                .doesNotContain(0L);
    }

    @Test
    void theSeedAndTheDeedsDecideTheHash() {
        List<Long> hashes = hashes(plot(1, 7), 1);

        assertThat(hashes(plot(1, 7), 1)).isEqualTo(hashes);
        assertThat(hashes(plot(1, 8), 1)).isNotEqualTo(hashes);
    }

    @Test
    void howTimeIsCutIntoTicksChangesNothingOnTheMap() {
        Plot leaping = plot(1, 7);
        Plot stepping = plot(1, 7);
        for (int round = 0; round < 40; round++) {
            meddle(leaping.pass(25).field, new Random(round));
            IntStream.range(0, 25).forEach(unused -> stepping.pass(1));
            meddle(stepping.field, new Random(round));

            assertThat(Snapshot.of(stepping.field)).isEqualTo(Snapshot.of(leaping.field));
        }
    }

    @Test
    void everyKindOfChangeIsInTheHashAndForgettingChangesIsNot() {
        Plot plot = new Plot(",L");
        List<Runnable> deeds = List.of(
                () -> plot.field.kindleProps(1, 0, false),
                () -> plot.field.damageProps(1, 0, 1),
                () -> plot.field.cover(0, 0, Plot.MUD),
                () -> plot.field.clear(0, 0, Plot.MUD),
                () -> {
                    plot.field.cover(0, 0, Plot.BONFIRE);
                    plot.field.clear(0, 0, Plot.BONFIRE);
                },
                () -> plot.field.setWeather(Plot.DOWNPOUR));
        for (Runnable deed : deeds) {
            long before = plot.hash();
            deed.run();
            long after = plot.hash();
            plot.field.beginTick();

            assertThat(after).isNotEqualTo(before).isEqualTo(plot.hash());
        }
    }

    @Test
    void fireAndRainAllocateNothingOnceTheArraysHaveGrown() {
        Plot plot = plot(1, 1);
        Random random = new Random(1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocatingTicks = 0;
        for (int tick = -2000; tick < 500; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            meddle(plot.pass(1).field, random);
            allocatingTicks += tick >= 0 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(allocatingTicks).isLessThan(10);
    }

    private static IntStream cells() {
        return IntStream.range(0, SIDE * SIDE);
    }

    /** An even map is in turn play. */
    private static Plot plot(int map, int seed) {
        Climate climate = Plot.climate(new Climate.Spell(Plot.CLEAR, 150), new Climate.Spell(Plot.RAIN, 90));
        String[] rows = Plot.scatter(new Random(map), SIDE, ",,,,,,,,,,..TTTRLF#~=");
        List<Setting.Patch> patches = List.of(new Setting.Patch(Plot.MUD, 28, 28, 8, 8));
        return new Plot(Plot.arena(climate, patches, rows).seed(seed), map % 2 == 0);
    }

    private static List<Long> hashes(Plot plot, int deedSeed) {
        Random random = new Random(deedSeed);
        List<Long> hashes = new ArrayList<>();
        for (int tick = 0; tick < 100; tick++) {
            meddle(plot.pass(3).field, random);
            hashes.add(plot.hash());
        }
        return hashes;
    }

    private static void meddle(Field field, Random random) {
        for (int deeds = random.nextInt(5); deeds > 0; deeds--) {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            int kind = random.nextInt(Plot.CELL_KINDS.size());
            switch (random.nextInt(40) / 6) {
                case 0, 1, 2 -> field.cover(x, y, kind);
                case 3 -> field.clear(x, y, kind);
                case 4 -> field.damageProps(x, y, random.nextInt(50));
                case 5 -> field.kindleProps(x, y, random.nextBoolean());
                default -> field.setWeather(random.nextInt(3));
            }
        }
    }

    private static void checkCounts(Plot plot, Snapshot scan) {
        CellEffects cells = plot.field.cells();
        assertThat(cells.count()).isEqualTo(scan.count(kind -> true));
        assertThat(cells.burning()).isEqualTo(scan.count(CellKind::burning));
        assertThat(cells.puddles()).isEqualTo(scan.count(CellKind::wet));
        assertThat(plot.field.actsOnUnits())
                .isEqualTo(scan.count(kind -> !kind.effects().isEmpty()) > 0);
        assertThat(plot.field.hasFragileProps()).isEqualTo(scan.props().stream().anyMatch(prop -> prop.health() > 0));
        assertThat(plot.counters.propsDestroyed)
                .isEqualTo(scan.props().stream().filter(prop -> !prop.stands()).count());
    }

    private static void checkChangeLists(Field field, Snapshot before, Snapshot after) {
        CellEffects cells = field.cells();
        List<Integer> listedCells = IntStream.range(0, cells.changedCount())
                .map(cells::changed)
                .mapToObj(slot -> cells.cellY(slot) * SIDE + cells.cellX(slot))
                .toList();
        List<Integer> listedProps = IntStream.range(0, field.props().changedCount())
                .mapToObj(field.props()::changed)
                .toList();
        assertThat(listedCells).doesNotHaveDuplicates().containsAll(differences(before.effects(), after.effects()));
        assertThat(listedProps).doesNotHaveDuplicates().containsAll(differences(before.props(), after.props()));
    }

    private static List<Integer> differences(List<?> before, List<?> after) {
        return IntStream.range(0, after.size())
                .filter(index -> !before.get(index).equals(after.get(index)))
                .boxed()
                .toList();
    }

    private static void checkProps(Plot plot) {
        Props props = plot.field.props();
        for (int prop = 0; prop < props.count(); prop++) {
            int x = Fixed.cell(props.x(prop));
            int y = Fixed.cell(props.y(prop));
            int effect = plot.field.effectAt(x, y);
            boolean inFire =
                    effect != CellKind.NONE && Plot.CELL_KINDS.get(effect).burning();
            boolean blocks = props.stands(prop) && props.kindOf(prop).blocks();
            assertEquals(props.stands(prop) && props.kindOf(prop).burns() && inFire, props.isBurning(prop));
            assertEquals(
                    plot.scenario.terrain().walkable(x, y) && !blocks,
                    plot.field.terrain().walkable(x, y));
            assertEquals(blocks, plot.field.terrain().blocksSight(x, y));
        }
    }
}
