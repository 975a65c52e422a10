package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.commaSeparated;
import static dev.warhost.server.content.Samples.duelOn;
import static dev.warhost.server.content.Samples.duelWith;
import static dev.warhost.server.content.Samples.scenario;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule that could not work is refused when it is read, and not found out in the middle of a battle. */
class RuleRefusalsTest {
    private static final String CONTEXT = "include: standard\nzones: {yard: [0, 0, 2, 1]}\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effects: [{damage: 1, heal: 1}]                         | heal
            effects: [{push: 1, pierces: true}]                     | pierces
            effects: [{push: 0}]                                    | 0 does nothing
            effects: [{status: poisonned}]                          | did you mean "poisoned"?
            effects: [{summon: solider}]                            | did you mean "soldier"?
            effects: [{cellEffect: fier}]                           | did you mean "fire"?
            effects: [{convert: false}]                             | true, or the name of a team
            effects: [{weather: rain}]                              | add "weather: clear"
            effects: [{damage: {min: 5, max: 4}}]                   | from 5 to
            effects: []                                             | needs at least one effect
            width: 2, effects: [{damage: 1}]                        | add "shape: line"
            shape: cone, range: 0, effects: [{damage: 1}]           | must be above 0
            range: 2, minRange: 3, effects: [{damage: 1}]           | from 0 to 2
            targets: foes, effects: [{damage: 1}]                   | "enemies"
            damage: 5                                               | goes in an entry of "effects"
            energy: 5, effects: [{damage: 1}]                       | a price goes in "cost"
            effects: [{damage: 8-12}]                               | {min: 8, max: 12}
            effects: [{heal: [8, 12]}]                              | {min: 8, max: 12}
            cost: {health: 100}, effects: [{damage: 1}]             | must have more, but this kind has at most 100
            cost: {energy: 1}, effects: [{damage: 1}]               | costs 1 energy, but this kind has at most 0
            """)
    void aFaultyAbility(String keys, String message) {
        assertRefusal(duelWith("effects: [{damage: 12}]", keys) + CONTEXT).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            squad: 0            | health: 9 | from 1 to 32
            squad: 33           | health: 9 | from 1 to 32
            squad: 4, health: 3 | health: 9 | needs at least 1 for each member, and has 3
            squad: 4            | health: 2 | needs at least 1 for each member, and has 2
            """)
    void aFaultySquad(String kind, String unit, String message) {
        assertRefusal(duelWith("soldier: {", "soldier: {" + kind + ", ", "count: 3", "count: 3, " + unit))
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            statuses: [burning], immunities: [burning]                             | cannot start with it
            auras: [{status: burning, radius: 1, only: {withoutStatus: burning}}]  | would cancel itself
            triggers: {a: {on: hit, effects: [{damage: 1}]}}                       | did you mean "when"?
            auras: [{status: burning}]                                             | "radius" is missing
            triggers: {a: {when: hit, team: red, effects: [{damage: 1}]}}          | move it to the scenario's triggers
            triggers: {a: {when: death, range: 2, effects: [{damage: 1}]}}         | only with "aim: other"
            triggers: {a: {when: round, aim: other, effects: [{damage: 1}]}}       | involve another unit
            triggers: {a: {when: hit, targets: friends, effects: [{heal: 1}]}}     | goes only with a radius
            triggers: {a: {when: hit, every: 1s, effects: [{heal: 1}]}}            | a cooldown limits the others
            """)
    void aFaultyKind(String keys, String message) {
        assertRefusal(duelWith("abilities: [strike]", keys) + CONTEXT).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when: timer, effects: [{damage: 1}]                           | a timer needs after, every or both
            when: enter, effects: [{damage: 1}]                           | "zone" is missing
            when: enter, zone: yrad, effects: [{damage: 1}]               | did you mean "yard"?
            when: death, ref: nobody, effects: [{damage: 1}]              | unknown ref
            when: round, aim: [1, 0], effects: [{summon: soldier}]        | belongs to no team, so name one
            when: round, team: red, effects: [{summon: soldier}]          | say which with "aim: [x, y]"
            when: round, aim: [1, 0], effects: [{damage: 1}]              | add a radius
            when: round, radius: 1, targets: enemies, effects: [{heal: 1}] | no friends or enemies
            when: hit, effects: [{damage: 1, plus: {power: 1}}]           | has no user
            """)
    void aFaultyScenarioTrigger(String keys, String message) {
        assertRefusal(DUEL + CONTEXT + "triggers: {a: {" + keys + "}}").contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            statuses: {a: {effects: [{cellEffect: fire}]}}          | acts only on its bearer
            statuses: {a: {stacking: stack}}                        | go together
            statuses: {a: {modifiers: {speed: -101%}}}              | from -100% to 1000%
            cellEffects: {fire: {wet: true}}                        | both burning and wet
            cellEffects: {a: {consumed: true}}                      | but it has none
            lights: {moonbeam: {shadows: true}}                     | a beam casts no shadows
            lights: {lamp: {colour: red}}                           | a colour such as
            weathers: {hail: {drops: 3}}                            | leaves and drops go together
            day: [night, dawn]                                      | never comes
            goals: [{survive: 1m}]                                  | "team" is missing
            goals: [{hold: yard, needed: 2}]                        | from 1 to 1
            goals: [{leader: nobody}]                               | unknown ref
            """)
    void aFaultySection(String line, String message) {
        assertRefusal(DUEL + CONTEXT + line).contains(message);
    }

    @Test
    void turnPlayHasOneUnitACellAndSeparateDeploymentZones() {
        String turns = "pacing: turns\nzones: {west: [0, 0, 3, 3], east: [2, 0, 2, 3]}\n";

        assertRefusal(duelWith("count: 3", "count: 6") + turns).contains("6 units get 5 walkable cells");
        assertRefusal(duelWith("red,", "red, deployment: west,", "blue,", "blue, deployment: east,") + turns)
                .contains("overlaps the deployment zone of the enemy team \"red\"");
        assertRefusal(duelWith("red,", "red, deployment: east,") + turns)
                .contains("is not within the team's deployment zone");
    }

    @Test
    void aUnitCannotStartOnAPropThatBlocks() {
        assertRefusal(duelOn("{rows: [t..., ...., ....], legend: {t: {prop: tree}}}") + CONTEXT)
                .contains("a prop blocks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            statuses | {}                                   | 256
            zones    | [0, 0, 1, 1]                         | 256
            triggers | {when: round, effects: [{heal: 1}]}  | 256
            """)
    void aSectionHasALimit(String section, String entry, int limit) {
        IntFunction<String> sized =
                count -> DUEL + section + ": {" + commaSeparated(count, i -> "n" + i + ": " + entry) + "}";

        assertThat(scenario(sized.apply(limit))).isNotNull();
        assertRefusal(sized.apply(limit + 1)).contains(String.valueOf(limit));
    }

    @Test
    void aDeploymentNamesAZone() {
        assertRefusal(duelWith("red,", "red, deployment: [0, 0, 3, 3],") + "pacing: turns")
                .contains("expected the name of one zone, as defined under \"zones\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            actions: 2 | power: 0        | {}                                      | 2 actions, but this kind has at most 1
            moves: 5   | power: 0        | {modifiers: {speed: 9}}                 | 5 moves, but this kind has at most 4
            actions: 4 | power: 0        | {maxStacks: 2, modifiers: {actions: 1}} | has at most 3
            actions: 2 | immunities: [a] | {modifiers: {actions: 1}}               | has at most 1
            moves: 1   | speed: 0        | {modifiers: {moves: 1}}                 | has at most 0
            """)
    void actionsAndMovesThatNobodyCanPayAreRefusedInTurnPlayOnly(
            String cost, String kind, String status, String message) {
        String yaml = priced(cost, kind, "power: 0", status);

        assertRefusal(yaml + "pacing: turns").contains("kinds.soldier.abilities[0]", message);
        assertThat(scenario(yaml).turns()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            actions: 3  | power: 0    | {maxStacks: 2, modifiers: {actions: 1}}
            moves: 6    | power: 0    | {modifiers: {speed: 50%}}
            actions: 2  | actions: 2  | {}
            energy: 5   | energy: 5   | {}
            health: 100 | health: 101 | {}
            """)
    void aStatusOrAPlacedUnitsOwnFigureMakesAPriceAffordable(String cost, String unit, String status) {
        assertThat(scenario(priced(cost, "power: 0", unit, status) + "pacing: turns")
                        .abilities())
                .hasSize(1);
    }

    private static String priced(String cost, String kind, String unit, String status) {
        return duelWith(
                        "strike: {",
                        "strike: {cost: {" + cost + "}, ",
                        "soldier: {",
                        "soldier: {" + kind + ", ",
                        "[0.5, 0.5]",
                        "[0.5, 0.5], " + unit)
                + "statuses: {a: " + status + "}\n";
    }
}
