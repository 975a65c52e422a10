package dev.warhost.sim.vision;

import static dev.warhost.sim.vision.Scene.BEARER;
import static dev.warhost.sim.vision.Scene.WATCHER;

import dev.warhost.sim.Arena;
import dev.warhost.sim.field.CellEffects;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** A crowded scene for three sides, and changes of every sort to make in it. */
final class RandomScene {
    static final String SEEDS = "dev.warhost.sim.vision.RandomScene#seeds";
    static final int WIDTH = 70;
    static final int HEIGHT = 37;
    static final int SIDES = 3;
    private static final int UNITS = 15;

    final Scene scene;
    private final Random random;
    private final Units units;

    RandomScene(long seed, int periodTicks, Climate.Period... periods) {
        random = new Random(seed);
        Terrain terrain = Arena.terrain(WIDTH, HEIGHT, cell -> random.nextInt(40) == 0 ? 3 : 0);
        List<Setting.Prop> props = random.ints(0, WIDTH * HEIGHT)
                .distinct()
                .limit(160)
                .mapToObj(cell -> new Setting.Prop(
                        propKind(),
                        Fixed.centre(cell % WIDTH),
                        Fixed.centre(cell / WIDTH),
                        random.nextBoolean(),
                        random.nextBoolean()))
                .toList();
        Arena arena = new Arena(terrain)
                .fog()
                .sides(0, 1, 2)
                .spareSlots(2)
                .setting(Scene.setting(props, periodTicks, periods));
        for (int unit = 0; unit < UNITS; unit++) {
            Arena.Type type = (unit % 2 == 0 ? BEARER : WATCHER).sight(4 + random.nextInt(5));
            arena.put("unit", unit % SIDES, type, random.nextInt(WIDTH) + 0.5, random.nextInt(HEIGHT) + 0.5);
        }
        scene = new Scene(arena);
        units = scene.units;
    }

    /** For a longer search, pass {@code -Dvision.seeds=200}. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("vision.seeds", 4));
    }

    void changeAnything() {
        for (int changes = random.nextInt(6); changes > 0; changes--) {
            switch (random.nextInt(4)) {
                case 0 -> changeProp();
                case 1 -> changeCell();
                case 2 -> changeUnit(random.nextInt(units.capacity()));
                default -> walk(random.nextInt(units.capacity()));
            }
        }
        if (random.nextInt(60) == 0) {
            scene.field.setWeather(random.nextInt(2));
        }
    }

    /** Takes a step of up to a cell and a half each way, if the slot holds a unit that can. */
    void walk(int slot) {
        int stepX = random.nextInt(3 * Fixed.CELL) - 3 * Fixed.HALF;
        int stepY = random.nextInt(3 * Fixed.CELL) - 3 * Fixed.HALF;
        int x = units.x[slot] + stepX;
        int y = units.y[slot] + stepY;
        if (units.alive.has(slot)
                && !units.inside.has(slot)
                && scene.field.terrain().contains(Fixed.cell(x), Fixed.cell(y))) {
            units.move(slot, x, y);
        }
    }

    private int propKind() {
        return switch (random.nextInt(32)) {
            case 0 -> Scene.MOON;
            case 1, 2 -> Scene.FOAM;
            case 3, 4, 5, 6 -> Scene.LAMP;
            case 7, 8, 9, 10 -> Scene.SHADED_LAMP;
            case 11, 12, 13, 14, 15, 16, 17, 18 -> Scene.DOOR;
            default -> random.nextBoolean() ? Scene.PALISADE : Scene.THICKET;
        };
    }

    private void changeProp() {
        Props props = scene.field.props();
        int prop = random.nextInt(props.count());
        int cellX = Fixed.cell(props.x(prop));
        int cellY = Fixed.cell(props.y(prop));
        scene.toggleDoor(cellX, cellY);
        switch (random.nextInt(5)) {
            case 0 -> scene.field.damageProps(cellX, cellY, 3);
            case 1 -> scene.destroy(cellX, cellY);
            case 2 -> scene.field.cover(cellX, cellY, Scene.FIRE);
            default -> scene.field.kindleProps(cellX, cellY, !props.isLit(prop));
        }
    }

    private void changeCell() {
        CellEffects cells = scene.field.cells();
        if (cells.slots() == 0 || random.nextInt(3) == 0) {
            scene.field.cover(random.nextInt(WIDTH), random.nextInt(HEIGHT), random.nextInt(3));
            return;
        }
        int slot = random.nextInt(cells.slots());
        if (cells.kind(slot) == CellKind.NONE || random.nextBoolean()) {
            scene.field.cover(cells.cellX(slot), cells.cellY(slot), random.nextInt(3));
        } else {
            scene.field.clear(cells.cellX(slot), cells.cellY(slot), cells.kind(slot));
        }
    }

    private void changeUnit(int slot) {
        int team = random.nextInt(SIDES);
        if (!units.alive.has(slot)) {
            Placement origin = scene.scenario.placements().get(random.nextInt(UNITS));
            if (units.roomFor(origin.team()) > 0) {
                units.add(
                        origin,
                        0,
                        origin.team(),
                        random.nextInt(WIDTH * Fixed.CELL),
                        random.nextInt(HEIGHT * Fixed.CELL));
            }
        } else if (units.inside.has(slot)) {
            units.comeOut(slot, units.x[slot], units.y[slot]);
        } else {
            switch (random.nextInt(6)) {
                case 0 -> units.remove(slot);
                case 1 -> units.goInside(slot);
                case 2 -> units.transfer(slot, team, team);
                case 3 -> units.setSight(slot, random.nextInt(10 * Fixed.CELL));
                default -> units.light[slot] = random.nextInt(Scene.BEACON + 2) - 1;
            }
            units.alter(slot);
        }
    }
}
