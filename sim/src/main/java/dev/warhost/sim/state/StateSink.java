package dev.warhost.sim.state;

import org.jspecify.annotations.Nullable;

/**
 * Meets a battle's state, piece by named piece, in a fixed order. Hashing, saving and loading are all this one traversal:
 * a subsystem takes back what each call returns, and hands over its live arrays, which a loader fills.
 *
 * <p>Names are part of the checkpoint format. Those of a {@link #section}, and what their numbers mean, never change.
 */
public interface StateSink {
    /** Starts a subsystem's logical state, which every later release can load. Names are unique within one. */
    void section(String name);

    /**
     * Starts state that only these rules understand, such as a search in progress. Returns false when a checkpoint of
     * other rules is being loaded. The caller then visits none of it, and rebuilds it from the logical state.
     */
    default boolean derivedSection(String name) {
        section(name);
        return true;
    }

    /** Whether what was just visited has been replaced, so that the indexes and counts over it are to be made again. */
    default boolean isLoading() {
        return false;
    }

    long value(String name, long value);

    default int value(String name, int value) {
        return (int) value(name, (long) value);
    }

    default boolean value(String name, boolean value) {
        return value(name, value ? 1 : 0) != 0;
    }

    @Nullable
    String text(String name, @Nullable String text);

    /** For an array of varying length: how many values the next call for this name needs room for. */
    default int length(String name, int count) {
        return count;
    }

    /** The first {@code count} values. The array is the live one, for use during the call only. */
    void ints(String name, int[] values, int count);

    void longs(String name, long[] values, int count);

    default void ints(String name, int[] values) {
        ints(name, values, values.length);
    }

    default void longs(String name, long[] values) {
        longs(name, values, values.length);
    }

    /** An array of varying length. A loader returns another. */
    default int[] intList(String name, int[] values) {
        int[] live = isLoading() ? new int[length(name, values.length)] : values;
        ints(name, live);
        return live;
    }

    default long[] longList(String name, long[] values) {
        long[] live = isLoading() ? new long[length(name, values.length)] : values;
        longs(name, live);
        return live;
    }
}
