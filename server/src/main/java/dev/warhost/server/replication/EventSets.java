package dev.warhost.server.replication;

import java.util.Arrays;

/**
 * Many sets of one tick's events, each a list of words of bits. Units that are neighbours act one after another, so a
 * few words hold all the events of a chunk.
 */
final class EventSets {
    private final TickLists entries;
    private int[] words = new int[16];
    private long[] bits = new long[16];
    private int entryCount;

    EventSets(int sets) {
        entries = new TickLists(sets);
    }

    /** Events come in rising order. */
    void add(int set, int event) {
        int entry = entries.first(set);
        if (entry == TickLists.END || words[entry] != event >> 6) {
            entry = open(set, event >> 6);
        }
        bits[entry] |= 1L << event;
    }

    /** Sets the bits of a set's events in an array that has a bit for each event. */
    void mark(int set, long[] marks) {
        for (int entry = entries.first(set); entry != TickLists.END; entry = entries.next(entry)) {
            marks[words[entry]] |= bits[entry];
        }
    }

    void clear() {
        entries.clear();
        entryCount = 0;
    }

    private int open(int set, int word) {
        if (entryCount == words.length) {
            words = Arrays.copyOf(words, 2 * entryCount);
            bits = Arrays.copyOf(bits, 2 * entryCount);
        }
        words[entryCount] = word;
        bits[entryCount] = 0;
        entries.add(set, entryCount);
        return entryCount++;
    }
}
