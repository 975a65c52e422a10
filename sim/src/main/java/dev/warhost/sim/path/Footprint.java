package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.SlotSet;

/**
 * Turns a large unit into a point. The unit takes up a square of whole cells, and on its {@link #shrink shrunken} map each
 * cell stands for one place of that square. A way for a point there is a way for the whole square here.
 *
 * @param span the square's side, in cells
 */
record Footprint(int span) {
    static final int MAX_SPAN = 8;

    /** The side of the smallest square that holds a unit, but no larger than the map. */
    static int spanOf(int radius, Terrain terrain) {
        int span = Math.max(1, Fixed.cell(2 * radius + Fixed.CELL - 1));
        return Math.min(span, Math.min(terrain.width(), terrain.height()));
    }

    /** Where a unit that stands at a point is on the shrunken map. */
    long fromMap(long point) {
        return Point.of(Point.x(point) - shift(), Point.y(point) - shift());
    }

    long toMap(long point) {
        return Point.of(Point.x(point) + shift(), Point.y(point) + shift());
    }

    /** Whether the square with this top left cell is open. */
    boolean fits(Chart cells, int left, int top) {
        for (int y = top; y < top + span; y++) {
            for (int x = left; x < left + span; x++) {
                if (!cells.walkable(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * A cell is a wall if its square holds one, and a doorway if its square holds anything that can change. Otherwise it
     * has the ground of the square's middle.
     */
    Terrain shrink(Patches patches) {
        Terrain map = patches.terrain();
        SlotSet floored = squaresWhere(map, (x, y) -> patches.under(x, y) != Patches.NONE);
        SlotSet steady = squaresWhere(map, (x, y) -> {
            int patch = patches.under(x, y);
            return patch != Patches.NONE && !patches.canChange(patch);
        });
        int wall = map.grounds().stream().map(Ground::walkable).toList().indexOf(false);
        int width = map.width() - span + 1;
        byte[] cells = new byte[width * (map.height() - span + 1)];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] =
                    (byte) (floored.has(cell) ? map.groundAt(cell % width + span / 2, cell / width + span / 2) : wall);
        }
        Terrain shrunken = new Terrain(width, cells.length / width, map.grounds(), cells);
        for (int cell = floored.first(); cell >= 0; cell = floored.after(cell)) {
            if (!steady.has(cell)) {
                shrunken.addDoorway(cell % width, cell / width);
            }
        }
        return shrunken;
    }

    /** The cells of the shrunken map in whose square all cells pass. */
    private SlotSet squaresWhere(Terrain map, Terrain.CellTest test) {
        int width = map.width() - span + 1;
        SlotSet squares = new SlotSet(width * map.height());
        int[] rowsPassed = new int[width];
        for (int y = 0; y < map.height(); y++) {
            int run = 0;
            for (int x = 0; x < map.width(); x++) {
                run = test.holdsAt(x, y) ? run + 1 : 0;
                int left = x - span + 1;
                if (left >= 0) {
                    rowsPassed[left] = run >= span ? rowsPassed[left] + 1 : 0;
                    if (rowsPassed[left] >= span) {
                        squares.add((y - span + 1) * width + left);
                    }
                }
            }
        }
        return squares;
    }

    private int shift() {
        return (span - 1) * Fixed.HALF;
    }
}
