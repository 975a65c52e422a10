package dev.warhost.server.replication;

import java.util.Arrays;

/** Remembers a number, such as that of a record, for each slot, event or chunk. Forgetting them all costs nothing. */
final class RecordMemo {
    static final int NONE = -1;

    /** The generation in which each was put, and below that the number. */
    private long[] entries = {};

    private int generation = 1;

    /** Or {@link #NONE}. */
    int get(int key) {
        long entry = key < entries.length ? entries[key] : 0;
        return (int) (entry >> Integer.SIZE) == generation ? (int) entry : NONE;
    }

    /** Returns the number, which is not negative. */
    int put(int key, int number) {
        if (key >= entries.length) {
            entries = Arrays.copyOf(entries, key + key / 2 + 16);
        }
        entries[key] = (long) generation << Integer.SIZE | number;
        return number;
    }

    void clear() {
        generation++;
    }
}
