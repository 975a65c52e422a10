package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Mix;
import java.util.Arrays;

/** Finds where a region comes nearest to a cell outside it. A group that is sent there pays for one look. */
final class Shores {
    private static final int MEMO_SIZE = 1024;
    private static final long NO_QUESTION = -1;
    private static final int NO_REGION = -1;

    private final Patches patches;
    private final Regions regions;
    private final Work work;

    // Recent answers. A hit gives what a miss would, so this is not state.
    private long[] questions = {};
    private int[] answers = {};

    /** A region that each sector is known to have no patch of. So a large island is looked through once, and not for each cell of it. */
    private int[] lacking = {};

    private boolean memoIsValid;

    Shores(Patches patches, Regions regions, Work work) {
        this.patches = patches;
        this.regions = regions;
        this.work = work;
    }

    /** To be called whenever a patch opens or closes. */
    void forget() {
        memoIsValid = false;
    }

    /** The point of a region that is nearest to another, which may be off the map. */
    long nearest(int region, long point) {
        if (answers.length == 0) {
            questions = new long[MEMO_SIZE];
            answers = new int[MEMO_SIZE];
            lacking = new int[patches.sectors()];
        }
        if (!memoIsValid) {
            Arrays.fill(questions, NO_QUESTION);
            Arrays.fill(lacking, NO_REGION);
            memoIsValid = true;
        }
        Terrain terrain = patches.terrain();
        int cellX = Geometry.clamp(Fixed.cell(Point.x(point)), 0, terrain.width() - 1);
        int cellY = Geometry.clamp(Fixed.cell(Point.y(point)), 0, terrain.height() - 1);
        long question = (long) region << 32 | (cellY * terrain.width() + cellX);
        int entry = (int) Mix.mix(0, question) & (MEMO_SIZE - 1);
        if (questions[entry] != question) {
            questions[entry] = question;
            answers[entry] = nearestPatch(region, cellX, cellY);
        }
        return patches.pullInside(answers[entry], point);
    }

    /** Looks in a square round the cell, which doubles until nothing outside it could be nearer. */
    private int nearestPatch(int region, int cellX, int cellY) {
        long extent = regions.extent(region);
        int nearest = Patches.NONE;
        long least = Long.MAX_VALUE;
        for (int reach = 2; least > Fixed.squared(reach / 2); reach *= 2) {
            int fromColumn = Math.max(Extent.firstColumn(extent), (cellX - reach) >> Patches.SECTOR_BITS);
            int toColumn = Math.min(Extent.lastColumn(extent), (cellX + reach) >> Patches.SECTOR_BITS);
            int fromRow = Math.max(Extent.firstRow(extent), (cellY - reach) >> Patches.SECTOR_BITS);
            int toRow = Math.min(Extent.lastRow(extent), (cellY + reach) >> Patches.SECTOR_BITS);
            for (int row = fromRow; row <= toRow; row++) {
                for (int column = fromColumn; column <= toColumn; column++) {
                    int patch = squaredGap(column, row, cellX, cellY) < least
                            ? nearestIn(column, row, region, cellX, cellY)
                            : Patches.NONE;
                    if (patch != Patches.NONE && squaredGap(patch, cellX, cellY) < least) {
                        least = squaredGap(patch, cellX, cellY);
                        nearest = patch;
                    }
                }
            }
        }
        return nearest;
    }

    private int nearestIn(int column, int row, int region, int cellX, int cellY) {
        if (lacking[patches.sector(column, row)] == region) {
            return Patches.NONE;
        }
        int first = patches.firstIn(column, row);
        int end = patches.firstIn(column + 1, row);
        work.chargeUpkeep(end - first);
        int nearest = Patches.NONE;
        long least = Long.MAX_VALUE;
        for (int patch = first; patch < end; patch++) {
            if (regions.of(patch) == region && squaredGap(patch, cellX, cellY) < least) {
                least = squaredGap(patch, cellX, cellY);
                nearest = patch;
            }
        }
        if (nearest == Patches.NONE) {
            lacking[patches.sector(column, row)] = region;
        }
        return nearest;
    }

    private static long squaredGap(int column, int row, int cellX, int cellY) {
        int left = column << Patches.SECTOR_BITS;
        int top = row << Patches.SECTOR_BITS;
        return Fixed.squared(
                cellX - Geometry.clamp(cellX, left, left + Patches.SECTOR - 1),
                cellY - Geometry.clamp(cellY, top, top + Patches.SECTOR - 1));
    }

    private long squaredGap(int patch, int cellX, int cellY) {
        return Fixed.squared(
                cellX - Geometry.clamp(cellX, patches.left(patch), patches.right(patch) - 1),
                cellY - Geometry.clamp(cellY, patches.top(patch), patches.bottom(patch) - 1));
    }
}
