package dev.warhost.sim.movement;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;

/**
 * Finds a way round units that will not make room. The pathfinder knows only terrain, and separation slides past one
 * unit but wedges between two.
 *
 * <p>It lays a grid of half cells over the 6 cells round the walker, closes the points that are in a wall or a firm
 * unit, and floods it. The way leads to the open point nearest to where the walker is heading, so a barrier wider than
 * the grid defeats it.
 */
final class Detours {
    /** Walkers beyond this many in one tick wait for the next. */
    static final int MAX_PER_TICK = 16;

    private static final int STEP = Fixed.HALF;
    private static final int REACH = 12;
    private static final int SIDE = 2 * REACH + 1;
    private static final int WALL_CLEARANCE = Fixed.CELL / 4;
    private static final int MAX_CANDIDATES = 1024;
    private static final int[] NEIGHBOURS = {-1, 1, -SIDE, SIDE};
    private static final int BITS_PER_LEG = 10;
    private static final int MAX_LEGS = Long.SIZE / BITS_PER_LEG;
    private static final int CLOSED = -2;
    private static final int UNREACHED = -1;

    private final Units units;
    private final Terrain terrain;
    private final Navigator navigator;
    private final Fog fog;
    private final Walks walks;
    private final Counters counters;

    private final Columns columns;

    /** The corner of each unit's grid, and the points on it that its remaining legs end at, next one lowest. */
    private final long[] corners;

    private final long[] legs;

    /** For each point, the one that it was reached from. The starts were reached from themselves. */
    private final int[] from = new int[SIDE * SIDE];

    private final int[] queue = new int[SIDE * SIDE];
    private int left;
    private int top;
    private int searchesLeft;

    Detours(Units units, Terrain terrain, Navigator navigator, Fog fog, Walks walks, Counters counters) {
        this.units = units;
        this.terrain = terrain;
        this.navigator = navigator;
        this.fog = fog;
        this.walks = walks;
        this.counters = counters;
        columns = new Columns(units.capacity());
        corners = columns.longs("corners");
        legs = columns.longs("legs");
    }

    void beginTick() {
        searchesLeft = MAX_PER_TICK;
    }

    boolean areSpent() {
        return searchesLeft == 0;
    }

    boolean isOnOne(int slot) {
        return legs[slot] != 0; // Point 0 is on the rim, which is closed.
    }

    /** Where the present leg of a unit's detour ends. */
    long waypoint(int slot) {
        int point = (int) legs[slot] & ((1 << BITS_PER_LEG) - 1);
        return Point.of(Point.x(corners[slot]) + point % SIDE * STEP, Point.y(corners[slot]) + point / SIDE * STEP);
    }

    void advance(int slot) {
        legs[slot] >>>= BITS_PER_LEG;
    }

    void cancel(int slot) {
        legs[slot] = 0;
    }

    /** Looks for a way that gets nearer to a point, while searches are not spent. Returns false, having changed nothing, if it finds none. */
    boolean plan(int slot, long heading) {
        searchesLeft--;
        counters.detours++;
        left = (Math.floorDiv(units.x[slot] + STEP / 2, STEP) - REACH) * STEP;
        top = (Math.floorDiv(units.y[slot] + STEP / 2, STEP) - REACH) * STEP;
        closeWalls(slot);
        closeFirmUnits(slot);

        int end = floodTowards(slot, heading);
        if (end == UNREACHED) {
            return false;
        }
        corners[slot] = Point.of(left, top);
        legs[slot] = legsTo(end);
        return true;
    }

    void traverse(StateSink sink) {
        if (sink.derivedSection("detours")) {
            columns.traverse(sink);
        }
    }

    /** Pulls the flood's way tight, from its start on. A way of too many legs is cut short. */
    private long legsTo(int end) {
        int at = end;
        while (from[at] != at) {
            at = from[at];
        }
        long packed = 0;
        for (int leg = 0; leg < MAX_LEGS && (leg == 0 || at != end); leg++) {
            int next = end;
            while (!isClear(at, next)) {
                next = from[next];
            }
            packed |= (long) next << (leg * BITS_PER_LEG);
            at = next;
        }
        return packed;
    }

    private void closeWalls(int slot) {
        boolean large = Walls.isLarge(units.radius[slot]);
        for (int point = 0; point < from.length; point++) {
            boolean onRim =
                    point < SIDE || point >= from.length - SIDE || point % SIDE == 0 || point % SIDE == SIDE - 1;
            boolean open =
                    !onRim && isRoomy(x(point), y(point)) && (!large || navigator.fits(slot, x(point), y(point)));
            from[point] = open ? UNREACHED : CLOSED;
        }
    }

    private boolean isRoomy(int x, int y) {
        int west = Fixed.cell(x - WALL_CLEARANCE);
        int east = Fixed.cell(x + WALL_CLEARANCE);
        int north = Fixed.cell(y - WALL_CLEARANCE);
        int south = Fixed.cell(y + WALL_CLEARANCE);
        return terrain.walkable(west, north)
                && terrain.walkable(east, north)
                && terrain.walkable(west, south)
                && terrain.walkable(east, south);
    }

    private void closeFirmUnits(int slot) {
        SpatialHash hash = units.hash;
        int margin = units.radius[slot] + units.largestRadius();
        int candidates = 0;
        for (int row = hash.row(top - margin); row <= hash.row(top + SIDE * STEP + margin); row++) {
            for (int column = hash.column(left - margin);
                    column <= hash.column(left + SIDE * STEP + margin);
                    column++) {
                for (int other = hash.first(hash.bucket(column, row));
                        other >= 0 && candidates++ < MAX_CANDIDATES;
                        other = hash.next(other)) {
                    if (units.radius[other] > 0 && walks.standsFirm(other, slot, units) && isKnown(other, slot)) {
                        closeDisc(units.x[other], units.y[other], units.radius[other] + units.radius[slot]);
                    }
                }
            }
        }
    }

    /** To go round a hidden enemy would give it away. */
    private boolean isKnown(int other, int slot) {
        return fog.seesUnit(units.side[slot], other);
    }

    private void closeDisc(int x, int y, int radius) {
        int lastColumn = Math.min(SIDE - 1, Math.floorDiv(x + radius - left, STEP));
        int lastRow = Math.min(SIDE - 1, Math.floorDiv(y + radius - top, STEP));
        for (int row = Math.max(0, (y - radius - top) / STEP); row <= lastRow; row++) {
            for (int column = Math.max(0, (x - radius - left) / STEP); column <= lastColumn; column++) {
                if (Fixed.squared(left + column * STEP - x, top + row * STEP - y) < Fixed.squared(radius)) {
                    from[row * SIDE + column] = CLOSED;
                }
            }
        }
    }

    /** Returns the reached point nearest to the heading, if that is a step nearer than the walker is. */
    private int floodTowards(int slot, long heading) {
        int count = 0;
        for (int i = 0; i < 9; i++) {
            int point = (REACH - 1 + i / 3) * SIDE + REACH - 1 + i % 3;
            if (from[point] == UNREACHED && terrain.walkableLine(units.x[slot], units.y[slot], x(point), y(point))) {
                from[point] = point;
                queue[count++] = point;
            }
        }
        int best = UNREACHED;
        int distance = units.distanceTo(slot, heading);
        long bestSquared = Fixed.squared(Math.max(0, distance - STEP));
        for (int i = 0; i < count; i++) {
            int point = queue[i];
            long squared = Fixed.squared(Point.x(heading) - x(point), Point.y(heading) - y(point));
            if (squared < bestSquared) {
                best = point;
                bestSquared = squared;
            }
            for (int offset : NEIGHBOURS) {
                if (from[point + offset] == UNREACHED) {
                    from[point + offset] = point;
                    queue[count++] = point + offset;
                }
            }
        }
        return best;
    }

    private boolean isClear(int start, int end) {
        int across = end % SIDE - start % SIDE;
        int down = end / SIDE - start / SIDE;
        int samples = 2 * Math.max(Math.abs(across), Math.abs(down));
        for (int i = 1; i < samples; i++) {
            int column = Math.floorDiv(2 * across * i + samples, 2 * samples);
            int row = Math.floorDiv(2 * down * i + samples, 2 * samples);
            if (from[start + row * SIDE + column] == CLOSED) {
                return false;
            }
        }
        return true;
    }

    private int x(int point) {
        return left + point % SIDE * STEP;
    }

    private int y(int point) {
        return top + point / SIDE * STEP;
    }
}
