package dev.warhost.bench;

import dev.warhost.bench.Audience.Cameras;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Zone;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Measures a tick with 100,000 sleepers against one with 1,000. The same 1,000 units are awake in both, in a walled square
 * in the middle of the city. The sleepers come as close to the wall as they can without waking, so that they are checked.
 */
public final class SleeperCost {
    private static final int SIDE = 1024;
    private static final int SQUARE = 160;
    private static final int CORNER = (SIDE - SQUARE) / 2;

    /** The wake distance of these units is 19.5 cells. */
    private static final int MOAT = 20;

    private static final String SCENARIO = """
            {seed: 1, victory: none, fog: %b, activation: true,
             abilities: {bow: {range: 6, cooldown: 1s, effects: [{damage: 1}]}},
             kinds: {
               walker: {health: 1000000, speed: 3, sight: 10, brain: wander, radius: %s},
               archer: {health: 1000000, speed: 3, sight: 10, brain: guard, abilities: [bow]}},
             zones: {square: [%d, %<d, %d, %<d]},
             teams: [
               {name: living, units: [%s]},
               {name: dead, seats: [], units: [%<s, %s]}],
             map: {rows: [%s]}}
            """;

    private enum City {
        /** Both battles have 1,000 sleepers, so the ratio shows the method's own error. */
        CONTROL,

        /** The cheapest busy tick, in which any cost of a sleeper shows most: no fog, collisions or blows. */
        MARCH,

        FIGHT,

        /** The fight, with fog. */
        FOG,

        /** With fog and recorded, and 100 clients with overviews pan over the square and the sleepers around it. */
        HOSTED
    }

    private SleeperCost() {}

    /** For the arguments, see {@link Comparison#run}. */
    public static void main(String[] args) {
        Comparison.run(
                args,
                City.class,
                (city, crowded) -> new WatchedBattle(
                        scenario(city, crowded && city != City.CONTROL ? 100_000 : 1_000), audience(city)));
    }

    private static Audience audience(City city) {
        Zone ground = new Zone("", CORNER - SQUARE / 2, CORNER - SQUARE / 2, 2 * SQUARE, 2 * SQUARE);
        return city == City.HOSTED
                ? new Audience(100, ground, Cameras.PANNING, Encoding.BINARY, true)
                : new Audience(0, ground, Cameras.STILL, Encoding.BINARY, false);
    }

    private static Scenario scenario(City city, int sleepers) {
        String army = city == City.MARCH
                ? "{kind: walker, count: 500, area: square}"
                : "{kind: walker, count: 400, area: square}, {kind: archer, count: 100, area: square}";
        String yaml = SCENARIO.formatted(
                city == City.FOG || city == City.HOSTED,
                city == City.MARCH ? "0" : "0.4",
                CORNER,
                SQUARE,
                army,
                quarters(sleepers / 4),
                IntStream.range(0, SIDE).mapToObj(SleeperCost::row).collect(Collectors.joining(",\n")));
        return Armies.read(yaml);
    }

    /** Four equal rectangles that turn about the square like the sails of a mill, and fill the rest of the map. */
    private static String quarters(int each) {
        int near = CORNER - MOAT;
        int far = SIDE - near;
        int[][] areas = {{0, 0, far, near}, {far, 0, near, far}, {near, far, far, near}, {0, near, near, far}};
        return IntStream.range(0, areas.length)
                .mapToObj(i -> "{kind: walker, count: %d, area: [%d, %d, %d, %d]}"
                        .formatted(each, areas[i][0], areas[i][1], areas[i][2], areas[i][3]))
                .collect(Collectors.joining(", "));
    }

    private static String row(int y) {
        boolean isWall = y == CORNER - 1 || y == CORNER + SQUARE;
        String edge = y >= CORNER - 1 && y <= CORNER + SQUARE ? "#" : ".";
        String outside = ".".repeat(CORNER - 1);
        return "'" + outside + edge + (isWall ? "#" : ".").repeat(SQUARE) + edge + outside + "'";
    }
}
