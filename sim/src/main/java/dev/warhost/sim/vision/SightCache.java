package dev.warhost.sim.vision;

import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.state.Mix;
import java.util.Arrays;

/**
 * Adds a viewer's sight to a set of cells, casting as seldom as it can. Away from cover, sight is a ready-made disc.
 * Near it, a cast mask is kept in a direct-mapped table, where a standing unit and those who walk after it find it.
 * In a crowd, most cast nothing: others have already seen their whole disc.
 * A mask is cast again once an obstacle near it has come or gone. The table changes no result, so it is not state.
 */
final class SightCache {
    private static final int MAX_WORDS = 1 << 20;

    private static final long EMPTY = -1;

    private final Obstacles obstacles;
    private final Shadowcaster caster;
    private final Runnable countCast;
    private final int wantedEntries;
    private long[][] discs = {};
    private long[] keys = {};
    private long[] masks = {};

    /** For each entry: the revision of the obstacles at which it was last known to be right. */
    private int[] revisions = {};

    private int entryWords;

    // Whose cast is in progress, and where it writes.
    private int castBeliever;
    private int castStart;
    private int castReach;

    SightCache(Obstacles obstacles, int wantedEntries, Runnable countCast) {
        this.obstacles = obstacles;
        this.wantedEntries = wantedEntries;
        this.countCast = countCast;
        caster = new Shadowcaster(
                (x, y) -> obstacles.blockSight(castBeliever, x, y),
                (x, y) -> SightMask.add(masks, castStart, castReach, x, y));
    }

    void stamp(int side, int cellX, int cellY, int cellsSquared, CellSet onto) {
        int reach = SightMask.reach(cellsSquared);
        if (obstacles.noneWithin(reach, cellX, cellY)) {
            SightMask.stamp(disc(cellsSquared), 0, reach, cellX, cellY, onto);
        } else if (!SightMask.isWithin(disc(cellsSquared), reach, cellX, cellY, onto)) {
            int start = cast(obstacles.believer(side), cellX, cellY, cellsSquared, reach);
            SightMask.stamp(masks, start, reach, cellX, cellY, onto);
        }
    }

    private long[] disc(int cellsSquared) {
        if (cellsSquared >= discs.length) {
            discs = Arrays.copyOf(discs, cellsSquared + 1);
        }
        if (discs[cellsSquared] == null) {
            discs[cellsSquared] = SightMask.disc(cellsSquared);
        }
        return discs[cellsSquared];
    }

    /** Returns where the mask starts in {@link #masks}. */
    private int cast(int believer, int cellX, int cellY, int cellsSquared, int reach) {
        if (SightMask.words(reach) > entryWords) {
            makeRoomFor(SightMask.words(reach));
        }
        long key = (long) cellY << 48 | (long) cellX << 32 | believer << 16 | cellsSquared;
        int entry = (int) Mix.mix(0, key) & (keys.length - 1);
        int start = entry * entryWords;
        if (keys[entry] != key || obstacles.changedSince(revisions[entry], reach, cellX, cellY)) {
            keys[entry] = key;
            Arrays.fill(masks, start, start + entryWords, 0);
            castBeliever = believer;
            castStart = start;
            castReach = reach;
            caster.cast(cellX, cellY, cellsSquared);
            countCast.run();
        }
        revisions[entry] = obstacles.revision();
        return start;
    }

    private void makeRoomFor(int words) {
        entryWords = words;
        keys = new long[Integer.highestOneBit(Math.min(wantedEntries, MAX_WORDS / words))];
        masks = new long[keys.length * words];
        revisions = new int[keys.length];
        Arrays.fill(keys, EMPTY);
    }
}
