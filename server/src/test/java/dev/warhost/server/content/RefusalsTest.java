package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.commaSeparated;
import static dev.warhost.server.content.Samples.duelOn;
import static dev.warhost.server.content.Samples.duelWith;
import static dev.warhost.server.content.Samples.scenario;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.rules.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    @Test
    void aRefusalNamesFileLinePathCauseAndNearestName() {
        assertRefusal(duelWith("soldier: {", "soldier: {sihgt: 8, "))
                .isEqualTo("request:5: kinds.soldier.sihgt: unknown key \"sihgt\"; did you mean \"sight\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TickRate: 20                  | did you mean "tickRate"?
            zzzzzz: rain                  | expected one of "name", "include", "pacing"
            tickRate: 1.9                 | whole number from 1 to 120, but found 1.9
            tickRate: "2"                 | but found the text "2"
            tickRate: 121                 | from 1 to 120
            tickRate: 1e999999999         | from 1 to 120
            tickRate: 1e-999999999        | from 1 to 120
            fog: no                       | expected true or false
            fog:                          | but found no value
            seed: 9223372036854775808     | expected a whole number
            seed: lucky                   | expected a signed 64-bit integer
            name: 1066                    | expected text in quotes
            name: " "                     | a name has 1 to 64 characters
            name: "a\\nb"                 | unlike "a\\u000Ab"
            turns: {clock: 1m}            | add "pacing: turns"
            pacing: real-time             | did you mean "realtime"?
            victory: last_team_standing   | did you mean "last-team-standing"?
            timeLimit: 90                 | expected a duration such as 500ms
            timeLimit: 0s                 | above zero
            timeLimit: 721h               | at most 720h
            roundLength: 2 rounds         | cannot be measured in rounds
            waitForPlayers: {noShow: stat} | did you mean "start"?
            """)
    void aFaultySetting(String line, String message) {
        assertRefusal(DUEL + line).startsWith("request:9: ").contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            strike: {     | strike: {range: 129,            | strike.range: expected a number from 0 to 128
            strike: {     | strike: {chance: 80,            | strike.chance: expected a number from 0 to 1
            strike: {     | strike: {cooldown: 25h,         | at most 24h
            strike: {     | strike: {radius: 2,             | add "shape: circle"
            strike: {     | strike: {shape: circle,         | the key "radius" is missing
            strike: {     | strike: {shape: circle, radius: 0, | from 0.1 to 32
            [{damage: 12}] | []                             | at least one effect
            damage: 12    | damage: 0                       | effects[0].damage: expected a whole number from 1
            damage: 12    | damage: {min: 9, max: 8}        | damage.max: expected a whole number from 9
            soldier: {    | soldier: {health: 0,            | from 1 to 1,000,000,000
            soldier: {    | soldier: {speed: 65,            | from 0 to 64
            soldier: {    | soldier: {sight: 64,            | from 0 to 63
            soldier: {    | soldier: {radius: -1,           | from 0 to 4
            soldier: {    | soldier: {armor: 1,             | did you mean "armour"?
            soldier: {    | soldier: {think: 11s,           | at most 10s
            soldier: {    | soldier: {brain: gaurd,         | unknown brain "gaurd"; did you mean "guard"?
            [strike]      | [stirke]                        | unknown ability "stirke"; did you mean "strike"?
            [strike]      | [strike, strike]                | listed twice
            [strike]      | strike                          | expected a list
            soldier, at   | solider, at                     | unknown kind "solider"; did you mean "soldier"?
            [0.5, 0.5]    | [1.5, 1.5]                      | units[0].at: cell (1, 1) is "wall"
            [0.5, 0.5]    | [4, 0]                          | just off the map
            [0.5, 0.5]    | [0, -0.1]                       | at[1]: expected a number from 0 to 3
            [0.5, 0.5]    | [0,5, 0,5]                      | expected [x, y], but found a list of 4
            [0.5, 0.5]    | [0, 0], count: 2                | places one unit
            [0.5, 0.5]    | [0, 0], area: [0, 0, 1, 1]      | give either at
            [0.5, 0.5]    | [0, 0], owner: blue             | unknown seat of team "red": "blue"
            [0.5, 0.5]    | [0, 0], owner: rde              | did you mean "red"?
            [0.5, 0.5]    | [0, 0], health: 9, maxHealth: 8 | health: expected a whole number from 1 to 8
            [0.5, 0.5]    | [0, 0], ref: a}, {kind: soldier, at: [0, 0], ref: a | already has the ref "a"
            count: 3      | count: 3, ref: a                | a ref names a single unit
            count: 3      | count: 2000000000               | from 1 to 250,000
            count: 3      | count: 250000                   | the limit of 250,000 units
            [2, 0, 2, 3]  | [2, 0, 3, 3]                    | reaches beyond the 4 x 3 map
            [2, 0, 2, 3]  | [1, 1, 2, 1]                    | has no walkable cell
            name: blue    | name: red                       | already a team called "red"
            name: blue    | name: blue, seats: [{id: red}]  | already a seat called "red"
            name: blue    | name: blue, alliance: red       | the team "red" is not in the alliance
            [{kind: soldier, at: [0.5, 0.5]}] | []          | the side of "red" has no units
            """)
    void aFaultyEntry(String original, String faulty, String message) {
        assertRefusal(duelWith(original, faulty)).contains(message);
    }

    @Test
    void aBattleNeedsTeamsAndLastTeamStandingTwoSides() {
        assertRefusal("{map: {width: 1, height: 1}, kinds: {}, teams: []}").contains("at least one team");
        assertRefusal(duelWith("red,", "red, alliance: all,", "blue,", "blue, alliance: all,"))
                .contains("needs two sides");
    }

    @Test
    void listsHaveLimits() {
        String effect = "{effects: [{damage: 1}]}";
        assertRefusal(duelWith(
                        "strike: " + effect.replace("1", "12"),
                        "{" + commaSeparated(257, i -> "a" + i + ": " + effect) + "}"))
                .contains("abilities: has 257 entries; the limit is 256");
        assertRefusal(duelWith(
                        "soldier: {abilities: [strike]}", "{" + commaSeparated(257, i -> "k" + i + ": {}") + "}"))
                .contains("kinds: has 257 entries; the limit is 256");
        assertRefusal(duelWith("{damage: 12}", commaSeparated(9, i -> "{damage: 1}")))
                .contains("the limit is 8");
        assertRefusal(duelWith("[strike]", "[" + commaSeparated(9, i -> "a" + i) + "]"))
                .contains("the limit is 8");
        assertRefusal(DUEL + "  - {name: more}\n".repeat(127)).contains("teams: has 129 entries; the limit is 128");
        assertRefusal(withRedSeats(128, "s")).contains("the limit of 128 seats");
    }

    @Test
    void theLargestArmyIsAccepted() {
        assertThat(scenario(duelWith("count: 3", "count: 249999")).capacity()).isEqualTo(Scenario.MAX_UNITS);
    }

    @Test
    void namesAndDataHaveLimits() {
        assertThat(scenario(DUEL + "name: " + "n".repeat(64)).name()).hasSize(64);
        assertRefusal(DUEL + "name: " + "n".repeat(65)).contains("1 to 64 characters");

        String fits = duelWith("count: 3", "data: " + "é".repeat(255));
        assertThat(scenario(fits).placements().get(1).dataJson()).hasSize(257);
        assertRefusal(fits.replace("data: ", "data: x")).contains("takes 513 bytes as JSON; the limit is 512");
    }

    @Test
    void theRosterAndTheGroundsMustFitOneMessage() {
        String nearlyFull = withRedSeats(125, "s".repeat(20));
        assertThat(scenario(nearlyFull).seats()).hasSize(126);
        assertRefusal(withRedSeats(125, "é".repeat(20))).contains("the limit is 14,000");
        assertRefusal(nearlyFull.replace("\"....\"]", "\"T,..\"]")).contains("the limit is 14,000");
        assertRefusal(nearlyFull + "  - {name: a, seats: []}\n  - {name: b, seats: []}")
                .contains("the limit is 14,000");
    }

    @Test
    void theAreasTogetherHaveALimit() {
        String whole = "{kind: soldier, area: [0, 0, 2048, 2048]}, ";
        assertRefusal(duelOn("{width: 2048, height: 2048}")
                        .replace("blue, units: [", "blue, units: [" + whole.repeat(8)))
                .contains("units[8].area: the areas add up to more than the limit of 33,554,432 cells");
    }

    private static String withRedSeats(int count, String prefix) {
        return duelWith("red,", "red, seats: [" + commaSeparated(count, i -> "{id: " + prefix + i + "}") + "],");
    }
}
