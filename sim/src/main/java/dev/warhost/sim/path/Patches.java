package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.SlotSet;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The walkable ground, cut into rectangles of one cost, and which of them share an edge.
 *
 * <p>A straight line inside a patch meets nothing, so a search can cross hundreds of cells in one step. No patch
 * leaves its square sector of the map, which bounds both its neighbours and the error of treating it as one place.
 *
 * <p>A cell that a prop blocks, or a door may, is a patch of its own, linked like any other. Whether it is open is for a
 * {@link Chart} to say, so no patch is ever cut again, and all sides share them.
 */
final class Patches {
    static final int NONE = -1;
    static final int SECTOR_BITS = 4;
    static final int SECTOR = 1 << SECTOR_BITS;

    /** An error in where a patch is crossed is multiplied by its cost, so slow ground is cut finer. */
    private static final int SLOW_SIDE = 4;

    private static final int CHANGEABLE = -2;

    private final Terrain terrain;
    private final int sectorsAcross;
    private final int[] firstInSector;
    /** For each cell of walkable ground, its patch, counted from its sector's first. */
    private final byte[] patchInSector;
    /** Left, top, right and bottom, in cells, 16 bits each. Right and bottom are just outside. */
    private final long[] bounds;

    private final short[] costs;
    private final int[] firstLink;
    private final int[] links;
    private final BitSet changeable = new BitSet();
    private final SlotSet floor;
    private final int cheapestCost;
    private final boolean evenCost;
    private final boolean featureless;

    Patches(Terrain terrain) {
        this.terrain = terrain;
        sectorsAcross = (terrain.width() + SECTOR - 1) >> SECTOR_BITS;
        firstInSector = new int[sectorsAcross * ((terrain.height() + SECTOR - 1) >> SECTOR_BITS) + 1];
        patchInSector = new byte[terrain.width() * terrain.height()];
        floor = new SlotSet(patchInSector.length);
        bounds = cutSectors();

        costs = new short[bounds.length];
        int cheapest = Ground.MAX_COST;
        int dearest = 0;
        int area = 0;
        for (int patch = 0; patch < count(); patch++) {
            costs[patch] = (short) terrain.costPercent(left(patch), top(patch));
            cheapest = Math.min(cheapest, costs[patch]);
            dearest = Math.max(dearest, costs[patch]);
            area += (right(patch) - left(patch)) * (bottom(patch) - top(patch));
        }
        cheapestCost = cheapest;
        evenCost = cheapest == dearest;
        featureless = evenCost && changeable.isEmpty() && area == patchInSector.length;

        firstLink = new int[bounds.length + 1];
        links = linkNeighbours();
    }

    int count() {
        return bounds.length;
    }

    /** For its size and its costs. Its obstacles are those of no side in particular. */
    Terrain terrain() {
        return terrain;
    }

    /** The patch of a cell, open or closed, or {@link #NONE} in a wall or off the map. */
    int under(int cellX, int cellY) {
        return hasFloor(cellX, cellY) ? holding(cellX, cellY) : NONE;
    }

    int under(long point) {
        return under(Fixed.cell(Point.x(point)), Fixed.cell(Point.y(point)));
    }

    /** The cells that are in a patch, each as {@code y * width + x}. */
    SlotSet floor() {
        return floor;
    }

    /** Whether it is a single cell that can open or close. */
    boolean canChange(int patch) {
        return changeable.get(patch);
    }

    boolean anyCanChange() {
        return !changeable.isEmpty();
    }

    /** Patches are numbered sector by sector, so a sector's end where those of {@code sectorX + 1} begin. */
    int firstIn(int sectorX, int sectorY) {
        return firstInSector[sector(sectorX, sectorY)];
    }

    int sector(int sectorX, int sectorY) {
        return sectorY * sectorsAcross + sectorX;
    }

    int sectors() {
        return firstInSector.length - 1;
    }

    int left(int patch) {
        return (char) (bounds[patch] >> 48);
    }

    int top(int patch) {
        return (char) (bounds[patch] >> 32);
    }

    int right(int patch) {
        return (char) (bounds[patch] >> 16);
    }

    int bottom(int patch) {
        return (char) bounds[patch];
    }

    int costPercent(int patch) {
        return costs[patch];
    }

    /** A patch's links end where those of {@code patch + 1} begin. */
    int firstLink(int patch) {
        return firstLink[patch];
    }

    int neighbour(int link) {
        return links[link];
    }

    int cheapestCost() {
        return cheapestCost;
    }

    /** Whether all walkable ground costs the same. */
    boolean evenCost() {
        return evenCost;
    }

    /** Whether the map has one cost and no wall, so that every straight line is the best way. */
    boolean featureless() {
        return featureless;
    }

    /** The point nearest to {@code point} that is in the patch and clear of its edges. */
    long pullInside(int patch, long point) {
        return Geometry.pullInside(point, left(patch), top(patch), right(patch), bottom(patch));
    }

    /** The patch of a cell that has one. */
    int holding(int cellX, int cellY) {
        return firstIn(cellX >> SECTOR_BITS, cellY >> SECTOR_BITS)
                + Byte.toUnsignedInt(patchInSector[cellY * terrain.width() + cellX]);
    }

    /** Whether the cell is in a patch, be it closed. */
    private boolean hasFloor(int cellX, int cellY) {
        return terrain.contains(cellX, cellY) && terrain.ground(cellX, cellY).walkable();
    }

    /** The cell's cost, or else {@link #CHANGEABLE} or {@link #NONE}. */
    private int goingAt(int cellX, int cellY) {
        if (!hasFloor(cellX, cellY)) {
            return NONE;
        }
        boolean steady = terrain.walkable(cellX, cellY) && !terrain.isDoorway(cellX, cellY);
        return steady ? terrain.costPercent(cellX, cellY) : CHANGEABLE;
    }

    private long[] cutSectors() {
        LongList found = new LongList();
        int[] uncut = new int[SECTOR * SECTOR];
        for (int sector = 0; sector < firstInSector.length - 1; sector++) {
            int originX = (sector % sectorsAcross) << SECTOR_BITS;
            int originY = (sector / sectorsAcross) << SECTOR_BITS;
            for (int i = 0; i < uncut.length; i++) {
                uncut[i] = goingAt(originX + i % SECTOR, originY + i / SECTOR);
            }
            for (int i = 0; i < uncut.length; i++) {
                if (uncut[i] != NONE) {
                    changeable.set(found.size(), uncut[i] == CHANGEABLE);
                    int number = found.size() - firstInSector[sector];
                    found.add(cutPatch(uncut, originX + i % SECTOR, originY + i / SECTOR, number));
                }
            }
            firstInSector[sector + 1] = found.size();
        }
        return found.toArray();
    }

    /** Takes the largest rectangle of one cost with this top left cell out of a sector's {@code uncut} costs. */
    private long cutPatch(int[] uncut, int left, int top, int number) {
        int corner = top % SECTOR * SECTOR + left % SECTOR;
        int cost = uncut[corner];
        int maxSide = cost == CHANGEABLE ? 1 : cost > Ground.BASE_COST ? SLOW_SIDE : SECTOR;
        int maxHeight = Math.min(maxSide, SECTOR - top % SECTOR);
        int maxWidth = Math.min(maxSide, SECTOR - left % SECTOR);
        int width = 0;
        int height = 0;
        for (int row = 0; row < maxHeight && maxWidth > 0; row++) {
            int run = 0;
            while (run < maxWidth && uncut[corner + row * SECTOR + run] == cost) {
                run++;
            }
            maxWidth = run;
            if (run * (row + 1) > width * height) {
                width = run;
                height = row + 1;
            }
        }
        for (int row = 0; row < height; row++) {
            Arrays.fill(uncut, corner + row * SECTOR, corner + row * SECTOR + width, NONE);
            int cell = (top + row) * terrain.width() + left;
            for (int end = cell + width; cell < end; cell++) {
                patchInSector[cell] = (byte) number;
                floor.add(cell);
            }
        }
        return (long) left << 48 | (long) top << 32 | (long) (left + width) << 16 | (top + height);
    }

    private int[] linkNeighbours() {
        IntList found = new IntList();
        for (int patch = 0; patch < count(); patch++) {
            linkRow(found, top(patch) - 1, left(patch), right(patch));
            linkRow(found, bottom(patch), left(patch), right(patch));
            linkColumn(found, left(patch) - 1, top(patch), bottom(patch));
            linkColumn(found, right(patch), top(patch), bottom(patch));
            firstLink[patch + 1] = found.size();
        }
        return found.toArray();
    }

    private void linkRow(IntList found, int y, int fromX, int endX) {
        for (int x = fromX; x < endX; x++) {
            int neighbour = under(x, y);
            if (neighbour != NONE && (x == fromX || x == left(neighbour))) {
                found.add(neighbour);
            }
        }
    }

    private void linkColumn(IntList found, int x, int fromY, int endY) {
        for (int y = fromY; y < endY; y++) {
            int neighbour = under(x, y);
            if (neighbour != NONE && (y == fromY || y == top(neighbour))) {
                found.add(neighbour);
            }
        }
    }
}
