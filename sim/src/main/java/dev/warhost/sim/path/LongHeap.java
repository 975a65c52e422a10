package dev.warhost.sim.path;

import dev.warhost.sim.state.StateSink;

/** A binary min-heap that does not box. */
final class LongHeap {
    private final LongList tree = new LongList();

    boolean isEmpty() {
        return tree.size() == 0;
    }

    void clear() {
        tree.clear();
    }

    void add(long value) {
        int hole = tree.size();
        tree.add(value);
        while (hole > 0 && tree.get((hole - 1) >> 1) > value) {
            tree.set(hole, tree.get((hole - 1) >> 1));
            hole = (hole - 1) >> 1;
        }
        tree.set(hole, value);
    }

    long removeLeast() {
        long least = tree.get(0);
        long sinking = tree.removeLast();
        int size = tree.size();
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && tree.get(child + 1) < tree.get(child)) {
                child++;
            }
            if (tree.get(child) >= sinking) {
                break;
            }
            tree.set(hole, tree.get(child));
            hole = child;
        }
        tree.set(hole, sinking);
        return least;
    }

    void traverse(String name, StateSink sink) {
        tree.traverse(name, sink);
    }
}
