package dev.warhost.sim.rules;

import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides a battle, apart from its commands. Durations are in rules time: see {@code GameTime}.
 *
 * @param roundTicks what one round stands for
 * @param turns null in real time
 * @param timeLimitTicks when the battle ends in a draw, or 0 for never
 * @param capacity the most units that can be alive at once
 */
public record Scenario(
        String name,
        int tickRate,
        int roundTicks,
        @Nullable TurnRules turns,
        long seed,
        boolean fog,
        Terrain terrain,
        Setting setting,
        List<Ability> abilities,
        List<Status> statuses,
        List<Kind> kinds,
        List<Team> teams,
        List<Seat> seats,
        List<Placement> placements,
        Script script,
        Extensions extensions,
        Victory victory,
        int timeLimitTicks,
        int capacity) {
    public static final int MAX_TICK_RATE = 120;
    public static final int MAX_ABILITIES = 256;
    public static final int MAX_KINDS = 256;
    public static final int MAX_TEAMS = 128;
    public static final int MAX_SEATS = 128;
    public static final int MAX_UNITS = 250_000;

    public Scenario {
        abilities = List.copyOf(abilities);
        statuses = List.copyOf(statuses);
        kinds = List.copyOf(kinds);
        teams = List.copyOf(teams);
        seats = List.copyOf(seats);
        placements = List.copyOf(placements);
    }

    public int sides() {
        return 1 + teams.stream().mapToInt(Team::side).max().orElse(0);
    }

    /**
     * The most units of each side: those that it places, its spawners' caps, and an even share of the rest of the capacity.
     * A common pool would let one side use up another's room, and tell of units in the fog.
     */
    public int[] roomOfSides() {
        int[] room = new int[sides()];
        placements.forEach(placement ->
                room[teams.get(placement.team()).side()] += placement.where().count());
        script.spawners().forEach(spawner -> room[teams.get(spawner.team()).side()] += spawner.room());
        int spare = (capacity - Arrays.stream(room).sum()) / room.length;
        return Arrays.stream(room).map(placed -> placed + spare).toArray();
    }

    public boolean hasDeployment() {
        return turns != null && !turns.deploymentZones().isEmpty();
    }

    /** Whether a side can ever be kept from knowing something. Deployment is unseen even without fog. */
    public boolean hidesAnything() {
        return fog || hasDeployment();
    }

    public Scenario withSeed(long other) {
        return copy(other, placements, capacity);
    }

    /** With further units, and room for them. */
    public Scenario placing(List<Placement> more) {
        int count =
                more.stream().mapToInt(placement -> placement.where().count()).sum();
        return copy(seed, Stream.concat(placements.stream(), more.stream()).toList(), capacity + count);
    }

    /** One unit, just as its kind has it. */
    public Placement summoning(int team, int kind, long place) {
        Figures figures = kinds.get(kind).figures();
        Placement.At where = new Placement.At(Point.x(place), Point.y(place));
        return new Placement(team, kind, figures, figures.maxHealth(), where, Placement.ANY_SEAT, null, null);
    }

    private Scenario copy(long newSeed, List<Placement> newPlacements, int newCapacity) {
        return new Scenario(
                name,
                tickRate,
                roundTicks,
                turns,
                newSeed,
                fog,
                terrain,
                setting,
                abilities,
                statuses,
                kinds,
                teams,
                seats,
                newPlacements,
                script,
                extensions,
                victory,
                timeLimitTicks,
                newCapacity);
    }
}
