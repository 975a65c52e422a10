package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;

/** Gives a status to those within a radius of its bearer, in fixed point, for as long as they are. */
public record Aura(int radius, Targets targets, int status) {
    public static final int MAX_RADIUS = 32 * Fixed.CELL;
}
