package dev.warhost.sim.space;

import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/** Many lists of slots in three arrays. A slot is in one list at most, and joins or leaves it in constant time. */
public final class SlotLists {
    public static final int END = -1;

    private final int[] first;
    private final int[] next;
    private final int[] previous;

    public SlotLists(int lists, int capacity) {
        first = new int[lists];
        next = new int[capacity];
        previous = new int[capacity];
        Arrays.fill(first, END);
    }

    public int first(int list) {
        return first[list];
    }

    public int next(int slot) {
        return next[slot];
    }

    public void add(int list, int slot) {
        int head = first[list];
        next[slot] = head;
        previous[slot] = END;
        if (head != END) {
            previous[head] = slot;
        }
        first[list] = slot;
    }

    public void remove(int list, int slot) {
        int before = previous[slot];
        int after = next[slot];
        if (before == END) {
            first[list] = after;
        } else {
            next[before] = after;
        }
        if (after != END) {
            previous[after] = before;
        }
    }

    public void traverse(StateSink sink) {
        sink.ints("first", first);
        sink.ints("next", next);
        if (sink.isLoading()) {
            linkBackwards();
        }
    }

    private void linkBackwards() {
        for (int head : first) {
            for (int slot = head, before = END; slot != END; before = slot, slot = next[slot]) {
                previous[slot] = before;
            }
        }
    }
}
