package dev.warhost.protocol.wire;

/** What dealt a hit. The ordinal is its number in a binary frame. An ability, the usual cause, is not sent. */
public enum HitCause {
    ABILITY,
    STATUS,
    CELL,
    TRIGGER,
    COST
}
