package dev.warhost.sim.vision;

import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.state.StateSink;

/** How the sides' views come about in one stretch of a battle. */
interface Sighting {
    /** Takes note of what has happened to the units so far in this tick. */
    default void track() {}

    /**
     * Whether {@link #draw} has anything to do. Nothing that is hidden from the side may bring its next real change
     * forward, or the side could tell by the timing.
     *
     * @param due whether it is the side's turn to catch up with its units' moves
     */
    boolean isOutdated(int side, boolean due);

    /** Brings a side's set up to date. */
    void draw(int side, boolean due, CellSet seen);

    /** Whether the side would see a light at this position, though it may see nothing else there. */
    default boolean wouldSeeLight(int side, int x, int y) {
        return false;
    }

    /** Takes note that a side's memory of a prop has changed. */
    default void learnt(int side, int prop) {}

    void traverse(StateSink sink);
}
