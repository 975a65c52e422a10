package dev.warhost.sim.orders;

/** Checkpoints hold the ordinals, so a new action goes last. */
public enum Action {
    MOVE,
    /** Move, and fight whatever is met on the way. */
    ATTACK_MOVE,
    ATTACK,
    STOP,
    /** Stand, and fight what comes in range, until the next order. */
    HOLD,
    ABILITY,
    /** Walk to a carrier, and board it. */
    ENTER,
    LEAVE
}
