package dev.warhost.bench;

import dev.warhost.server.content.Library;
import dev.warhost.sim.rules.Scenario;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Battles of any size on open ground. The map grows with the units, and nobody dies, so the work is steady. */
public enum Armies {
    /** Everybody walks, and nothing collides, fights or is hidden. */
    MARCH(26, "fog: false", "brain: wander, radius: 0", "brain: wander, radius: 0"),
    /** Everybody fights, with collisions and fog. One in five shoots. */
    MELEE(2.6, "fog: true", "brain: hunt, abilities: [sword]", "brain: hunt, abilities: [bow]");

    private static final String SCENARIO = """
            {seed: 1, victory: none, %s, map: {width: %d, height: %<d}, zones: {all: [0, 0, %<d, %<d]},
             abilities: {
               sword: {range: 1.5, cooldown: 1s, effects: [{damage: 1}]},
               bow: {range: 7, cooldown: 2s, effects: [{damage: 1}]}},
             statuses: {doom: {duration: 1s, every: 0.05s, effects: [{damage: 100000}]}},
             kinds: {
               many: {health: 10000, speed: 3, sight: 10, %s},
               few: {health: 10000, speed: 3, sight: 10, %s}},
             teams: [%s]}
            """;
    private static final String TEAM =
            "{name: t%d, units: [{kind: many, count: %d, area: all %s}, {kind: few, count: %d, area: all %3$s}]}";

    private final double cellsEach;
    private final String fog;
    private final String many;
    private final String few;

    Armies(double cellsEach, String fog, String many, String few) {
        this.cellsEach = cellsEach;
        this.fog = fog;
        this.many = many;
        this.few = few;
    }

    Scenario of(int units) {
        return of(units, 2, "");
    }

    /** The override is of every unit's figures, as in {@code ", speed: 5"}. */
    Scenario of(int units, int teams, String override) {
        int shooters = units / teams / 5;
        String armies = IntStream.range(0, teams)
                .mapToObj(team -> TEAM.formatted(team, units / teams - shooters, override, shooters))
                .collect(Collectors.joining(", "));
        return read(SCENARIO.formatted(fog, (int) Math.sqrt(units * cellsEach), many, few, armies));
    }

    static Scenario read(String yaml) {
        return new Library(null)
                .fromRequest(yaml.getBytes(StandardCharsets.UTF_8), true)
                .scenario();
    }
}
