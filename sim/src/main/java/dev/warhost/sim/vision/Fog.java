package dev.warhost.sim.vision;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells that each side sees. A side's set is drawn again every 250 ms, the sides taking different ticks, and only if
 * one of its units has come, gone or changed cell. A side always sees its own units.
 */
public final class Fog {
    private static final int PERIOD_MS = 250;

    private final Units units;
    private final Knowledge knowledge;
    private final Counters counters;
    private final int periodTicks;
    private final @Nullable SightCache sight;
    private final CellSet[] seen;
    private final int[] drawnAtChange;

    public Fog(Scenario scenario, Units units, Field field, Ids ids, GameTime time, Counters counters) {
        knowledge = new Knowledge(field);
        this.units = units;
        this.counters = counters;
        Terrain terrain = scenario.terrain();
        periodTicks = Math.max(1, PERIOD_MS * scenario.tickRate() / 1000);
        sight = scenario.fog() ? new SightCache(terrain, units.capacity(), counters) : null;
        seen = new CellSet[scenario.fog() ? scenario.sides() : 0];
        Arrays.setAll(seen, unused -> new CellSet(terrain.width(), terrain.height()));
        drawnAtChange = new int[seen.length];
    }

    public boolean seesUnit(int side, int slot) {
        return units.side[slot] == side
                || sight == null
                || (!units.inside.has(slot) && seesPlace(side, units.x[slot], units.y[slot]));
    }

    public boolean seesPlace(int side, int x, int y) {
        return sight == null || seen[side].covers(x, y);
    }

    /** The live set, in a battle with fog. */
    public CellSet cells(int side) {
        return seen[side];
    }

    /** Changes when a side's set is drawn again. */
    public int version(int side) {
        return drawnAtChange[side];
    }

    public Knowledge knowledge() {
        return knowledge;
    }

    /** Forgets what changed in the last tick. */
    public void beginTick() {}

    /** Lets the sides see beyond their deployment zones. */
    public void endDeployment() {}

    /** Whether {@link #refreshAll} would change nothing, and no light is waiting to be baked. */
    public boolean isSettled() {
        return true;
    }

    public void refreshDue(int tick) {
        for (int side = tick % periodTicks; side < seen.length; side += periodTicks) {
            refresh(side);
        }
    }

    public void refreshAll() {
        for (int side = 0; side < seen.length; side++) {
            refresh(side);
        }
    }

    public void traverse(StateSink sink) {
        sink.section("fog");
        sink.ints("drawnAtChange", drawnAtChange, drawnAtChange.length);
        for (int side = 0; side < seen.length; side++) {
            seen[side].traverse("seen." + side, sink);
        }
    }

    private void refresh(int side) {
        if (sight == null || drawnAtChange[side] == units.sightChanges(side)) {
            return;
        }
        drawnAtChange[side] = units.sightChanges(side);
        counters.fogRefreshes++;
        seen[side].clear();
        SlotSet viewers = units.ofSide(side);
        int previous = Units.NOBODY;
        for (int slot = viewers.first(); slot >= 0; slot = viewers.after(slot)) {
            if (previous == Units.NOBODY || !seesNoMoreThan(slot, previous)) {
                int cellsSquared = (int) (Fixed.squared(units.sight[slot]) >> (2 * Fixed.BITS));
                sight.stamp(Fixed.cell(units.x[slot]), Fixed.cell(units.y[slot]), cellsSquared, seen[side]);
                previous = slot;
            }
        }
    }

    private boolean seesNoMoreThan(int slot, int other) {
        boolean sameCell = Fixed.sameCell(units.x[slot], units.y[slot], units.x[other], units.y[other]);
        return sameCell && units.sight[slot] <= units.sight[other];
    }
}
