package dev.warhost.sim.movement;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;

/** Keeps a unit that is pushed out of the walls, and a large one out of gaps that are too narrow for it. */
final class Walls {
    /** Under half a cell, so that there is a little room across a gap of one. */
    private static final int CLEARANCE = Fixed.CELL * 3 / 8;

    private final Units units;
    private final Terrain terrain;
    private final Navigator navigator;

    Walls(Units units, Terrain terrain, Navigator navigator) {
        this.units = units;
        this.terrain = terrain;
        this.navigator = navigator;
    }

    /** Whether a unit is wider than a cell. */
    static boolean isLarge(int radius) {
        return radius > Fixed.HALF;
    }

    /** How far a unit keeps from where it does not {@link Navigator#fits fit}, which allows for whole half cells of its radius. */
    static int clearance(int radius) {
        return Math.min((radius - 1) % Fixed.HALF + 1, CLEARANCE);
    }

    /** Where a push of at most half a cell leaves a unit. One axis at a time, so that it slides along a wall and cuts no corner. */
    long afterPush(int slot, int stepX, int stepY) {
        int x = units.x[slot];
        int y = units.y[slot];
        int clearance = clearance(units.radius[slot]);
        if (isLarge(units.radius[slot]) && navigator.fits(slot, x, y)) {
            int toX = hasRoom(slot, x + stepX + Integer.signum(stepX) * clearance, y, x + stepX, y) ? x + stepX : x;
            int toY = hasRoom(slot, toX, y + stepY + Integer.signum(stepY) * clearance, toX, y + stepY) ? y + stepY : y;
            return Point.of(toX, toY);
        }
        boolean wallAlongX = !terrain.walkable(Fixed.cell(x) + Integer.signum(stepX), Fixed.cell(y));
        int toX = wallAlongX ? stopShort(x, stepX, clearance) : x + stepX;
        boolean wallAlongY = !terrain.walkable(Fixed.cell(toX), Fixed.cell(y) + Integer.signum(stepY));
        int toY = wallAlongY ? stopShort(y, stepY, clearance) : y + stepY;
        return Point.of(toX, toY);
    }

    /** Its side may not know of a door that has closed, so the true ground counts too. */
    private boolean hasRoom(int slot, int aheadX, int aheadY, int toX, int toY) {
        return navigator.fits(slot, aheadX, aheadY) && terrain.walkable(Fixed.cell(toX), Fixed.cell(toY));
    }

    /** Steps along one axis towards a wall in the next cell, but no nearer to it than the clearance. */
    private static int stopShort(int from, int step, int clearance) {
        int centre = Fixed.centre(Fixed.cell(from));
        int room = Fixed.HALF - clearance;
        return step > 0
                ? Math.max(from, Math.min(from + step, centre + room))
                : Math.min(from, Math.max(from + step, centre - room));
    }
}
