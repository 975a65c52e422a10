package dev.warhost.sim.state;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A set of slots, as bits. A loop over one visits its members in memory order, and may add and remove as it goes.
 *
 * <p>A second level of bits says which words have members, so a loop skips 4,096 absent slots at a time. Without it, the
 * dozens of sets that a tick goes through would make it pay for every sleeper.
 */
public final class SlotSet {
    private final long[] words;

    /** A bit for each word that is not 0. */
    private final long[] used;

    public SlotSet(int capacity) {
        words = new long[capacity / Long.SIZE + 1];
        used = new long[words.length / Long.SIZE + 1];
    }

    public boolean has(int slot) {
        return (words[slot >> 6] & 1L << slot) != 0;
    }

    public void add(int slot) {
        addToWord(slot >> 6, 1L << slot);
    }

    public void remove(int slot) {
        removeFromWord(slot >> 6, 1L << slot);
    }

    public void set(int slot, boolean member) {
        if (member) {
            add(slot);
        } else {
            remove(slot);
        }
    }

    public void addAll(SlotSet other) {
        for (int index = other.firstWord(); index >= 0; index = other.wordAfter(index)) {
            addToWord(index, other.words[index]);
        }
    }

    /** Adds those that are in both of two others. */
    public void addCommon(SlotSet one, SlotSet other) {
        for (int index = one.firstWord(); index >= 0; index = one.wordAfter(index)) {
            long common = one.words[index] & other.words[index];
            if (common != 0) {
                addToWord(index, common);
            }
        }
    }

    public void removeAll(SlotSet other) {
        for (int index = other.firstWord(); index >= 0; index = other.wordAfter(index)) {
            removeFromWord(index, other.words[index]);
        }
    }

    public void clear() {
        for (int index = firstWord(); index >= 0; index = wordAfter(index)) {
            words[index] = 0;
        }
        Arrays.fill(used, 0);
    }

    /** The lowest member, or -1. */
    public int first() {
        return after(-1);
    }

    /** The lowest member above a slot, or -1. */
    public int after(int slot) {
        int index = (slot + 1) >> 6;
        long word = words[index] & -1L << (slot + 1);
        if (word == 0) {
            index = wordAfter(index);
            if (index < 0) {
                return -1;
            }
            word = words[index];
        }
        return lowest(index, word);
    }

    /** Not for a steady tick, in which it would allocate. */
    public void forEach(IntConsumer action) {
        for (int slot = first(); slot >= 0; slot = after(slot)) {
            action.accept(slot);
        }
    }

    public int count() {
        int count = 0;
        for (int index = firstWord(); index >= 0; index = wordAfter(index)) {
            count += Long.bitCount(words[index]);
        }
        return count;
    }

    /**
     * Writes the members into an array, and returns how many there are. A hot loop goes over that: with {@link #after},
     * each turn waits for the one before it, which measured over twice as slow.
     */
    public int listInto(int[] slots) {
        int count = 0;
        for (int index = firstWord(); index >= 0; index = wordAfter(index)) {
            for (long word = words[index]; word != 0; word &= word - 1) {
                slots[count++] = lowest(index, word);
            }
        }
        return count;
    }

    /**
     * The first 64 slots that have a member, or -1. The loops that visit a whole army on every tick go word by word, as
     * even the array of {@link #listInto} is memory that has gone cold since the last tick.
     */
    public int firstWord() {
        return wordAfter(-1);
    }

    /** The first word with members after a word, or -1. */
    public int wordAfter(int index) {
        int group = (index + 1) >> 6;
        long bits = used[group] & -1L << (index + 1);
        while (bits == 0) {
            if (++group == used.length) {
                return -1;
            }
            bits = used[group];
        }
        return group << 6 | Long.numberOfTrailingZeros(bits);
    }

    /** The members of a word, as bits. */
    public long members(int index) {
        return words[index];
    }

    /** The slot of the lowest of a word's bits. */
    public static int lowest(int index, long members) {
        return index << 6 | Long.numberOfTrailingZeros(members);
    }

    public void traverse(String name, StateSink sink) {
        sink.longs(name, words);
        if (sink.isLoading()) {
            Arrays.fill(used, 0);
            for (int index = 0; index < words.length; index++) {
                used[index >> 6] |= words[index] == 0 ? 0 : 1L << index;
            }
        }
    }

    private void addToWord(int index, long members) {
        words[index] |= members;
        used[index >> 6] |= 1L << index;
    }

    private void removeFromWord(int index, long members) {
        words[index] &= ~members;
        if (words[index] == 0) {
            used[index >> 6] &= ~(1L << index);
        }
    }
}
