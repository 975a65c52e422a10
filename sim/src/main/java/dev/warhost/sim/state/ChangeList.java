package dev.warhost.sim.state;

import java.util.BitSet;

/** Numbers in the order in which they first changed. Clearing it costs what it holds, and not what it could hold. */
public final class ChangeList {
    private final IntList members = new IntList();
    private final BitSet listed = new BitSet();

    public int size() {
        return members.size();
    }

    public int get(int index) {
        return members.get(index);
    }

    public void add(int number) {
        if (!listed.get(number)) {
            listed.set(number);
            members.add(number);
        }
    }

    public void clear() {
        while (members.size() > 0) {
            listed.clear(members.removeLast());
        }
    }
}
