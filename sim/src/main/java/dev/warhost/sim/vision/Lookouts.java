package dev.warhost.sim.vision;

import dev.warhost.sim.field.Sky;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/** Draws what a side's waking units have in sight, and knows when that is out of date. */
final class Lookouts {
    private static final int CASTS_KEPT_PER_UNIT = 8;

    private final Units units;
    private final Sky sky;
    private final SightCache sight;
    private final Columns drawnAt;
    private final int[] moves;

    private final int[] sightPercents;
    private final int[] litSightPercents;

    Lookouts(int sides, Units units, Sky sky, Obstacles obstacles, Counters counters) {
        this.units = units;
        this.sky = sky;
        sight = new SightCache(obstacles, units.capacity() * CASTS_KEPT_PER_UNIT, () -> counters.shadowCasts++);
        drawnAt = new Columns(sides);
        moves = drawnAt.ints("moves");

        sightPercents = drawnAt.ints("sightPercents");
        litSightPercents = drawnAt.ints("litSightPercents");
    }

    /** Whether one of the side's units has come, gone or changed cell. */
    boolean haveMoved(int side) {
        return moves[side] != units.sightChanges(side);
    }

    /** Whether the sky lets the side see another distance. */
    boolean skyHasChanged(int side) {
        return sightPercents[side] != sky.sightPercent() || litSightPercents[side] != sky.litSightPercent();
    }

    /** Says that the side's sight is being drawn as things are now. */
    void catchUp(int side) {
        moves[side] = units.sightChanges(side);

        sightPercents[side] = sky.sightPercent();
        litSightPercents[side] = sky.litSightPercent();
    }

    /** Makes a set the cells in sight at a percentage of each unit's figure, up to {@link Figures#MAX_SIGHT}. */
    void draw(int side, int percent, CellSet into) {
        into.clear();
        SlotSet viewers = units.awakeOfSide(side);
        int previous = Units.NOBODY;
        for (int slot = viewers.first(); slot >= 0; slot = viewers.after(slot)) {
            if (!units.inside.has(slot) && (previous == Units.NOBODY || !seesNoMoreThan(slot, previous))) {
                int distance = Math.min(Figures.MAX_SIGHT, Fixed.scale(units.sight[slot], percent, 100));
                sight.stamp(
                        side,
                        Fixed.cell(units.x[slot]),
                        Fixed.cell(units.y[slot]),
                        SightMask.cellsSquared(distance),
                        into);
                previous = slot;
            }
        }
    }

    void traverse(StateSink sink) {
        drawnAt.traverse(sink);
    }

    private boolean seesNoMoreThan(int slot, int other) {
        boolean sameCell = Fixed.sameCell(units.x[slot], units.y[slot], units.x[other], units.y[other]);
        return sameCell && units.sight[slot] <= units.sight[other];
    }
}
