package dev.warhost.sim.vision;

import dev.warhost.sim.space.Terrain;

/**
 * Finds the cells that can be seen from the centre of one cell, by symmetric shadowcasting.
 *
 * <p>Each quarter of the view is scanned row by row, outwards, between two slopes. A cell that blocks sight narrows the
 * slopes, or splits the scan in two. An open cell is seen only if its centre lies between the slopes, which is what makes
 * sight mutual; a blocking cell is seen if any of it does, so that walls show no gaps. Slopes are exact fractions.
 */
final class Shadowcaster {
    interface Seen {
        void at(int offsetX, int offsetY);
    }

    private final Terrain.CellTest opaque;
    private final Seen seen;
    private int originX;
    private int originY;
    private int radiusSquared;

    // The unit vector along which the current quarter's rows recede. Its columns run at a right angle to that.
    private int outX;
    private int outY;

    Shadowcaster(Terrain.CellTest opaque, Seen seen) {
        this.opaque = opaque;
        this.seen = seen;
    }

    void cast(int cellX, int cellY, int cellsSquared) {
        originX = cellX;
        originY = cellY;
        radiusSquared = cellsSquared;
        seen.at(0, 0);
        scanQuarter(1, 0);
        scanQuarter(-1, 0);
        scanQuarter(0, 1);
        scanQuarter(0, -1);
    }

    private void scanQuarter(int directionX, int directionY) {
        outX = directionX;
        outY = directionY;
        scan(1, -1, 1, 1, 1);
    }

    private void scan(int depth, int startRise, int startRun, int endRise, int endRun) {
        if (depth * depth > radiusSquared) {
            return;
        }
        int first = Math.floorDiv(2 * depth * startRise + startRun, 2 * startRun);
        int last = -Math.floorDiv(endRun - 2 * depth * endRise, 2 * endRun);
        boolean inGap = false;
        for (int column = first; column <= last; column++) {
            int offsetX = outX * depth + outY * column;
            int offsetY = outY * depth + outX * column;
            boolean blocks = opaque.holdsAt(originX + offsetX, originY + offsetY);
            boolean centreInView = column * startRun >= depth * startRise && column * endRun <= depth * endRise;
            if ((blocks || centreInView) && depth * depth + column * column <= radiusSquared) {
                seen.at(offsetX, offsetY);
            }
            if (blocks && inGap) {
                scan(depth + 1, startRise, startRun, 2 * column - 1, 2 * depth);
            } else if (!blocks && !inGap && column > first) {
                startRise = 2 * column - 1;
                startRun = 2 * depth;
            }
            inGap = !blocks;
        }
        if (inGap) {
            scan(depth + 1, startRise, startRun, endRise, endRun);
        }
    }
}
