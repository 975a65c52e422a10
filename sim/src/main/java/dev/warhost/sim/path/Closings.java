package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.StateSink;

/** Counts the cells that have closed, and knows for each sector when one last did, so that most legs need no second look. */
final class Closings {
    /** A leg that spans more sectors than this is quicker walked than looked up. */
    private static final int MAX_SECTORS = 64;

    private final Terrain terrain;
    private final int sectorsAcross;
    private final IntList touchedSectors = new IntList();
    private final Parcel parcel = new Parcel();
    private int[] lastInSector = {};
    private int count;

    Closings(Terrain terrain) {
        this.terrain = terrain;
        sectorsAcross = column(terrain.width()) + 1;
    }

    int count() {
        return count;
    }

    void add(int cellX, int cellY) {
        note(row(cellY) * sectorsAcross + column(cellX), count + 1);
    }

    /** Whether a cell on or beside a leg may have closed since the count was {@code known}, which it no longer is. */
    boolean mayTouch(long from, long to, int known) {
        int left = column(Fixed.cell(Math.min(Point.x(from), Point.x(to))) - 1);
        int right = column(Fixed.cell(Math.max(Point.x(from), Point.x(to))) + 1);
        int top = row(Fixed.cell(Math.min(Point.y(from), Point.y(to))) - 1);
        int bottom = row(Fixed.cell(Math.max(Point.y(from), Point.y(to))) + 1);
        if ((right - left + 1) * (bottom - top + 1) > MAX_SECTORS) {
            return true;
        }
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                if (lastInSector[row * sectorsAcross + column] > known) {
                    return true;
                }
            }
        }
        return false;
    }

    void traverse(StateSink sink) {
        parcel.traverse("closings", sink, this::pack, this::unpack);
    }

    private void pack(Parcel into) {
        for (int i = 0; i < touchedSectors.size(); i++) {
            into.put(touchedSectors.get(i));
            into.put(lastInSector[touchedSectors.get(i)]);
        }
    }

    private void unpack(Parcel from) {
        count = 0;
        touchedSectors.clear();
        while (from.hasMore()) {
            note(from.takeInt(), from.takeInt());
        }
    }

    private void note(int sector, int closing) {
        if (count == 0) {
            lastInSector = new int[sectorsAcross * (row(terrain.height()) + 1)];
        }
        if (lastInSector[sector] == 0) {
            touchedSectors.add(sector);
        }
        lastInSector[sector] = closing;
        count = Math.max(count, closing);
    }

    private int column(int cellX) {
        return Geometry.clamp(cellX, 0, terrain.width() - 1) >> Patches.SECTOR_BITS;
    }

    private int row(int cellY) {
        return Geometry.clamp(cellY, 0, terrain.height() - 1) >> Patches.SECTOR_BITS;
    }
}
