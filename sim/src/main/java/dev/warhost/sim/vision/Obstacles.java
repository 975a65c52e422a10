package dev.warhost.sim.vision;

import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Terrain;

/**
 * What blocks sight, as each side believes. Sight and shadows are cast from this and not from the truth, or a gap that
 * opened in the dark would show in what is seen through it.
 */
final class Obstacles {
    private static final int BLOCK_BITS = 3;

    private final Terrain terrain;
    private final PropMemory memory;
    private final Cover cover;
    private final boolean canChange;
    private final int stride;

    /** For each block of cells: the revision at which a side last learnt that an obstacle in it had come or gone. */
    private final int[] revisedAt;

    private int revision;

    Obstacles(Setting setting, Terrain terrain, PropMemory memory) {
        this.terrain = terrain;
        this.memory = memory;
        cover = new Cover(terrain);
        canChange =
                setting.propKinds().stream().anyMatch(kind -> kind.blocksSight() && (kind.health() > 0 || kind.door()));
        stride = ((terrain.width() - 1) >> BLOCK_BITS) + 1;
        revisedAt = new int[canChange ? stride * (((terrain.height() - 1) >> BLOCK_BITS) + 1) : 0];
    }

    /** A side that believes the same as this one. Where no obstacle can change all agree, and so share their casts. */
    int believer(int side) {
        return canChange ? side : 0;
    }

    boolean blockSight(int side, int cellX, int cellY) {
        return memory.isMistaken(side) ? memory.screens(side, cellX, cellY) : terrain.blocksSight(cellX, cellY);
    }

    /** May say no of a square that is clear. */
    boolean noneWithin(int reach, int cellX, int cellY) {
        return cover.noneWithin(reach, cellX, cellY);
    }

    int revision() {
        return revision;
    }

    /** Takes note that a side has learnt that an obstacle has come or gone. */
    void changed(int cellX, int cellY) {
        revisedAt[(cellY >> BLOCK_BITS) * stride + (cellX >> BLOCK_BITS)] = ++revision;
    }

    /** May say yes of a square that only comes near to a change. */
    boolean changedSince(int formerRevision, int reach, int cellX, int cellY) {
        if (formerRevision == revision) {
            return false;
        }
        int lastRow = Math.min(terrain.height() - 1, cellY + reach) >> BLOCK_BITS;
        int lastColumn = Math.min(terrain.width() - 1, cellX + reach) >> BLOCK_BITS;
        for (int row = Math.max(0, cellY - reach) >> BLOCK_BITS; row <= lastRow; row++) {
            for (int column = Math.max(0, cellX - reach) >> BLOCK_BITS; column <= lastColumn; column++) {
                if (revisedAt[row * stride + column] > formerRevision) {
                    return true;
                }
            }
        }
        return false;
    }
}
