package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.duelWith;
import static dev.warhost.server.content.Samples.plan;
import static dev.warhost.server.content.Samples.scenario;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HordeReaderTest {
    private static final String HORDE =
            duelWith("name: blue,", "name: blue, seats: [],", "at: [0.5, 0.5]", "at: [0.5, 0.5], ref: hero")
                    + "zones: {yard: [0, 0, 2, 1]}\n";

    @Test
    void activationIsOffUnlessAskedForAndThenCoversTheSidesWithoutASeat() {
        assertThat(activation("false")).isNull();
        assertThat(scenario(HORDE).script().activation()).isNull();
        assertThat(activation("true")).isEqualTo(new Activation(List.of(1), 32, List.of(), 20, 0, 100));
    }

    @Test
    void everyKeyOfActivationIsRead() {
        assertThat(activation("{teams: red, grid: 8, areas: [yard], every: 1500ms, margin: 3, linger: 2s}"))
                .isEqualTo(
                        new Activation(List.of(0), 8, List.of(new Zone("yard", 0, 0, 2, 1)), 30, 3 * Fixed.CELL, 40));
    }

    @Test
    void everyKeyOfASpawnerIsRead() {
        String keys = "area: yard, cap: 9, mode: waves, every: 3s, delay: 1s, initial: 2, total: 20, outOfSight: true,"
                + " source: hero";

        assertThat(scenario(withSpawner(keys)).script().spawners())
                .containsExactly(new Spawner(
                        "den",
                        1,
                        0,
                        new Zone("yard", 0, 0, 2, 1),
                        Spawner.Mode.WAVES,
                        9,
                        9,
                        60,
                        20,
                        2,
                        20,
                        true,
                        "hero"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {teams: [bleu]}         | did you mean "blue"?
            {teams: []}             | needs at least one team
            {grid: 7}               | from 8 to 1,024
            {every: 11s}            | 10
            {areas: [yrad]}         | did you mean "yard"?
            {areas: [[0, 0, 9, 1]]} | map
            """)
    void aFaultyActivationIsRefused(String rule, String message) {
        assertRefusal(HORDE + "activation: " + rule).contains(message);
    }

    @Test
    void soIsOneUnderWhichNobodyWouldSleep() {
        assertRefusal(DUEL + "activation: true").contains("nobody would sleep", "seats: []");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            area: yard                                | "cap" is missing
            cap: 1                                    | either at
            area: yard, at: [0, 0], cap: 1            | either at
            at: [1.5, 1.5], cap: 1                    | walk
            area: yard, cap: 2, count: 3              | more than the spawner's cap of 2
            area: yard, cap: 5, total: 2, initial: 3  | more than the spawner's total of 2
            area: yard, cap: 1, source: heor          | hero
            area: yard, cap: 250000                   | 250,000
            """)
    void aFaultySpawnerIsRefused(String keys, String message) {
        assertRefusal(withSpawner(keys)).contains(message);
    }

    @Test
    void soIsOneThatHidesWithoutFog() {
        assertRefusal(withSpawner("area: yard, cap: 1, outOfSight: true") + "fog: false")
                .contains("needs fog");
    }

    @Test
    void aTeamThatCannotBeBeatenGetsAWarning() {
        assertThat(plan(withSpawner("area: yard, cap: 1")).warnings())
                .singleElement()
                .asString()
                .contains("\"blue\" cannot be beaten", "\"den\"");
        assertThat(plan(withSpawner("area: yard, cap: 1, total: 5")).warnings()).isEmpty();
    }

    @Test
    void inTheManualsExampleNearlyAllSleepAndTheCryptFills() throws IOException {
        String example = Files.readString(Path.of("../docs/hordes.md")).split("```(yaml)?\n", -1)[1];
        Battle battle = new Battle(scenario(example + "seed: 1"));
        for (int tick = 0; tick < 200; tick++) {
            battle.step(Commands.Source.NONE, Phase.Listener.NONE);
        }

        assertThat(battle.units().sleepers.count()).isGreaterThan(4900);
        assertThat(battle.counters().spawns).isEqualTo(4);
    }

    private static Activation activation(String rule) {
        return scenario(HORDE + "activation: " + rule).script().activation();
    }

    private static String withSpawner(String keys) {
        return HORDE + "spawners: {den: {team: blue, kind: soldier, " + keys + "}}\n";
    }
}
