package dev.warhost.sim.rules;

import java.util.List;

/**
 * The times of day and the weather. Each list of spells is gone through in rules time from the start, and over again;
 * a spell of {@link Status#LASTING} ticks never ends. Neither list is empty.
 *
 * @param day spells of {@code periods}
 * @param forecast spells of {@code weathers}
 */
public record Climate(List<Period> periods, List<Spell> day, List<Weather> weathers, List<Spell> forecast) {
    public static final int MAX_SPELLS = 256;
    public static final int MAX_SIGHT_PERCENT = 400;

    public Climate {
        periods = List.copyOf(periods);
        day = List.copyOf(day);
        weathers = List.copyOf(weathers);
        forecast = List.copyOf(forecast);
    }

    public record Spell(int index, int ticks) {}

    /**
     * A time of day.
     *
     * @param darknessPercent how dark clients draw it
     * @param sightPercent how far units see, against their own figure
     * @param litSightPercent how far they see what stands in light; at least {@code sightPercent}
     */
    public record Period(String name, int darknessPercent, int sightPercent, int litSightPercent) {}

    /**
     * A kind of weather.
     *
     * @param sightPercent multiplies both of the period's
     * @param dousing the chance, out of {@link Ability#CERTAIN}, that a fire goes out at each of its periods
     * @param leaves the cell effect that it drops on bare, walkable cells, or {@link CellKind#NONE}
     * @param dropsPerRound how many of them, for each 10,000 cells of the map
     */
    public record Weather(String name, String look, int sightPercent, int dousing, int leaves, int dropsPerRound) {
        public static final int MAX_DROPS = 1000;
    }
}
