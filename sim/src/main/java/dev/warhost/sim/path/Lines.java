package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;

/**
 * Judges straight walks, cell by cell. A walk is <em>straight</em> if it meets no wall, scrapes no wall's corner, and
 * crosses no ground that is slower than at both of its ends. It may run close along a flat wall, because crowds push
 * units there.
 */
final class Lines {
    static final long BLOCKED = Long.MAX_VALUE;

    /** Less than the clearance of waypoints, so that a unit a little off its leg is still on a straight one. */
    private static final int SCRAPE = Fixed.CELL * 3 / 10;

    /** A detour that could save no more than this is not worth looking for. */
    private static final long NEGLIGIBLE_COST = (long) Fixed.HALF * Ground.BASE_COST;

    private final Chart chart;
    private final Terrain terrain;
    private final Patches patches;
    private int cellsWalked;

    Lines(Chart chart) {
        this.chart = chart;
        patches = chart.patches();
        terrain = patches.terrain();
    }

    /** The work that the last question took. */
    int cellsWalked() {
        return cellsWalked;
    }

    boolean straight(long from, long to) {
        return cost(from, to) != BLOCKED;
    }

    /** Whether the walk is straight, and no other way could be much cheaper. */
    boolean unbeatable(long from, long to) {
        long floor = Geometry.cost(from, to, patches.cheapestCost());
        return cost(from, to) <= floor + floor / 32 + NEGLIGIBLE_COST;
    }

    /** The cost of a straight walk, as {@link Geometry#cost} counts it, or {@link #BLOCKED}. */
    long cost(long from, long to) {
        cellsWalked = 1;
        if (!chart.walkable(from) || !chart.walkable(to)) {
            return BLOCKED;
        }
        return patches.featureless() ? Geometry.cost(from, to, patches.cheapestCost()) : walk(from, to);
    }

    private long walk(long from, long to) {
        int fromX = Point.x(from);
        int fromY = Point.y(from);
        int toX = Point.x(to);
        int toY = Point.y(to);
        int x = Fixed.cell(fromX);
        int y = Fixed.cell(fromY);
        int endX = Fixed.cell(toX);
        int endY = Fixed.cell(toY);
        int stepX = toX > fromX ? 1 : -1;
        int stepY = toY > fromY ? 1 : -1;
        long spanX = Math.abs(toX - fromX);
        long spanY = Math.abs(toY - fromY);
        long length = Fixed.length(toX - fromX, toY - fromY);
        long scrape = length * SCRAPE;
        // The distance, times the length, from the line to the cell's corner ahead. Its sign tells the edge to leave
        // by.
        long lead = toEdge(fromX, x, stepX) * spanY - toEdge(fromY, y, stepY) * spanX;

        int ground = terrain.costPercent(x, y);
        int slowest = Math.max(ground, terrain.costPercent(endX, endY));
        long cost = length * ground;
        while (x != endX || y != endY) {
            cellsWalked++;
            boolean sideways = y == endY || (x != endX && lead < 0);
            int nextX = sideways ? x + stepX : x;
            int nextY = sideways ? y : y + stepY;
            long nextLead = sideways ? lead + (spanY << Fixed.BITS) : lead - (spanX << Fixed.BITS);
            // The edge being crossed ends in the corner ahead, and in one behind.
            long leadBehind = sideways ? lead + (spanX << Fixed.BITS) : lead - (spanY << Fixed.BITS);
            int asideX = sideways ? 0 : stepX;
            int asideY = sideways ? stepY : 0;
            if (!chart.walkable(nextX, nextY)
                    || (Math.abs(lead) < scrape && scrapes(from, to, x, y, nextX, nextY, asideX, asideY))
                    || (Math.abs(leadBehind) < scrape && scrapes(from, to, x, y, nextX, nextY, -asideX, -asideY))) {
                return BLOCKED;
            }
            int nextGround = terrain.costPercent(nextX, nextY);
            if (nextGround != ground) {
                if (nextGround > slowest) {
                    return BLOCKED;
                }
                long walked =
                        sideways ? length * toEdge(fromX, x, stepX) / spanX : length * toEdge(fromY, y, stepY) / spanY;
                cost += (length - walked) * (nextGround - ground);
                ground = nextGround;
            }
            x = nextX;
            y = nextY;
            lead = nextLead;
        }
        return cost;
    }

    /** Whether a wall begins or ends beside a step from one open cell to the next, and the walk goes past its corner. */
    private boolean scrapes(long from, long to, int x, int y, int nextX, int nextY, int asideX, int asideY) {
        if (chart.walkable(x + asideX, y + asideY) == chart.walkable(nextX + asideX, nextY + asideY)) {
            return false;
        }
        long corner = Point.of(Math.max(x, nextX + asideX) << Fixed.BITS, Math.max(y, nextY + asideY) << Fixed.BITS);
        return Geometry.ahead(from, corner, to) && Geometry.ahead(to, corner, from);
    }

    private static long toEdge(int position, int cell, int step) {
        return step > 0 ? ((cell + 1) << Fixed.BITS) - position : position - (cell << Fixed.BITS);
    }
}
