package dev.warhost.sim.state;

import java.util.Arrays;

/**
 * Everything that is to happen later, in one queue ordered by rules time, then by purpose, then by when it was set. A
 * timer is data, and cannot be cancelled: its handler checks that it still applies.
 */
public final class Timers {
    /** The order settles what comes first at one moment, and checkpoints hold the ordinals: add at the end. */
    public enum Purpose {
        PERIOD,
        WEATHER,
        RAINFALL,
        CELL,
        STANDING,
        STATUS,
        ENERGY,
        UNIT_TRIGGER,
        SCENARIO_TRIGGER,
        SPAWNER
    }

    public interface Handler {
        void fire(int subject, int detail);
    }

    private static final int PURPOSE_SHIFT = 56;

    private final GameTime time;
    private final Counters counters;
    private final Handler[] handlers = new Handler[Purpose.values().length];

    // A binary heap, in three arrays.
    private int[] due = new int[16];
    private long[] ranks = new long[16];
    private long[] payloads = new long[16];
    private int size;
    private long serial;

    public Timers(GameTime time, Counters counters) {
        this.time = time;
        this.counters = counters;
    }

    public void on(Purpose purpose, Handler handler) {
        handlers[purpose.ordinal()] = handler;
    }

    public void set(int moment, Purpose purpose, int subject, int detail) {
        if (size == due.length) {
            resize(2 * size);
        }
        long rank = (long) purpose.ordinal() << PURPOSE_SHIFT | serial++;
        int place = size++;
        for (; place > 0 && !comesBefore((place - 1) / 2, moment, rank); place = (place - 1) / 2) {
            copy((place - 1) / 2, place);
        }
        due[place] = moment;
        ranks[place] = rank;
        payloads[place] = (long) subject << 32 | (detail & 0xFFFFFFFFL);
    }

    /** Rises with every timer that fires. */
    public long fired() {
        return serial - size;
    }

    /** Takes rules time on to a moment, stopping at each timer on the way to fire it and to run {@code afterEach}. */
    public void runUntil(int moment, Runnable afterEach) {
        while (size > 0 && due[0] <= moment) {
            time.setNow(Math.max(time.now(), due[0]));
            Handler handler = handlers[(int) (ranks[0] >> PURPOSE_SHIFT)];
            long payload = payloads[0];
            removeFirst();
            counters.timersFired++;
            handler.fire((int) (payload >> 32), (int) payload);
            afterEach.run();
        }
        time.setNow(moment);
    }

    public void traverse(StateSink sink) {
        sink.section("time");
        time.advance(sink.value("tick", time.tick()) - time.tick());
        time.setNow(sink.value("now", time.now()));
        serial = sink.value("serial", serial);
        size = sink.length("due", size);
        if (size > due.length) {
            resize(size);
        }
        sink.ints("due", due, size);
        sink.longs("ranks", ranks, size);
        sink.longs("payloads", payloads, size);
    }

    private void resize(int capacity) {
        due = Arrays.copyOf(due, capacity);
        ranks = Arrays.copyOf(ranks, capacity);
        payloads = Arrays.copyOf(payloads, capacity);
    }

    private void removeFirst() {
        int last = --size;
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && comesBefore(child + 1, due[child], ranks[child])) {
                child++;
            }
            if (!comesBefore(child, due[last], ranks[last])) {
                break;
            }
            copy(child, place);
            place = child;
        }
        copy(last, place);
    }

    private boolean comesBefore(int place, int moment, long rank) {
        return due[place] < moment || (due[place] == moment && ranks[place] < rank);
    }

    private void copy(int from, int to) {
        due[to] = due[from];
        ranks[to] = ranks[from];
        payloads[to] = payloads[from];
    }
}
