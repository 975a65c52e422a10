package dev.warhost.sim.field;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Scenario;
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

    private final Terrain terrain;

    public Field(Scenario scenario, Dice dice, GameTime time, Timers timers, Counters counters) {
        terrain = scenario.terrain();
    }

    public void listen(Listener listener) {}

    /** The map as it is now, with the props that block. */
    public Terrain terrain() {
        return terrain;
    }

    /** Forgets what changed in the last tick. */
    public void beginTick() {}

    /** The cell's effect, or {@link CellKind#NONE}. */
    public int effectAt(int cellX, int cellY) {
        return CellKind.NONE;
    }

    /** Whether any cell holds an effect that acts on units. */
    public boolean actsOnUnits() {
        return false;
    }

    /** Puts an effect on a cell of the map, if it can lie there. */
    public void cover(int cellX, int cellY, int cellKind) {}

    /** Takes that effect off the cell, if it is there. */
    public void clear(int cellX, int cellY, int cellKind) {}

    /** Whether any prop that stands can be damaged. */
    public boolean hasFragileProps() {
        return false;
    }

    public void damageProps(int cellX, int cellY, int damage) {}

    public void kindleProps(int cellX, int cellY, boolean lit) {}

    public void setWeather(int weather) {}

    public void traverse(StateSink sink) {}
}
