package dev.warhost.sim.vision;

import static dev.warhost.sim.rules.Status.LASTING;

import dev.warhost.sim.Arena;
import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Look;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.StateHash;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Units, a battlefield and their fog without the rest of a battle, so that a test makes every change itself. */
final class Scene {
    // Kinds of light.
    static final int CANDLE = 0;
    static final int LANTERN = 1;
    static final int MOONBEAM = 2;
    static final int BEACON = 3;

    // Kinds of prop. A shaded lamp throws shadows, and a thicket blocks sight but not walking.
    static final int LAMP = 0;
    static final int SHADED_LAMP = 1;
    static final int MOON = 2;
    static final int PALISADE = 3;
    static final int THICKET = 4;
    static final int FOAM = 5;
    static final int DOOR = 6;

    // Kinds of cell effect. None spreads or ends.
    static final int FIRE = 0;
    static final int MUD = 1;
    static final int WISP = 2;

    static final int MIST = 1;
    static final int PROP_HEALTH = 10;

    static final Climate.Period DAY = new Climate.Period("day", 0, 100, 100);
    static final Climate.Period NIGHT = new Climate.Period("night", 80, 25, 200);

    /** It sees 8 cells by day. At night it sees 2, and 16 what is lit. */
    static final Arena.Type WATCHER = Arena.PEASANT;

    static final Arena.Type BEARER = WATCHER.with(new Traits(List.of(), List.of(), List.of(), List.of(), CANDLE, 0, 1));

    private static final Look LOOK = new Look("plain", null);

    private static final List<LightKind> LIGHTS =
            List.of(light(2, false, 0, 0), light(5.5, true, 0, 0), light(1.3, false, 41, -17), light(19, false, 0, 0));

    private static final List<PropKind> PROPS = List.of(
            prop(false, false, CANDLE),
            prop(false, false, LANTERN),
            prop(false, false, MOONBEAM),
            prop(true, true, LightKind.NONE),
            prop(false, true, LightKind.NONE),
            new PropKind(
                    "foam",
                    LOOK,
                    PropKind.Bounds.ONE_CELL,
                    new PropKind.Padding(1, 0, List.of(0, 7)),
                    false,
                    false,
                    0,
                    0,
                    false,
                    false,
                    LightKind.NONE),
            new PropKind(
                    "door",
                    LOOK,
                    PropKind.Bounds.ONE_CELL,
                    PropKind.Padding.NONE,
                    true,
                    true,
                    5000,
                    PROP_HEALTH,
                    false,
                    true,
                    LightKind.NONE));

    private static final List<CellKind> CELLS =
            List.of(cell(true, 100, CANDLE), cell(false, 300, LightKind.NONE), cell(false, 100, LANTERN));

    final Counters counters = new Counters();
    final Scenario scenario;
    final Units units;
    final Field field;
    final Fog fog;
    final Knowledge knowledge;
    final GameTime time;
    final Ids ids;
    private final Timers timers;

    /** The units take slots in the order in which the arena was given them. */
    Scene(Arena arena) {
        scenario = arena.battle().scenario();
        time = new GameTime(scenario.tickRate(), Arena.ROUND, false);
        timers = new Timers(time, counters);
        Dice dice = new Dice(scenario.seed());
        ids = new Ids(dice);
        field = new Field(scenario, dice, time, timers, counters);
        units = new Units(scenario, ids);
        fog = new Fog(scenario, units, field, ids, time, Crew.ALONE, counters);
        knowledge = fog.knowledge();
        for (Placement placement : scenario.placements()) {
            Placement.At at = (Placement.At) placement.where();
            units.add(placement, 0, scenario.teams().get(placement.team()).side(), at.x(), at.y());
        }
        fog.refreshAll();
    }

    /** Each period lasts so many ticks. The weather is clear until a test makes it misty, which halves sight. */
    static Setting setting(List<Setting.Prop> props, int ticks, Climate.Period... periods) {
        Climate climate = new Climate(
                List.of(periods),
                IntStream.range(0, periods.length)
                        .mapToObj(period -> new Climate.Spell(period, ticks))
                        .toList(),
                List.of(
                        new Climate.Weather("clear", "clear", 100, 0, CellKind.NONE, 0),
                        new Climate.Weather("mist", "fog", 50, 0, CellKind.NONE, 0)),
                List.of(new Climate.Spell(0, LASTING)));
        return new Setting(CELLS, PROPS, LIGHTS, props, List.of(), climate);
    }

    /** Open ground with fog, 80 cells by 40, for ever in one period. */
    static Arena arena(Climate.Period period, Setting.Prop... props) {
        return Arena.open(80, 40).fog().setting(setting(List.of(props), LASTING, period));
    }

    static Setting.Prop prop(int kind, int cellX, int cellY) {
        return new Setting.Prop(kind, Fixed.centre(cellX), Fixed.centre(cellY), true, false);
    }

    void toggleDoor(int cellX, int cellY) {
        field.doors().choose(cellX, cellY);
        field.doors().swingChosen(Swing.TOGGLE, (x, y) -> false);
    }

    /** A tick in real time, with these changes in it. */
    Scene tick(Runnable changes) {
        change(changes);
        fog.refreshDue(time.tick());
        return this;
    }

    /** A tick that ends as in turn play, with every view up to date. */
    Scene act(Runnable changes) {
        change(changes);
        fog.refreshAll();
        return this;
    }

    Scene idle(int ticks) {
        IntStream.range(0, ticks).forEach(unused -> tick(() -> {}));
        return this;
    }

    void move(int slot, int cellX, int cellY) {
        units.move(slot, Fixed.centre(cellX), Fixed.centre(cellY));
    }

    void destroy(int cellX, int cellY) {
        field.damageProps(cellX, cellY, PROP_HEALTH);
    }

    boolean sees(int side, int cellX, int cellY) {
        return fog.seesPlace(side, Fixed.centre(cellX), Fixed.centre(cellY));
    }

    /** The cells that a side sees, each as {@code y * width + x}. */
    BitSet view(int side) {
        int width = field.terrain().width();
        BitSet view = new BitSet();
        for (int cell = 0; cell < width * field.terrain().height(); cell++) {
            view.set(cell, sees(side, cell % width, cell / width));
        }
        return view;
    }

    Fixtures fixtures(Fixtures.Type type) {
        return knowledge.fixtures().stream()
                .filter(each -> each.type() == type)
                .findFirst()
                .orElseThrow();
    }

    /** All of one type that a side is told of, by id. */
    List<Told> told(int side, Fixtures.Type type) {
        return Told.bySlot(fixtures(type), side).stream()
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(Told::id))
                .toList();
    }

    long hash() {
        StateHash hash = new StateHash();
        fog.traverse(hash);
        return hash.hash();
    }

    private void change(Runnable changes) {
        time.advance(1);
        field.beginTick();
        fog.beginTick();
        units.altered.clear();
        units.changed.clear();
        units.freeFallen();
        timers.runUntil(time.tick(), () -> {});
        changes.run();
    }

    private static LightKind light(double radius, boolean shadows, int beamX, int beamY) {
        return new LightKind(
                "light", Fixed.fromCells(radius), "#ffffff", shadows, beamX * Fixed.CELL, beamY * Fixed.CELL);
    }

    private static PropKind prop(boolean blocks, boolean blocksSight, int light) {
        return new PropKind(
                "prop",
                LOOK,
                PropKind.Bounds.ONE_CELL,
                new PropKind.Padding(0, 3, List.of()),
                blocks,
                blocksSight,
                blocks ? 5000 : 0,
                PROP_HEALTH,
                true,
                false,
                light);
    }

    private static CellKind cell(boolean burning, int costPercent, int light) {
        return new CellKind(
                "cell",
                LOOK,
                LASTING,
                1000,
                costPercent,
                false,
                List.of(),
                false,
                burning,
                false,
                List.of(),
                CellKind.Spread.NEVER,
                CellKind.NONE,
                light);
    }
}
