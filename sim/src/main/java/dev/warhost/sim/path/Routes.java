package dev.warhost.sim.path;

import dev.warhost.sim.path.Navigator.Status;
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

    /** The slots whose status is not {@link Status#NONE}. */
    private final SlotSet inUse;

    private final SlotSet ready;
    private final SlotSet outdated;

    private final LongList points = new LongList();
    private final IntList nexts = new IntList();
    private final Parcel parcel = new Parcel();
    private int firstFree = END;

    Routes(int capacity) {
        statuses = new int[capacity];
        partial = new int[capacity];
        counts = new int[capacity];
        firsts = new int[capacity];
        lasts = new int[capacity];
        legStarts = new long[capacity];
        closingsKnown = new int[capacity];
        inUse = new SlotSet(capacity);
        ready = new SlotSet(capacity);
        outdated = new SlotSet(capacity);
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
        setStatus(slot, Status.PENDING);
        legStarts[slot] = from;
        closingsKnown[slot] = 0;
    }

    /** Drops the slot's waypoints. */
    void reset(int slot, Status status) {
        if (counts[slot] > 0) {
            release(firsts[slot], lasts[slot]);
        }
        counts[slot] = 0;
        partial[slot] = 0;
        outdated.remove(slot);
        setStatus(slot, status);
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
        setStatus(slot, Status.READY);
        partial[slot] = isPartial ? 1 : 0;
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
        sink.derivedSection("routes");
        parcel.traverse("routes", sink, this::pack, this::unpack);
        outdated.traverse("outdated", sink);
    }

    private void pack(Parcel into) {
        for (int slot = inUse.first(); slot >= 0; slot = inUse.after(slot)) {
            into.put(slot);
            into.put(statuses[slot]);
            into.put(partial[slot]);
            into.put(legStarts[slot]);
            into.put(closingsKnown[slot]);
            into.put(counts[slot]);
            for (int left = counts[slot], entry = firsts[slot]; left > 0; left--, entry = nextEntry(entry)) {
                into.put(point(entry));
            }
        }
    }

    private void unpack(Parcel from) {
        for (int slot = inUse.first(); slot >= 0; slot = inUse.after(slot)) {
            reset(slot, Status.NONE);
        }
        while (from.hasMore()) {
            int slot = from.takeInt();
            setStatus(slot, STATUSES[from.takeInt()]);
            partial[slot] = from.takeInt();
            legStarts[slot] = from.takeLong();
            closingsKnown[slot] = from.takeInt();
            for (int left = from.takeInt(); left > 0; left--) {
                add(slot, from.takeLong());
            }
        }
    }

    private void setStatus(int slot, Status status) {
        statuses[slot] = status.ordinal();
        inUse.set(slot, status != Status.NONE);
        ready.set(slot, status == Status.READY);
    }

    private void release(int first, int last) {
        nexts.set(last, firstFree);
        firstFree = first;
    }
}
