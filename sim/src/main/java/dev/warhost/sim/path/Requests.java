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
        kinds[slot] = kind.ordinal();
        sides[slot] = side;
        froms[slot] = from;
        tos[slot] = to;
        tickets[slot] = ++lastTicket;
        join(side, tails[side], slot);
        join(side, slot, NONE);
        count++;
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
        sink.section("requests");
        sink.ints("kinds", kinds, kinds.length);
        sink.ints("sides", sides, sides.length);
        sink.longs("froms", froms, froms.length);
        sink.longs("tos", tos, tos.length);
        sink.longs("tickets", tickets, tickets.length);
        sink.ints("earlier", earlier, earlier.length);
        sink.ints("later", later, later.length);
        sink.ints("heads", heads, heads.length);
        sink.ints("tails", tails, tails.length);
        sink.ints("claimed", claimed, claimed.length);
        sink.value("nextSide", nextSide);
        sink.value("count", count);
        sink.value("lastTicket", lastTicket);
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
