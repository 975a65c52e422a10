package dev.warhost.sim.state;

/** A binary min-heap that does not box. */
public final class LongHeap {
    private final LongList tree = new LongList();

    public boolean isEmpty() {
        return tree.size() == 0;
    }

    public void clear() {
        tree.clear();
    }

    public void add(long value) {
        int hole = tree.size();
        tree.add(value);
        while (hole > 0 && tree.get((hole - 1) >> 1) > value) {
            tree.set(hole, tree.get((hole - 1) >> 1));
            hole = (hole - 1) >> 1;
        }
        tree.set(hole, value);
    }

    public long removeLeast() {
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

    public void traverse(String name, StateSink sink) {
        tree.traverse(name, sink);
    }
}
