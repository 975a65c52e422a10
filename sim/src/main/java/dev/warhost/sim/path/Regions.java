package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.Mix;
import java.util.Arrays;

/**
 * Labels the parts of the map that are cut off from each other, so that no search is spent on the unreachable. A closed
 * patch is a region of its own. Regions that come to touch are joined in a disjoint-set forest, so nothing is relabelled.
 */
final class Regions {
    static final int NONE = -1;

    private static final int MEMO_SIZE = 1024;

    private final Terrain terrain;
    private final Patches patches;
    private final int[] regionOfPatch;

    /** The region that each is now part of, or itself. The lowest number stands for all, whatever the order of joins. */
    private final IntList partOf = new IntList();

    // The sectors that each region spans, both ends included.
    private final IntList firstColumn = new IntList();
    private final IntList lastColumn = new IntList();
    private final IntList firstRow = new IntList();
    private final IntList lastRow = new IntList();

    // Recent answers of nearestPatch. A hit gives what a miss would, so this is not state.
    private long[] memoQuestions = {};
    private int[] memoAnswers = {};
    private boolean memoIsValid;

    Regions(Terrain terrain, Patches patches) {
        this.terrain = terrain;
        this.patches = patches;
        regionOfPatch = new int[patches.count()];
        Arrays.fill(regionOfPatch, NONE);
        IntList frontier = new IntList();
        for (int patch = 0; patch < patches.count(); patch++) {
            if (regionOfPatch[patch] == NONE) {
                labelFrom(patch, frontier);
            }
        }
    }

    int of(int patch) {
        if (patch == Patches.NONE) {
            return NONE;
        }
        int region = regionOfPatch[patch];
        while (partOf.get(region) != region) {
            partOf.set(region, partOf.get(partOf.get(region)));
            region = partOf.get(region);
        }
        return region;
    }

    void join(int region, int other) {
        int kept = Math.min(region, other);
        int lost = Math.max(region, other);
        partOf.set(lost, kept);
        firstColumn.set(kept, Math.min(firstColumn.get(kept), firstColumn.get(lost)));
        lastColumn.set(kept, Math.max(lastColumn.get(kept), lastColumn.get(lost)));
        firstRow.set(kept, Math.min(firstRow.get(kept), firstRow.get(lost)));
        lastRow.set(kept, Math.max(lastRow.get(kept), lastRow.get(lost)));
        memoIsValid = false;
    }

    boolean connected(long from, long to) {
        if (patches.featureless()) {
            return isOnMap(from) && isOnMap(to);
        }
        int region = of(patches.at(from));
        return region != NONE && region == of(patches.at(to));
    }

    private boolean isOnMap(long point) {
        return terrain.contains(Fixed.cell(Point.x(point)), Fixed.cell(Point.y(point)));
    }

    long nearestReachable(long from, long to) {
        if (connected(from, to)) {
            return to;
        }
        int region = of(patches.at(from));
        if (region == NONE) {
            return from;
        }
        int cellX = Geometry.clamp(Fixed.cell(Point.x(to)), 0, terrain.width() - 1);
        int cellY = Geometry.clamp(Fixed.cell(Point.y(to)), 0, terrain.height() - 1);
        return patches.pullInside(rememberedNearestPatch(region, cellX, cellY), to);
    }

    private int rememberedNearestPatch(int region, int cellX, int cellY) {
        if (memoAnswers.length == 0) {
            memoQuestions = new long[MEMO_SIZE];
            memoAnswers = new int[MEMO_SIZE];
        }
        if (!memoIsValid) {
            Arrays.fill(memoQuestions, NONE);
            memoIsValid = true;
        }
        long question = (long) region << 32 | (cellY * terrain.width() + cellX);
        int entry = (int) Mix.mix(0, question) & (MEMO_SIZE - 1);
        if (memoQuestions[entry] != question) {
            memoQuestions[entry] = question;
            memoAnswers[entry] = nearestPatch(region, cellX, cellY);
        }
        return memoAnswers[entry];
    }

    /** Looks in a square round the cell, which doubles until nothing outside it could be nearer. */
    private int nearestPatch(int region, int cellX, int cellY) {
        int nearest = Patches.NONE;
        long least = Long.MAX_VALUE;
        for (int reach = 2; least > Fixed.squared(reach / 2); reach *= 2) {
            int fromColumn = Math.max(firstColumn.get(region), (cellX - reach) >> Patches.SECTOR_BITS);
            int toColumn = Math.min(lastColumn.get(region), (cellX + reach) >> Patches.SECTOR_BITS);
            int fromRow = Math.max(firstRow.get(region), (cellY - reach) >> Patches.SECTOR_BITS);
            int toRow = Math.min(lastRow.get(region), (cellY + reach) >> Patches.SECTOR_BITS);
            for (int row = fromRow; row <= toRow && fromColumn <= toColumn; row++) {
                int end = patches.firstIn(toColumn + 1, row);
                for (int patch = patches.firstIn(fromColumn, row); patch < end; patch++) {
                    if (of(patch) == region && squaredGap(patch, cellX, cellY) < least) {
                        least = squaredGap(patch, cellX, cellY);
                        nearest = patch;
                    }
                }
            }
        }
        return nearest;
    }

    private long squaredGap(int patch, int cellX, int cellY) {
        return Fixed.squared(
                cellX - Geometry.clamp(cellX, patches.left(patch), patches.right(patch) - 1),
                cellY - Geometry.clamp(cellY, patches.top(patch), patches.bottom(patch) - 1));
    }

    private void labelFrom(int seed, IntList frontier) {
        int region = firstRow.size();
        int left = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        regionOfPatch[seed] = region;
        frontier.add(seed);
        while (frontier.size() > 0) {
            int patch = frontier.removeLast();
            left = Math.min(left, patches.left(patch));
            right = Math.max(right, patches.left(patch));
            bottom = Math.max(bottom, patches.top(patch));
            for (int link = patches.firstLink(patch); link < patches.firstLink(patch + 1); link++) {
                int neighbour = patches.neighbour(link);
                if (regionOfPatch[neighbour] == NONE && !patches.isClosed(patch) && !patches.isClosed(neighbour)) {
                    regionOfPatch[neighbour] = region;
                    frontier.add(neighbour);
                }
            }
        }
        partOf.add(region);
        firstColumn.add(left >> Patches.SECTOR_BITS);
        lastColumn.add(right >> Patches.SECTOR_BITS);
        firstRow.add(patches.top(seed) >> Patches.SECTOR_BITS); // Seeds are tried row by row.
        lastRow.add(bottom >> Patches.SECTOR_BITS);
    }
}
