package dev.warhost.sim.ai;

import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/**
 * The units that think at one period, in a ring. Each tick takes the next 1/period of the ring, so the load is level by
 * construction, however many units come or go at once.
 */
final class Rota {
    private final int periodTicks;

    /** Each slot's index in its own rota's ring. All rotas share it. */
    private final int[] places;

    private int[] ring = new int[8];
    private int size;

    /** Those before it have thought in this lap. */
    private int cursor;

    /** Turns owed but not yet given, in 1/period of a turn. */
    private int credit;

    Rota(int periodTicks, int[] places) {
        this.periodTicks = periodTicks;
        this.places = places;
    }

    int periodTicks() {
        return periodTicks;
    }

    void add(int slot) {
        if (size == ring.length) {
            ring = Arrays.copyOf(ring, 2 * size);
        }
        put(slot, size++);
    }

    /** Closes the gap in such a way that nobody else loses a turn in this lap, or gains one. */
    void remove(int slot) {
        int gap = places[slot];
        if (gap < cursor) {
            put(ring[--cursor], gap);
            gap = cursor;
        }
        if (gap < --size) {
            put(ring[size], gap);
        }
    }

    /** Returns how many times to call {@link #next} in this tick. */
    int beginTick() {
        credit += size;
        int turns = credit / periodTicks;
        credit %= periodTicks;
        return turns;
    }

    int next() {
        if (cursor >= size) {
            cursor = 0;
        }
        return ring[cursor++];
    }

    void traverse(StateSink sink) {
        sink.derivedSection("rota." + periodTicks);
        cursor = sink.value("cursor", cursor);
        credit = sink.value("credit", credit);
        size = sink.length("ring", size);
        if (size > ring.length) {
            ring = new int[size];
        }
        sink.ints("ring", ring, size);
    }

    private void put(int slot, int place) {
        ring[place] = slot;
        places[slot] = place;
    }
}
