package dev.warhost.server.replication;

import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;

/**
 * Where binary clients believe each unit to be: a position and a velocity in wire units, moved on here exactly as they
 * move it on there. A unit is sent again only when that belief is about to be 1/16 cell wrong. The velocity is the step
 * just taken, so it says nothing of where the unit is going.
 */
final class Tracks {
    private static final int DROPPED_BITS = Fixed.BITS - UnitRecord.POSITION_BITS;
    private static final int LARGEST_ERROR = Fixed.CELL / 16 - (1 << DROPPED_BITS);
    private static final int WIRE_LIMIT = Terrain.MAX_SIDE << UnitRecord.POSITION_BITS;

    private final int[] x;
    private final int[] y;
    private final int[] velocityX;
    private final int[] velocityY;

    Tracks(int capacity) {
        x = new int[capacity];
        y = new int[capacity];
        velocityX = new int[capacity];
        velocityY = new int[capacity];
    }

    static int toWire(int fixed) {
        return fixed >> DROPPED_BITS;
    }

    /** Puts a fixed-point position in a record, with no velocity. */
    static void standStill(UnitRecord record, int x, int y) {
        record.x = toWire(x);
        record.y = toWire(y);
        record.velocityX = 0;
        record.velocityY = 0;
    }

    boolean isGliding(int slot) {
        return (velocityX[slot] | velocityY[slot]) != 0;
    }

    /** Moves a track on by one tick. Returns true if it had to be corrected. */
    boolean follow(int slot, int trueX, int trueY, int stepX, int stepY) {
        boolean stopped = (stepX | stepY) == 0 && isGliding(slot);
        if (stopped || !glide(slot, trueX, trueY)) {
            restart(slot, trueX, trueY, stepX, stepY);
            return true;
        }
        return false;
    }

    /** Moves a track on by one tick, if that leaves it near enough to the truth. Returns whether it did. */
    boolean glide(int slot, int trueX, int trueY) {
        int believedX = x[slot] + velocityX[slot];
        int believedY = y[slot] + velocityY[slot];
        if ((margin(believedX, trueX) | margin(believedY, trueY)) < 0) {
            return false;
        }
        x[slot] = believedX;
        y[slot] = believedY;
        return true;
    }

    /** As {@link #follow}, over several ticks and with the mean step of those. */
    boolean followOver(int ticks, int slot, int trueX, int trueY, int movedX, int movedY) {
        x[slot] += velocityX[slot] * (ticks - 1);
        y[slot] += velocityY[slot] * (ticks - 1);
        return follow(slot, trueX, trueY, movedX / ticks, movedY / ticks);
    }

    void restart(int slot, int trueX, int trueY, int stepX, int stepY) {
        int half = 1 << (DROPPED_BITS - 1);
        x[slot] = toWire(trueX);
        y[slot] = toWire(trueY);
        velocityX[slot] = toWire(stepX + half);
        velocityY[slot] = toWire(stepY + half);
    }

    void copyInto(UnitRecord record, int slot) {
        record.x = x[slot];
        record.y = y[slot];
        record.velocityX = velocityX[slot];
        record.velocityY = velocityY[slot];
    }

    /** Negative if a belief is off the wire's range, or too far from the truth. It takes one branch to test them all. */
    private static int margin(int believed, int truth) {
        int error = (believed << DROPPED_BITS) - truth;
        return believed | (WIRE_LIMIT - 1 - believed) | (LARGEST_ERROR - error) | (LARGEST_ERROR + error);
    }
}
