package dev.warhost.sim.path;

import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;
import java.util.function.Consumer;

/** Carries the few entries of a large table that are in use through a {@link StateSink}, as one row of numbers. */
final class Parcel {
    private final LongList values = new LongList();
    private int taken;

    /** Has the parcel packed before it is hashed or saved, and unpacked once it is loaded. */
    void traverse(String name, StateSink sink, Consumer<Parcel> pack, Consumer<Parcel> unpack) {
        values.clear();
        taken = 0;
        if (sink.isLoading()) {
            values.traverse(name, sink);
            unpack.accept(this);
        } else {
            pack.accept(this);
            values.traverse(name, sink);
        }
    }

    void put(long value) {
        values.add(value);
    }

    boolean hasMore() {
        return taken < values.size();
    }

    long takeLong() {
        return values.get(taken++);
    }

    int takeInt() {
        return (int) takeLong();
    }
}
