package dev.warhost.sim;

/** The parts of a tick, in their order. */
public enum Phase {
    COMMANDS,
    TIMERS,
    ACTIVATION,
    DECISIONS,
    PATHS,
    MOVEMENT,
    COMBAT,
    DEATHS,
    VISION,
    VICTORY;

    /** Lets a host time the phases, since the simulation has no clock. */
    public interface Listener {
        Listener NONE = phase -> {};

        void finished(Phase phase);
    }
}
