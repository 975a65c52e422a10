package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;
import java.util.List;

/**
 * A type of thing that stands on the map. Distances are in fixed point.
 *
 * @param bounds what it is drawn within, from its position
 * @param cover the share of shots from beyond it that miss a unit beside it, out of {@link Ability#CERTAIN}
 * @param health 0 for one that cannot be damaged
 * @param burns fire spreads to it and, if it has health, damages it as it would a unit
 * @param door whether it can be opened; it then neither blocks nor gives cover
 * @param light what it gives off while it is lit, or {@link LightKind#NONE}
 */
public record PropKind(
        String name,
        Look look,
        Bounds bounds,
        Padding padding,
        boolean blocks,
        boolean blocksSight,
        int cover,
        int health,
        boolean burns,
        boolean door,
        int light) {
    public static final int MAX_EXTENT = 256 * Fixed.CELL;

    public record Bounds(int x, int y, int width, int height) {
        public static final Bounds ONE_CELL = new Bounds(-Fixed.HALF, -Fixed.HALF, Fixed.CELL, Fixed.CELL);
    }

    /**
     * How far it shows beyond its bounds: the largest of these that applies.
     *
     * @param byWeather for each of the climate's weathers, or empty
     */
    public record Padding(int always, int burning, List<Integer> byWeather) {
        public static final Padding NONE = new Padding(0, 0, List.of());
        public static final int MAX = 64 * Fixed.CELL;

        public Padding {
            byWeather = List.copyOf(byWeather);
        }
    }
}
