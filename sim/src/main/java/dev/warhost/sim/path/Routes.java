package dev.warhost.sim.path;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;

/** Each slot's status and waypoints, on the map. The waypoints are linked lists in one pool, so dropping a route is one splice. */
final class Routes {
    private static final int END = -1;
    private static final Status[] STATUSES = Status.values();

    private final int[] statuses;
    private final int[] partial;
    private final int[] counts;
    private final int[] firsts;
    private final int[] lasts;
    /** Where the leg to the current waypoint begins. */
    private final long[] legStarts;
    /** The count of its layer's {@link Closings} at which the route was known to be whole. */
    private final int[] closingsKnown;

    private final Columns columns;
    private final SlotSet ready;
    private final SlotSet outdated;

    private final LongList points = new LongList();
    private final IntList nexts = new IntList();
    private int firstFree = END;

    Routes(int capacity) {
        columns = new Columns(capacity);
        statuses = columns.ints("statuses");
        partial = columns.ints("partial");
        counts = columns.ints("counts");
        firsts = columns.ints("firsts");
        lasts = columns.ints("lasts");
        legStarts = columns.longs("legStarts");
        closingsKnown = columns.ints("closingsKnown");
        ready = columns.set("ready");
        outdated = columns.set("outdated");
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

    /** With {@link #nextEntry} and {@link #point}, goes through a route's {@link #count} waypoints. */
    int firstEntry(int slot) {
        return firsts[slot];
    }

    int nextEntry(int entry) {
        return nexts.get(entry);
    }

    long point(int entry) {
        return points.get(entry);
    }

    long legStart(int slot) {
        return legStarts[slot];
    }

    int closingsKnown(int slot) {
        return closingsKnown[slot];
    }

    void knowClosings(int slot, int count) {
        closingsKnown[slot] = count;
    }

    SlotSet ready() {
        return ready;
    }

    /** A slot stays in it until it is {@link #reset}. */
    SlotSet outdated() {
        return outdated;
    }

    /** Makes a slot that has no route wait for one. */
    void begin(int slot, long from) {
        statuses[slot] = Status.PENDING.ordinal();
        legStarts[slot] = from;
    }

    /** Drops the slot's waypoints. */
    void reset(int slot, Status status) {
        if (counts[slot] > 0) {
            release(firsts[slot], lasts[slot]);
        }
        counts[slot] = 0;
        partial[slot] = 0;
        ready.remove(slot);
        outdated.remove(slot);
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
        ready.add(slot);
    }

    void advance(int slot) {
        if (counts[slot] <= 1) {
            reset(slot, Status.NONE);
            return;
        }
        int passed = firsts[slot];
        legStarts[slot] = points.get(passed);
        firsts[slot] = nexts.get(passed);
        counts[slot]--;
        release(passed, passed);
    }

    void traverse(StateSink sink) {
        sink.section("routes");
        columns.traverse(sink);
        points.traverse("points", sink);
        nexts.traverse("nexts", sink);
        sink.value("firstFree", firstFree);
    }

    private void release(int first, int last) {
        nexts.set(last, firstFree);
        firstFree = first;
    }
}
