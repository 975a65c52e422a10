package dev.warhost.sim.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Folds a state into 64 bits. It detects divergence; it is not cryptographic. */
public final class StateHash implements StateSink {
    private long hash;

    public long hash() {
        return hash;
    }

    @Override
    public void section(String name) {
        hash = Mix.mix(hash, name.hashCode());
    }

    @Override
    public long value(String name, long value) {
        hash = Mix.mix(hash, value);
        return value;
    }

    @Override
    public @Nullable String text(String name, @Nullable String text) {
        hash = Mix.mix(hash, Objects.hashCode(text));
        return text;
    }

    @Override
    public void ints(String name, int[] values, int count) {
        hash = Mix.mix(hash, count);
        for (int i = 0; i < count; i++) {
            hash = Mix.mix(hash, values[i]);
        }
    }

    @Override
    public void longs(String name, long[] values, int count) {
        hash = Mix.mix(hash, count);
        for (int i = 0; i < count; i++) {
            hash = Mix.mix(hash, values[i]);
        }
    }
}
