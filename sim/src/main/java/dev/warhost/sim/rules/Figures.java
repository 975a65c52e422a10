package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;

/**
 * What a kind gives its units, and a placement may override. Distances are in fixed point.
 *
 * @param speed distance a second on open ground
 * @param radius 0 for a unit that does not collide
 * @param armour taken off each hit, which still does at least 1
 * @param brainExtension one of the scenario's {@link Extensions#brains}, or {@link Extensions#NONE}; with one, {@code
 *     brain} is {@code HUNT}
 * @param thinkTicks how often the brain runs
 */
public record Figures(
        int maxHealth,
        int speed,
        int sight,
        int radius,
        int armour,
        BrainType brain,
        int brainExtension,
        int thinkTicks,
        Prowess prowess) {
    public static final int MAX_HEALTH = 1_000_000_000;
    public static final int MAX_SPEED = 64 * Fixed.CELL;
    public static final int MAX_SIGHT = 63 * Fixed.CELL;
    public static final int MAX_RADIUS = 4 * Fixed.CELL;

    public Figures withoutBrain() {
        return new Figures(
                maxHealth, speed, sight, radius, armour, BrainType.NONE, Extensions.NONE, thinkTicks, prowess);
    }

    /** A building: it is not pushed, and enters no carrier. */
    public boolean isImmobile() {
        return speed == 0;
    }
}
