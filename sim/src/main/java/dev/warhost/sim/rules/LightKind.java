package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;

/**
 * A light reaches all within its radius of the segment from its origin to its origin plus the beam, in fixed point.
 *
 * @param colour as {@code #rrggbb}
 * @param shadows whether what blocks sight blocks it too; never with a beam
 */
public record LightKind(String name, int radius, String colour, boolean shadows, int beamX, int beamY) {
    public static final int NONE = -1;
    public static final int MAX_RADIUS = 31 * Fixed.CELL;
    public static final int MAX_BEAM = 256 * Fixed.CELL;
}
