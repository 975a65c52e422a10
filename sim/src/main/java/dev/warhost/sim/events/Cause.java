package dev.warhost.sim.events;

/** What set off an effect. */
public enum Cause {
    ABILITY,
    STATUS,
    CELL,
    TRIGGER,
    /** The price of an ability. */
    COST
}
