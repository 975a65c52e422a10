package dev.warhost.sim.field;

import dev.warhost.sim.state.IntList;
import java.util.BitSet;

/** Numbers in the order in which they first changed. Clearing it costs what it holds, and not what it could hold. */
final class ChangeList {
    private final IntList members = new IntList();
    private final BitSet listed = new BitSet();

    int size() {
        return members.size();
    }

    int get(int index) {
        return members.get(index);
    }

    void add(int number) {
        if (!listed.get(number)) {
            listed.set(number);
            members.add(number);
        }
    }

    void clear() {
        while (members.size() > 0) {
            listed.clear(members.removeLast());
        }
    }
}
