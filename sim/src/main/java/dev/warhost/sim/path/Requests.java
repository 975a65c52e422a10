package dev.warhost.sim.path;

import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/** The slots that wait for a route: a queue for each side, linked both ways so that any slot can leave at once. */
final class Requests {
    static final int NONE = -1;

    enum Kind {
        ALONE,
        SHARED,
        BEACON
    }

    private static final Kind[] KINDS = Kind.values();

    private final int[] kinds;
    private final int[] sides;
    private final long[] froms;
    private final long[] tos;
    private final long[] tickets;
    private final int[] earlier;
    private final int[] later;

    private final int[] heads;
    private final int[] tails;
    /** 1 for a side whose first request is being worked on. */
    private final int[] claimed;

    private final Parcel parcel = new Parcel();

    private int nextSide;
    private int count;
    private long lastTicket;

    Requests(int capacity, int sideCount) {
        kinds = new int[capacity];
        sides = new int[capacity];
        froms = new long[capacity];
        tos = new long[capacity];
        tickets = new long[capacity];
        earlier = new int[capacity];
        later = new int[capacity];
        heads = new int[sideCount];
        tails = new int[sideCount];
        claimed = new int[sideCount];
        Arrays.fill(heads, NONE);
        Arrays.fill(tails, NONE);
    }

    boolean isEmpty() {
        return count == 0;
    }

    Kind kind(int slot) {
        return KINDS[kinds[slot]];
    }

    int side(int slot) {
        return sides[slot];
    }

    long from(int slot) {
        return froms[slot];
    }

    long to(int slot) {
        return tos[slot];
    }

    /** Requests are numbered in the order they were made. */
    long ticket(int slot) {
        return tickets[slot];
    }

    long lastTicket() {
        return lastTicket;
    }

    void add(int slot, int side, Kind kind, long from, long to) {
        append(slot, side, kind, from, to, ++lastTicket);
    }

    /** Sends a request to the back of its queue, with a new ticket. */
    void renew(int slot) {
        remove(slot);
        add(slot, sides[slot], kind(slot), froms[slot], tos[slot]);
    }

    void remove(int slot) {
        int side = sides[slot];
        if (heads[side] == slot) {
            claimed[side] = 0;
        }
        join(side, earlier[slot], later[slot]);
        count--;
    }

    /** The first slot of the next side in turn that is not being served already, or {@link #NONE}. */
    int claimNext() {
        for (int tried = 0; tried < heads.length; tried++) {
            int side = nextSide;
            nextSide = side + 1 == heads.length ? 0 : side + 1;
            if (heads[side] != NONE && claimed[side] == 0) {
                claimed[side] = 1;
                return heads[side];
            }
        }
        return NONE;
    }

    void traverse(StateSink sink) {
        sink.derivedSection("requests");
        parcel.traverse("queues", sink, this::pack, this::unpack);
        sink.ints("claimed", claimed);
        nextSide = sink.value("nextSide", nextSide);
        lastTicket = sink.value("lastTicket", lastTicket);
    }

    private void pack(Parcel into) {
        for (int head : heads) {
            for (int slot = head; slot != NONE; slot = later[slot]) {
                into.put(slot);
                into.put(sides[slot]);
                into.put(kinds[slot]);
                into.put(froms[slot]);
                into.put(tos[slot]);
                into.put(tickets[slot]);
            }
        }
    }

    private void unpack(Parcel from) {
        Arrays.fill(heads, NONE);
        Arrays.fill(tails, NONE);
        count = 0;
        while (from.hasMore()) {
            append(
                    from.takeInt(),
                    from.takeInt(),
                    KINDS[from.takeInt()],
                    from.takeLong(),
                    from.takeLong(),
                    from.takeLong());
        }
    }

    private void append(int slot, int side, Kind kind, long from, long to, long ticket) {
        kinds[slot] = kind.ordinal();
        sides[slot] = side;
        froms[slot] = from;
        tos[slot] = to;
        tickets[slot] = ticket;
        join(side, tails[side], slot);
        join(side, slot, NONE);
        count++;
    }

    private void join(int side, int first, int second) {
        if (first == NONE) {
            heads[side] = second;
        } else {
            later[first] = second;
        }
        if (second == NONE) {
            tails[side] = first;
        } else {
            earlier[second] = first;
        }
    }
}
