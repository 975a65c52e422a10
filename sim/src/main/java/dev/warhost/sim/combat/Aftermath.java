package dev.warhost.sim.combat;

/** Hears what effects have done. It only takes note, and runs what follows from it when it is told to settle. */
public interface Aftermath {
    Aftermath NONE = new Aftermath() {};

    /** An ability has damaged an enemy of its user. */
    default void struck(int target, int user) {}

    /** The killer may be {@code Units.NOBODY}. */
    default void slain(int target, int killer) {}

    /** A unit has been moved, or has appeared. */
    default void displaced(int slot) {}

    default void settle() {}
}
