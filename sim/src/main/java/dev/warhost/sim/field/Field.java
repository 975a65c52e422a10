package dev.warhost.sim.field;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;

/** The battlefield of one battle. Everything in it moves on by timers, so what lies still costs nothing. */
public final class Field {
    /** Hears of each cell that gains an effect. */
    public interface Listener {
        void covered(int cellX, int cellY);
    }

    /** Hears of each change as it happens, to keep something that is derived from the field true. It changes nothing. */
    public interface Watcher {
        default void propChanged(int prop) {}

        default void cellChanged(int slot) {}

        default void skyChanged() {}
    }

    private final Watchers watchers = new Watchers();
    private final Sky sky;
    private final Props props;
    private final CellEffects cells;
    private final CellLife life;
    private final Rainfall rainfall;
    private final Doors doors;

    /** What is there at the start is announced to no listener or watcher. */
    public Field(Scenario scenario, Dice dice, GameTime time, Timers timers, Counters counters) {
        Setting setting = scenario.setting();
        sky = new Sky(setting.climate(), time, timers, watchers, this::weatherChanged);
        props = new Props(setting, scenario.terrain(), sky, watchers, counters);
        cells = new CellEffects(setting.cellKinds(), props.terrain(), watchers);
        life = new CellLife(cells, new Substrate(cells, props), props, sky, dice, time, timers, counters);
        rainfall = new Rainfall(props.terrain(), cells, life, sky, dice, time, timers, counters);
        doors = new Doors(props, life);
        setting.patches().forEach(this::lay);
        rainfall.followWeather();
    }

    public void listen(Listener listener) {
        life.listen(listener);
    }

    public void watch(Watcher watcher) {
        watchers.add(watcher);
    }

    /** The map as it is now, with the props that block. */
    public Terrain terrain() {
        return props.terrain();
    }

    public Props props() {
        return props;
    }

    public Doors doors() {
        return doors;
    }

    public CellEffects cells() {
        return cells;
    }

    public Sky sky() {
        return sky;
    }

    /** Changes whenever a prop, a cell effect or the sky does, whoever can see that. */
    public int version() {
        return watchers.changes();
    }

    /** Forgets what changed in the last tick. */
    public void beginTick() {
        props.beginTick();
        cells.beginTick();
    }

    /** The cell's effect, or {@link CellKind#NONE}. */
    public int effectAt(int cellX, int cellY) {
        return cells.kindAt(cellX, cellY);
    }

    /** How long a step takes: the ground's cost, times that of the cell's effect. */
    public int costPercent(int cellX, int cellY) {
        return cells.slowed(terrain().costPercent(cellX, cellY), cellX, cellY);
    }

    /** Whether any cell holds an effect that acts on units. */
    public boolean actsOnUnits() {
        return cells.actsOnUnits();
    }

    /** Puts an effect on a cell of the map, if it can lie there. One that lies there already starts its time again. */
    public void cover(int cellX, int cellY, int cellKind) {
        life.begin(cellX, cellY, cellKind);
    }

    /** Takes that effect off the cell, if it is there. */
    public void clear(int cellX, int cellY, int cellKind) {
        if (effectAt(cellX, cellY) == cellKind) {
            life.remove(cellX, cellY);
        }
    }

    /** Whether any prop that stands can be damaged. */
    public boolean hasFragileProps() {
        return props.anyFragile();
    }

    public void damageProps(int cellX, int cellY, int damage) {
        life.damageProp(cellX, cellY, damage);
    }

    public void kindleProps(int cellX, int cellY, boolean lit) {
        props.kindle(cellX, cellY, lit);
    }

    /** It holds until the forecast's next spell begins. */
    public void setWeather(int weather) {
        sky.setWeather(weather);
    }

    public void traverse(StateSink sink) {
        sky.traverse(sink);
        rainfall.traverse(sink);
        props.traverse(sink);
        doors.traverse(sink);
        cells.traverse(sink);
        life.traverse(sink);
    }

    private void lay(Setting.Patch patch) {
        for (int y = patch.cellY(); y < patch.cellY() + patch.height(); y++) {
            for (int x = patch.cellX(); x < patch.cellX() + patch.width(); x++) {
                cover(x, y, patch.cellKind());
            }
        }
    }

    private void weatherChanged(int former) {
        props.followWeather(former);
        life.followWeather();
        rainfall.followWeather();
    }
}
