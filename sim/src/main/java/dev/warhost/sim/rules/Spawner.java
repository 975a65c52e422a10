package dev.warhost.sim.rules;

import org.jspecify.annotations.Nullable;

/**
 * Keeps up a population of one kind.
 *
 * @param area has a cell to stand on
 * @param cap the most of its units that are alive at once
 * @param count how many come at a time, at most {@code cap}
 * @param delayTicks before the first come
 * @param initial how many stand there when the battle begins, at most {@code cap} and {@code total}
 * @param total how many it gives in all, or {@link #ENDLESS}
 * @param outOfSight whether it uses only cells that no other team's players see
 * @param source the ref of a unit whose death ends it
 */
public record Spawner(
        String name,
        int team,
        int kind,
        Zone area,
        Mode mode,
        int cap,
        int count,
        int everyTicks,
        int delayTicks,
        int initial,
        int total,
        boolean outOfSight,
        @Nullable String source) {
    public static final int MAX_COUNT = 4096;
    public static final int MAX_TOTAL = 1_000_000;
    public static final int ENDLESS = Integer.MAX_VALUE;

    public enum Mode {
        /** More come each period, while it is below its cap. */
        STEADY,
        /** More come a period after the last of its units has fallen. */
        WAVES
    }

    /** The most units that it can have at once. */
    public int room() {
        return Math.min(cap, total);
    }
}
