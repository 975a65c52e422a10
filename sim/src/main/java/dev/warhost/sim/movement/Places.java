package dev.warhost.sim.movement;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.LongHeap;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;

/**
 * Finds room to stand round a point, for the units of one order. It floods the cells from that point, nearest by walk
 * first, and takes the free points of a square lattice in them. So a group fills the room or the street that it is sent
 * to, and nobody is sent behind a wall. It goes by what the side knows. Nothing here outlives the order, so it is not state.
 */
final class Places {
    /** The cells that one order may flood. */
    static final int MAX_CELLS = 65_536;

    private static final int QUARTER = Fixed.CELL / 4;
    private static final int MAX_CANDIDATES = 64;

    // About 1 to the square root of 2.
    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;

    private final Units units;
    private final Terrain terrain;
    private final Navigator navigator;
    private final Walks walks;
    private final LongHeap frontier = new LongHeap();
    private final CellSet flooded;

    /** The cells that the places of earlier calls touch. */
    private final CellSet taken;

    private SlotSet group = new SlotSet(0);
    private int cellsLeft;

    Places(Units units, Terrain terrain, Navigator navigator, Walks walks) {
        this.units = units;
        this.terrain = terrain;
        this.navigator = navigator;
        this.walks = walks;
        flooded = new CellSet(terrain.width(), terrain.height());
        taken = new CellSet(terrain.width(), terrain.height());
    }

    /** How far apart units of a radius stand: with a little air between them, in quarters of a cell. */
    static int spacing(int radius) {
        return Math.max(2, (2 * radius + QUARTER / 2) / QUARTER + 1) * QUARTER;
    }

    /** The group's own members are about to leave, so they hold no ground. */
    void beginOrder(SlotSet members) {
        group = members;
        taken.clear();
        cellsLeft = MAX_CELLS;
    }

    /** Up to so many places for units of this one's size and side. There are fewer if the room or the cells run out. */
    long[] around(long anchor, int slot, int count) {
        int spacing = spacing(units.radius[slot]);
        long origin = count == 1 ? anchor : Point.centreOfCell(anchor);
        LongList found = new LongList();
        LongList visited = new LongList();
        frontier.clear();
        beginFlood(slot, Fixed.cell(Point.x(anchor)), Fixed.cell(Point.y(anchor)), visited);
        for (; found.size() < count && !frontier.isEmpty() && cellsLeft > 0; cellsLeft--) {
            long entry = frontier.removeLeast();
            int cellX = (int) entry % terrain.width();
            int cellY = (int) entry / terrain.width();
            for (int y = firstIn(cellY, Point.y(origin), spacing); Fixed.cell(y) == cellY; y += spacing) {
                for (int x = firstIn(cellX, Point.x(origin), spacing); Fixed.cell(x) == cellX; x += spacing) {
                    if (found.size() < count && !isTaken(x, y, units.radius[slot]) && isFree(slot, x, y)) {
                        found.add(Point.of(x, y));
                    }
                }
            }
            spread(slot, cellX, cellY, (int) (entry >> 32), visited);
        }
        for (long cell : visited.toArray()) {
            flooded.set(Fixed.cell(Point.x(cell)), Fixed.cell(Point.y(cell)), false);
        }
        long[] places = found.toArray();
        for (long place : places) {
            take(Point.x(place), Point.y(place), units.radius[slot]);
        }
        return places;
    }

    /** Whether a unit could stand at a point, clear of walls and of friends that will not make room. */
    boolean isFree(int slot, int x, int y) {
        int clearance = Walls.clearance(units.radius[slot]);
        return navigator.fits(slot, x - clearance, y - clearance)
                && navigator.fits(slot, x + clearance, y - clearance)
                && navigator.fits(slot, x - clearance, y + clearance)
                && navigator.fits(slot, x + clearance, y + clearance)
                && !isHeld(slot, x, y);
    }

    private boolean isOpen(int slot, int cellX, int cellY) {
        return navigator.fits(slot, Fixed.centre(cellX), Fixed.centre(cellY));
    }

    /** A large unit may have no room at its goal, but only beside it. */
    private void beginFlood(int slot, int cellX, int cellY, LongList visited) {
        int around = isOpen(slot, cellX, cellY) ? 0 : Fixed.cell(units.radius[slot]) + 1;
        for (int y = cellY - around; y <= cellY + around; y++) {
            for (int x = cellX - around; x <= cellX + around; x++) {
                if (isOpen(slot, x, y)
                        && navigator.connected(slot, units.x[slot], units.y[slot], Fixed.centre(x), Fixed.centre(y))) {
                    reach(x, y, STRAIGHT * (Math.abs(x - cellX) + Math.abs(y - cellY)), visited);
                }
            }
        }
    }

    private void spread(int slot, int cellX, int cellY, int distance, LongList visited) {
        for (int y = cellY - 1; y <= cellY + 1; y++) {
            for (int x = cellX - 1; x <= cellX + 1; x++) {
                if (terrain.contains(x, y)
                        && !flooded.covers(Fixed.centre(x), Fixed.centre(y))
                        && isOpen(slot, x, y)
                        && isOpen(slot, x, cellY)
                        && isOpen(slot, cellX, y)) {
                    reach(x, y, distance + (x == cellX || y == cellY ? STRAIGHT : DIAGONAL), visited);
                }
            }
        }
    }

    private void reach(int cellX, int cellY, int distance, LongList visited) {
        flooded.set(cellX, cellY, true);
        visited.add(Point.ofCell(cellX, cellY));
        frontier.add((long) distance << 32 | (cellY * terrain.width() + cellX));
    }

    /** Along one axis, the first point of the lattice that is in or beyond a cell. */
    private static int firstIn(int cell, int origin, int spacing) {
        int edge = cell << Fixed.BITS;
        return edge + Math.floorMod(origin - edge, spacing);
    }

    private boolean isTaken(int x, int y, int radius) {
        for (int cellY = Fixed.cell(y - radius); cellY <= Fixed.cell(y + radius); cellY++) {
            for (int cellX = Fixed.cell(x - radius); cellX <= Fixed.cell(x + radius); cellX++) {
                if (terrain.contains(cellX, cellY) && taken.covers(Fixed.centre(cellX), Fixed.centre(cellY))) {
                    return true;
                }
            }
        }
        return false;
    }

    private void take(int x, int y, int radius) {
        int left = Fixed.cell(x - radius);
        long run = (2L << (Fixed.cell(x + radius) - left)) - 1;
        for (int cellY = Fixed.cell(y - radius); cellY <= Fixed.cell(y + radius); cellY++) {
            taken.addRun(left, cellY, run);
        }
    }

    private boolean isHeld(int slot, int x, int y) {
        SpatialHash hash = units.hash;
        int reach = units.radius[slot] + units.largestRadius();
        for (int row = hash.row(y - reach); row <= hash.row(y + reach); row++) {
            for (int column = hash.column(x - reach); column <= hash.column(x + reach); column++) {
                int other = hash.first(hash.bucket(column, row));
                for (int i = 0; other >= 0 && i < MAX_CANDIDATES; i++, other = hash.next(other)) {
                    if (Fixed.squared(x - units.x[other], y - units.y[other])
                                    < Fixed.squared(units.radius[slot] + units.radius[other])
                            && units.side[other] == units.side[slot]
                            && !group.has(other)
                            && walks.standsFirm(other, slot, units)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
