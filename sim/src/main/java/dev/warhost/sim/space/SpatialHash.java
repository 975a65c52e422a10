package dev.warhost.sim.space;

import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/**
 * Who stands where: a list of slots for each bucket of 4 by 4 cells.
 *
 * <p>Each bucket also knows whether one side has it to itself, so a search for enemies passes over a friendly army
 * without touching its units. That knowledge errs towards "mixed": a bucket stays so until it is found not to be.
 */
public final class SpatialHash {
    public static final int BUCKET_BITS = Fixed.BITS + 2;
    public static final int BUCKET_SIZE = 1 << BUCKET_BITS;

    private static final short EMPTY = -1;
    private static final short MIXED = -2;

    private final int columns;
    private final int rows;
    private final int[] sides;
    private final SlotLists lists;
    private final short[] soleSide;

    // The same as bits, one for each bucket, so that a wide search takes a row of buckets at once.
    private final long[] occupied;
    private final long[][] heldBySides;

    /** Reads each slot's side from {@code sides}, which must not change while the slot is in the hash. */
    public SpatialHash(Terrain terrain, int[] sides, int sideCount) {
        this.sides = sides;
        columns = (Fixed.centre(terrain.width() - 1) >> BUCKET_BITS) + 1;
        rows = (Fixed.centre(terrain.height() - 1) >> BUCKET_BITS) + 1;
        lists = new SlotLists(columns * rows, sides.length);
        soleSide = new short[columns * rows];
        Arrays.fill(soleSide, EMPTY);
        occupied = new long[soleSide.length / Long.SIZE + 1];
        heldBySides = new long[sideCount][occupied.length];
    }

    /** The column of buckets that holds x, or the nearest one. */
    public int column(int x) {
        return Math.max(0, Math.min(columns - 1, x >> BUCKET_BITS));
    }

    public int row(int y) {
        return Math.max(0, Math.min(rows - 1, y >> BUCKET_BITS));
    }

    public int bucket(int column, int row) {
        return row * columns + column;
    }

    public int bucketAt(int x, int y) {
        return bucket(x >> BUCKET_BITS, y >> BUCKET_BITS);
    }

    /** The first slot in a bucket, or {@link SlotLists#END}. */
    public int first(int bucket) {
        return lists.first(bucket);
    }

    public int next(int slot) {
        return lists.next(slot);
    }

    public boolean mayHoldEnemyOf(int side, int bucket) {
        int sole = soleSide[bucket];
        return sole != EMPTY && sole != side;
    }

    /** The first bucket from one to another, inclusive, that may hold an enemy of a side; or any number beyond the last. */
    public int firstWithEnemyOf(int side, int from, int to) {
        long[] held = heldBySides[side];
        for (int bucket = from; bucket <= to; bucket = (bucket | Long.SIZE - 1) + 1) {
            long found = (occupied[bucket >> 6] & ~held[bucket >> 6]) >>> bucket;
            if (found != 0) {
                return bucket + Long.numberOfTrailingZeros(found);
            }
        }
        return to + 1;
    }

    /** Says that a search went through a whole bucket and found only this side. */
    public void foundOnly(int side, int bucket) {
        setSoleSide(bucket, side);
    }

    public void add(int slot, int bucket) {
        int sole = soleSide[bucket];
        setSoleSide(bucket, sole == EMPTY || sole == sides[slot] ? sides[slot] : MIXED);
        lists.add(bucket, slot);
    }

    public void remove(int slot, int bucket) {
        lists.remove(bucket, slot);
        if (lists.first(bucket) == SlotLists.END) {
            setSoleSide(bucket, EMPTY);
        }
    }

    /** The order within a bucket is state: it orders the hits of a blast, and picks the neighbours in a crush. */
    public void traverse(StateSink sink) {
        sink.derivedSection("buckets");
        lists.traverse(sink);
        if (sink.isLoading()) {
            for (int bucket = 0; bucket < soleSide.length; bucket++) {
                setSoleSide(bucket, first(bucket) == SlotLists.END ? EMPTY : MIXED);
            }
        }
    }

    private void setSoleSide(int bucket, int sole) {
        int word = bucket >> 6;
        long bit = 1L << bucket;
        if (soleSide[bucket] >= 0) {
            heldBySides[soleSide[bucket]][word] &= ~bit;
        }
        if (sole >= 0) {
            heldBySides[sole][word] |= bit;
        }
        occupied[word] = sole == EMPTY ? occupied[word] & ~bit : occupied[word] | bit;
        soleSide[bucket] = (short) sole;
    }
}
