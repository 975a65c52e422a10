package dev.warhost.sim.field;

import static dev.warhost.sim.rules.Ability.CERTAIN;
import static dev.warhost.sim.rules.Status.LASTING;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Look;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateHash;
import dev.warhost.sim.state.Timers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A battlefield without a battle, drawn as text. Ground: {@code .} bare, {@code ,} grass, {@code #} wall, {@code ~} water,
 * {@code =} ford. Props, on bare ground: {@code T} tree, {@code R} rock, {@code L} lamp; {@code F} is foam on water. A cell
 * effect is drawn as its name's first letter.
 */
public final class Plot {
    public static final int PERIOD = 10;

    public static final int FIRE = 0;
    public static final int ASH = 1;
    public static final int MUD = 2;
    public static final int PUDDLE = 3;
    public static final int CORRUPTION = 4;
    public static final int BONFIRE = 5;
    public static final int SPARKS = 6;

    public static final int CLEAR = 0;
    public static final int RAIN = 1;
    public static final int DOWNPOUR = 2;

    private static final Look LOOK = new Look("plain", null);
    private static final List<Effect> SCORCH = List.of(Effect.Damage.between(10, 10));
    private static final CellKind.Spread STILL = CellKind.Spread.NEVER;

    static final List<CellKind> CELL_KINDS = List.of(
            fire("fire", 3 * PERIOD, new CellKind.Spread(CERTAIN, 4), ASH),
            inert("ash", LASTING, 100, false, STILL),
            inert("mud", LASTING, 300, false, STILL),
            inert("puddle", 20 * PERIOD, 100, true, STILL),
            inert("corruption", LASTING, 100, false, new CellKind.Spread(CERTAIN, 2)),
            fire("bonfire", LASTING, STILL, CellKind.NONE),
            fire("sparks", 2 * PERIOD, new CellKind.Spread(CERTAIN / 4, 50), CellKind.NONE));

    private static final List<PropKind> PROP_KINDS = List.of(
            prop("tree", true, 35, true, LightKind.NONE, new PropKind.Padding(1, 5, List.of())),
            prop("rock", true, 0, false, LightKind.NONE, PropKind.Padding.NONE),
            prop("lamp", false, 20, false, 0, PropKind.Padding.NONE),
            prop("foam", false, 0, false, LightKind.NONE, new PropKind.Padding(2, 0, List.of(0, 1, 9))));

    private static final List<Ground> GROUNDS = List.of(
            Ground.OPEN,
            new Ground("grass", true, false, 100, 0, 0, Ground.Fuel.BURNS),
            Ground.WALL,
            Ground.WATER,
            new Ground("ford", true, false, 200, 0, 0, Ground.Fuel.WET));

    final Counters counters = new Counters();
    final Scenario scenario;
    final Field field;
    private final GameTime time;
    private final Timers timers;

    Plot(String... rows) {
        this(arena(climate(new Climate.Spell(CLEAR, LASTING)), List.of(), rows), false);
    }

    Plot(Arena arena, boolean inRounds) {
        scenario = arena.battle().scenario();
        time = new GameTime(scenario.tickRate(), Arena.ROUND, inRounds);
        timers = new Timers(time, counters);
        field = new Field(scenario, new Dice(scenario.seed()), time, timers, counters);
    }

    public static Arena arena(Climate climate, List<Setting.Patch> patches, String... rows) {
        int width = rows[0].length();
        String symbols = String.join("", rows);
        byte[] cells = new byte[symbols.length()];
        List<Setting.Prop> props = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            char symbol = symbols.charAt(cell);
            cells[cell] = (byte) Math.max(0, ".,#~=".indexOf(symbol == 'F' ? '~' : symbol));
            int kind = "TRLF".indexOf(symbol);
            if (kind >= 0) {
                props.add(new Setting.Prop(kind, Fixed.centre(cell % width), Fixed.centre(cell / width), true, false));
            }
        }
        List<LightKind> lights = List.of(new LightKind("glow", 3 * Fixed.CELL, "#ffffff", false, 0, 0));
        return new Arena(new Terrain(width, rows.length, GROUNDS, cells))
                .setting(new Setting(CELL_KINDS, PROP_KINDS, lights, props, patches, climate));
    }

    /** A day of 100 ticks and a night of 50, under this forecast. */
    public static Climate climate(Climate.Spell... forecast) {
        return new Climate(
                List.of(new Climate.Period("day", 0, 100, 100), new Climate.Period("night", 80, 40, 150)),
                List.of(new Climate.Spell(0, 100), new Climate.Spell(1, 50)),
                List.of(
                        new Climate.Weather("clear", "clear", 100, 0, CellKind.NONE, 0),
                        new Climate.Weather("rain", "rain", 80, CERTAIN / 4, PUDDLE, 50),
                        new Climate.Weather("downpour", "storm", 50, CERTAIN, CellKind.NONE, 0)),
                List.of(forecast));
    }

    static String[] square(int side, char symbol) {
        return Collections.nCopies(side, String.valueOf(symbol).repeat(side)).toArray(String[]::new);
    }

    /** Rows whose cells are drawn from these symbols. */
    public static String[] scatter(Random random, int side, String symbols) {
        String[] rows = new String[side];
        Arrays.setAll(
                rows,
                unused -> random.ints(side, 0, symbols.length())
                        .mapToObj(index -> symbols.substring(index, index + 1))
                        .collect(Collectors.joining()));
        return rows;
    }

    /** Starts a tick that takes rules time on by so much. */
    Plot pass(int ticks) {
        field.beginTick();
        timers.runUntil(time.now() + ticks, () -> {});
        return this;
    }

    Plot cover(int cellX, int cellY, int cellKind) {
        field.cover(cellX, cellY, cellKind);
        return this;
    }

    /** The cell effects, with a dot where there is none. */
    List<String> drawing() {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < field.terrain().height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < field.terrain().width(); x++) {
                int kind = field.effectAt(x, y);
                row.append(
                        kind == CellKind.NONE
                                ? '.'
                                : CELL_KINDS.get(kind).name().charAt(0));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    long hash() {
        StateHash hash = new StateHash();
        timers.traverse(hash);
        field.traverse(hash);
        return hash.hash();
    }

    private static CellKind fire(String name, int duration, CellKind.Spread spread, int leaves) {
        return new CellKind(
                name,
                LOOK,
                duration,
                PERIOD,
                100,
                false,
                SCORCH,
                false,
                true,
                false,
                List.of(),
                spread,
                leaves,
                LightKind.NONE);
    }

    private static CellKind inert(String name, int duration, int cost, boolean wet, CellKind.Spread spread) {
        List<Integer> repels = wet ? List.of(FIRE, SPARKS) : List.of();
        return new CellKind(
                name,
                LOOK,
                duration,
                PERIOD,
                cost,
                false,
                List.of(),
                false,
                false,
                wet,
                repels,
                spread,
                CellKind.NONE,
                LightKind.NONE);
    }

    private static PropKind prop(
            String name, boolean solid, int health, boolean burns, int light, PropKind.Padding padding) {
        return new PropKind(
                name,
                LOOK,
                PropKind.Bounds.ONE_CELL,
                padding,
                solid,
                solid,
                solid ? 2500 : 0,
                health,
                burns,
                false,
                light);
    }
}
