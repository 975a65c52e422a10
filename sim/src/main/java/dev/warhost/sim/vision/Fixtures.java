package dev.warhost.sim.vision;

/**
 * All the replicated things of one type other than units, as each side knows them. They are numbered by slot. A slot
 * keeps its id for at least the rest of the tick in which its thing goes, and an id never changes slot within a tick.
 */
public interface Fixtures {
    enum Type {
        PROP,
        CELL,
        LIGHT
    }

    enum Presence {
        PRESENT,
        /** The side cannot tell whether it is there. */
        HIDDEN,
        /** The side can tell that it is not. */
        GONE
    }

    Type type();

    /** Every slot in use is below this. It may grow. */
    int slots();

    /**
     * How many slots may have changed in this tick, in truth or in what a side remembers of them. Beyond these, a
     * description changes only for a thing that {@link #followsFog}, and a side whose fog has changed at its position.
     */
    int changedCount();

    int changed(int index);

    /** Whether what a side is told of it depends on seeing its cell. This changes only when the slot is listed. */
    boolean followsFog(int slot);

    /** Fills in the description if the answer is {@code PRESENT}. The side may be {@link Knowledge#ALL_SEEING}. */
    Presence describe(int slot, int side, Fixture into);
}
