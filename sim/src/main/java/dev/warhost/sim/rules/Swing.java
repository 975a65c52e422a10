package dev.warhost.sim.rules;

/** What is done to a door. */
public enum Swing {
    OPEN,
    CLOSE,
    TOGGLE
}
