package dev.warhost.sim.rules;

/** The answer to a command or a query. None to a seat depends on anything that its side cannot see. */
public enum Verdict {
    ACCEPTED,
    RESIGNED,
    /** None of the ids is a unit that the side can see. */
    UNKNOWN_UNIT,
    NOT_YOURS,
    UNKNOWN_TARGET,
    FRIENDLY_TARGET,
    /** The ability is not for such a unit, or the target is no carrier of the side's. */
    WRONG_TARGET,
    /** The ability strikes one unit, and was aimed at a place. */
    NEEDS_TARGET,
    UNKNOWN_ABILITY,
    CANNOT_ATTACK,
    OFF_MAP,
    QUEUE_FULL,
    NOT_YOUR_TURN,
    /** There is no such command in this pacing, or in this phase. */
    WRONG_PACING,
    /** In turn play an order is for a single unit. */
    ONE_UNIT,
    OUT_OF_REACH,
    OUT_OF_RANGE,
    NO_SIGHT_LINE,
    NOT_READY,
    CANNOT_AFFORD,
    /** A status stops the unit, or it is inside a carrier, or was told to leave one and is not. */
    DISABLED,
    NO_ROOM
}
