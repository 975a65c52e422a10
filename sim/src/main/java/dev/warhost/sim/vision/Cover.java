package dev.warhost.sim.vision;

import dev.warhost.sim.space.Terrain;

/**
 * Tells in constant time that a square of the map holds nothing that blocks sight, from sums over small blocks. They are
 * taken once: obstacles appear only in doorways, so a square that was clear is clear, in truth and in any side's belief.
 */
final class Cover {
    private static final int BLOCK_BITS = 2;

    private final Terrain terrain;
    private final int stride;

    /** At each corner of a block: the blocking cells above and to the left of it. */
    private final int[] sums;

    Cover(Terrain terrain) {
        this.terrain = terrain;
        stride = ((terrain.width() - 1) >> BLOCK_BITS) + 2;
        sums = new int[stride * (((terrain.height() - 1) >> BLOCK_BITS) + 2)];
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (terrain.blocksSight(x, y) || terrain.isDoorway(x, y)) {
                    sums[((y >> BLOCK_BITS) + 1) * stride + (x >> BLOCK_BITS) + 1]++;
                }
            }
        }
        for (int corner = stride; corner < sums.length; corner++) {
            if (corner % stride > 0) {
                sums[corner] += sums[corner - 1] + sums[corner - stride] - sums[corner - stride - 1];
            }
        }
    }

    /** May say no of a square that only comes near to cover. */
    boolean noneWithin(int reach, int cellX, int cellY) {
        int left = Math.max(0, cellX - reach) >> BLOCK_BITS;
        int right = (Math.min(terrain.width() - 1, cellX + reach) >> BLOCK_BITS) + 1;
        int top = (Math.max(0, cellY - reach) >> BLOCK_BITS) * stride;
        int bottom = ((Math.min(terrain.height() - 1, cellY + reach) >> BLOCK_BITS) + 1) * stride;
        return sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left] == 0;
    }
}
