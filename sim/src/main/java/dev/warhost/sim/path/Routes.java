package dev.warhost.sim.path;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;

/** Each slot's status and waypoints. The waypoints are linked lists in one pool, so dropping a route is one splice. */
final class Routes {
    private static final int END = -1;
    private static final Status[] STATUSES = Status.values();

    private final int[] statuses;
    private final int[] partial;
    private final int[] counts;
    private final int[] firsts;
    private final int[] lasts;

    private final LongList points = new LongList();
    private final IntList nexts = new IntList();
    private int firstFree = END;

    Routes(int capacity) {
        statuses = new int[capacity];
        partial = new int[capacity];
        counts = new int[capacity];
        firsts = new int[capacity];
        lasts = new int[capacity];
    }

    Status status(int slot) {
        return STATUSES[statuses[slot]];
    }

    boolean partial(int slot) {
        return partial[slot] != 0;
    }

    int count(int slot) {
        return counts[slot];
    }

    long waypoint(int slot, int ahead) {
        int entry = firsts[slot];
        for (int i = 0; i < ahead; i++) {
            entry = nexts.get(entry);
        }
        return points.get(entry);
    }

    /** Drops the slot's waypoints. */
    void reset(int slot, Status status) {
        if (counts[slot] > 0) {
            release(firsts[slot], lasts[slot]);
        }
        counts[slot] = 0;
        partial[slot] = 0;
        statuses[slot] = status.ordinal();
    }

    void add(int slot, long point) {
        if (firstFree == END) {
            firstFree = points.size();
            points.add(point);
            nexts.add(END);
        }
        int entry = firstFree;
        firstFree = nexts.get(entry);
        points.set(entry, point);
        if (counts[slot]++ == 0) {
            firsts[slot] = entry;
        } else {
            nexts.set(lasts[slot], entry);
        }
        lasts[slot] = entry;
    }

    /** Lets the unit have the waypoints that have been added. */
    void publish(int slot, boolean isPartial) {
        statuses[slot] = Status.READY.ordinal();
        partial[slot] = isPartial ? 1 : 0;
    }

    void advance(int slot) {
        if (counts[slot] <= 1) {
            reset(slot, Status.NONE);
            return;
        }
        int passed = firsts[slot];
        firsts[slot] = nexts.get(passed);
        counts[slot]--;
        release(passed, passed);
    }

    void traverse(StateSink sink) {
        sink.section("routes");
        sink.ints("statuses", statuses, statuses.length);
        sink.ints("partial", partial, partial.length);
        sink.ints("counts", counts, counts.length);
        sink.ints("firsts", firsts, firsts.length);
        sink.ints("lasts", lasts, lasts.length);
        points.traverse("points", sink);
        nexts.traverse("nexts", sink);
        sink.value("firstFree", firstFree);
    }

    private void release(int first, int last) {
        nexts.set(last, firstFree);
        firstFree = first;
    }
}
