package dev.warhost.sim.space;

import java.util.BitSet;
import java.util.List;

/**
 * The map: one type of ground for each cell, and what stands in the way. Everything outside it is wall. Battles share a
 * scenario's, so only a {@link #copy} is ever changed.
 */
public final class Terrain {
    public static final int MAX_SIDE = 4096;
    public static final int MAX_CELLS = 2048 * 2048;
    public static final int MAX_GROUNDS = 64;

    // A cell's byte: the ground's index, and above it a bit for each way in which the cell is an obstacle.
    private static final int GROUND = MAX_GROUNDS - 1;
    private static final int UNWALKABLE = MAX_GROUNDS;
    private static final int OPAQUE = 2 * MAX_GROUNDS;

    private static final CellTest NOWHERE = (cellX, cellY) -> false;

    public interface CellTest {
        boolean holdsAt(int cellX, int cellY);
    }

    private final int width;
    private final int height;
    private final List<Ground> grounds;
    private final byte[] cells;
    private final int[] costs;

    private final boolean slow;
    private final BitSet doorways = new BitSet();

    /** The bits that any cell has had. A test for another need not fetch the cell. */
    private int bitsInUse;

    /** Copies {@code cells}: indexes into {@code grounds}, row by row. */
    public Terrain(int width, int height, List<Ground> grounds, byte[] cells) {
        if (cells.length != width * height || grounds.size() > MAX_GROUNDS) {
            throw new IllegalArgumentException("the cells and grounds do not fit the map");
        }
        this.width = width;
        this.height = height;
        this.grounds = List.copyOf(grounds);
        this.cells = cells.clone();
        costs = grounds.stream().mapToInt(Ground::costPercent).toArray();
        boolean anySlow = false;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                obstruct(x, y, false, false);
                anySlow |= costs[groundAt(x, y)] != Ground.BASE_COST;
            }
        }
        slow = anySlow;
    }

    private Terrain(Terrain original) {
        width = original.width;
        height = original.height;
        grounds = original.grounds;
        cells = original.cells.clone();
        costs = original.costs;
        slow = original.slow;
        bitsInUse = original.bitsInUse;
        doorways.or(original.doorways);
    }

    public static Terrain open(int width, int height) {
        return new Terrain(width, height, List.of(Ground.OPEN), new byte[width * height]);
    }

    public Terrain copy() {
        return new Terrain(this);
    }

    /** Says what the things that stand on a cell block, beyond what its ground does. */
    public void obstruct(int cellX, int cellY, boolean walking, boolean sight) {
        Ground ground = ground(cellX, cellY);
        int bits = (walking || !ground.walkable() ? UNWALKABLE : 0) | (sight || ground.blocksSight() ? OPAQUE : 0);
        cells[cellY * width + cellX] = (byte) (groundAt(cellX, cellY) | bits);
        bitsInUse |= bits;
    }

    /** Says that a cell may come to be obstructed. All such cells are named before anything is derived from the map. */
    public void addDoorway(int cellX, int cellY) {
        doorways.set(cellY * width + cellX);
        bitsInUse |= UNWALKABLE | OPAQUE;
    }

    /** Whether an obstacle can appear in a cell of the map. Anywhere else, obstacles only ever go. */
    public boolean isDoorway(int cellX, int cellY) {
        return doorways.get(cellY * width + cellX);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public List<Ground> grounds() {
        return grounds;
    }

    /** Whether walking is the same everywhere: nothing is in the way, and nothing slows. */
    public boolean isEvenGoing() {
        return !slow && (bitsInUse & UNWALKABLE) == 0;
    }

    public boolean contains(int cellX, int cellY) {
        return cellX >= 0 && cellY >= 0 && cellX < width && cellY < height;
    }

    /** The index into {@link #grounds} of a cell on the map. */
    public int groundAt(int cellX, int cellY) {
        return cells[cellY * width + cellX] & GROUND;
    }

    public Ground ground(int cellX, int cellY) {
        return grounds.get(groundAt(cellX, cellY));
    }

    public int costPercent(int cellX, int cellY) {
        return slow ? costs[groundAt(cellX, cellY)] : Ground.BASE_COST;
    }

    public boolean walkable(int cellX, int cellY) {
        return !has(UNWALKABLE, cellX, cellY);
    }

    public boolean blocksSight(int cellX, int cellY) {
        return has(OPAQUE, cellX, cellY);
    }

    /** Whether a point can slide from one position on the map to another, touching no wall and cutting no corner. */
    public boolean walkableLine(int fromX, int fromY, int toX, int toY) {
        return walkable(Fixed.cell(toX), Fixed.cell(toY)) && lineAvoids(UNWALKABLE, NOWHERE, fromX, fromY, toX, toY);
    }

    /** Whether no cell between two positions on the map blocks sight. The cells at the ends do not count. */
    public boolean sightLine(int fromX, int fromY, int toX, int toY) {
        return lineAvoids(OPAQUE, NOWHERE, fromX, fromY, toX, toY);
    }

    /** The same, with another opinion of which cells block it. */
    public boolean sightLine(int fromX, int fromY, int toX, int toY, CellTest blocks) {
        return lineAvoids(0, blocks, fromX, fromY, toX, toY);
    }

    private boolean lineAvoids(int bit, CellTest others, int fromX, int fromY, int toX, int toY) {
        if ((bitsInUse & bit) == 0 && others == NOWHERE) {
            return true;
        }
        int x = Fixed.cell(fromX);
        int y = Fixed.cell(fromY);
        int endX = Fixed.cell(toX);
        int endY = Fixed.cell(toY);
        int stepX = toX > fromX ? 1 : -1;
        int stepY = toY > fromY ? 1 : -1;
        long spanX = Math.abs(toX - fromX);
        long spanY = Math.abs(toY - fromY);
        long toEdgeX = stepX > 0 ? ((x + 1) << Fixed.BITS) - fromX : fromX - (x << Fixed.BITS);
        long toEdgeY = stepY > 0 ? ((y + 1) << Fixed.BITS) - fromY : fromY - (y << Fixed.BITS);
        // Negative while the line meets the next column before the next row.
        long lead = toEdgeX * spanY - toEdgeY * spanX;

        for (int steps = Math.abs(endX - x) + Math.abs(endY - y); steps > 1; steps--) {
            if (lead == 0 && x != endX && y != endY && (has(bit, x + stepX, y) || others.holdsAt(x + stepX, y))) {
                return false; // Exactly through a corner: both neighbours count, so the answer is symmetric.
            }
            if (y == endY || (x != endX && lead < 0)) {
                x += stepX;
                lead += spanY << Fixed.BITS;
            } else {
                y += stepY;
                lead -= spanX << Fixed.BITS;
            }
            if (has(bit, x, y) || others.holdsAt(x, y)) {
                return false;
            }
        }
        return true;
    }

    private boolean has(int bit, int cellX, int cellY) {
        return !contains(cellX, cellY) || ((bitsInUse & bit) != 0 && (cells[cellY * width + cellX] & bit) != 0);
    }
}
