package dev.warhost.server.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.victory.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules that are written as docs/rules.md says do what it says, in either pacing. */
@ParameterizedClass
@ValueSource(strings = {"realtime", "turns"})
class RulesInPlayTest {
    private static final int RED = 0;
    private static final int BLUE = 1;

    /** Ann and Bo stand six cells apart and do nothing. */
    private static final String FIELD = """
            include: standard
            seed: 1
            roundLength: 2s
            teams:
              - {name: red, units: [{kind: ann, at: [0.5, 0.5], ref: ann}]}
              - {name: blue, units: [{kind: bo, at: [6.5, 0.5], ref: bo}]}
            """;

    private static final String BARE_MAP = "map: {width: 12, height: 3}\n";
    private static final String IDLE = "kinds: {ann: {brain: none, sight: 8}, bo: {brain: none, sight: 8}}\n";

    @Parameter
    String pacing = "";

    @Test
    void nightfallHidesAUnitOnTheSameTickThoughNothingMoves() {
        Playthrough play = play(BARE_MAP + IDLE + "day: [{day: 2 rounds}, night]");

        assertThat(play.untilRound(2).sees(RED, "bo")).isTrue();
        assertThat(play.untilRound(3).sees(RED, "bo")).isFalse();
    }

    @Test
    void aLampPutOutHidesAUnitOnTheSameTick() {
        Playthrough play = play(IDLE + """
                day: night
                map: {width: 12, height: 3, props: [{kind: lamp, at: [7.5, 1.5]}]}
                triggers: {curfew: {when: round, after: 2 rounds, aim: [7.5, 1.5], effects: [{kindle: false}]}}
                """);

        assertThat(play.untilRound(2).sees(RED, "bo")).isTrue();
        assertThat(play.untilRound(3).sees(RED, "bo")).isFalse();
    }

    @Test
    void aChangeOfTeamChangesBothViewsOnTheSameTick() {
        Playthrough play = play(BARE_MAP + IDLE + """
                day: night
                victory: none
                triggers: {treason: {when: round, after: 2 rounds, ref: bo, effects: [{convert: red}]}}
                """);
        int beyondBo = Fixed.centre(9);

        assertThat(play.untilRound(2).battle.fog().seesPlace(RED, beyondBo, Fixed.HALF))
                .isFalse();
        assertThat(play.battle.fog().seesPlace(BLUE, beyondBo, Fixed.HALF)).isTrue();
        assertThat(play.untilRound(3).battle.fog().seesPlace(RED, beyondBo, Fixed.HALF))
                .isTrue();
        assertThat(play.battle.fog().seesPlace(BLUE, beyondBo, Fixed.HALF)).isFalse();
    }

    @Test
    void rulesThatSetEachOtherOffForEverAreCutShortAndTheBattleGoesOn() {
        Playthrough play = play(IDLE + """
                map: {width: 12, height: 3, cellEffects: [{kind: tick, at: [0.5, 0.5]}]}
                cellEffects: {tick: {effects: [{cellEffect: tock}]}, tock: {effects: [{cellEffect: tick}]}}
                goals: [{survive: 3 rounds, team: blue}]
                """);

        assertThat(play.finish()).isEqualTo(new Outcome(List.of(BLUE), Outcome.SURVIVED));
        assertThat(play.battle.counters().droppedReactions).isPositive();
    }

    @Test
    void aStatusTakesItsSharesOfTheBearerAndPulsesAsItEnds() {
        Playthrough play = play(BARE_MAP + """
                statuses: {plague: {duration: 2 rounds, effects: [{damage: 0, plus: {maxHealth: 0.1}}]}}
                kinds: {ann: {brain: none, health: 200, statuses: [plague]}, bo: {brain: none}}
                """);

        assertThat(play.untilRound(2).health("ann")).isEqualTo(180);
        assertThat(play.untilRound(6).health("ann")).isEqualTo(160);
    }

    @Test
    void aPickupSummonsForWhoeverSetsItOffAndOnlyOnce() {
        Playthrough play = play(IDLE + """
                map: {width: 12, height: 3, cellEffects: [{kind: horn, at: [6.5, 0.5]}]}
                cellEffects: {horn: {consumed: true, effects: [{summon: ann, count: 2}]}}
                """);

        assertThat(play.untilRound(4).battle.units().countOfTeam(BLUE)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when: round                                    | 6
            when: round, once: true                        | 1
            when: round, every: 2 rounds                   | 3
            when: round, after: 4 rounds                   | 1
            when: round, after: 3 rounds, every: 1 round   | 3
            when: timer, every: 2 rounds                   | 2
            when: timer, after: 6 rounds                   | 0
            """)
    void aTimedTriggerHasFiredSoOftenAsRoundSixBegins(String when, int firings) {
        Playthrough play =
                play(BARE_MAP + IDLE + "triggers: {toll: {" + when + ", team: blue, effects: [{damage: 1}]}}");

        assertThat(play.untilRound(6).health("bo")).isEqualTo(100 - firings);
        assertThat(play.health("ann")).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"6, 93", "5, 100"})
    void aCounterattackAnswersOnlyWithinItsRange(int range, int healthOfAnn) {
        Playthrough play = play(BARE_MAP + """
                abilities: {shot: {range: 6, cooldown: 1h, effects: [{damage: 20, plus: {power: 2}}]}}
                kinds:
                  ann: {speed: 0, power: 5, abilities: [shot]}
                  bo: {brain: none, armour: 3, triggers: {spite: {when: hit, range: RANGE, effects: [{damage: 7}]}}}
                """.replace("RANGE", String.valueOf(range)));

        assertThat(play.untilRound(3).health("bo")).isEqualTo(100 - (20 + 2 * 5 - 3));
        assertThat(play.health("ann")).isEqualTo(healthOfAnn);
    }

    @ParameterizedTest
    @CsvSource({"6, 1", "5.9, 4"})
    void anAuraChangesTheFiguresOfThoseInItsRadius(double radius, int armour) {
        Playthrough play = play(BARE_MAP + """
                statuses: {exposed: {modifiers: {armour: -75%}}}
                kinds:
                  ann: {brain: none, auras: [{status: exposed, radius: RADIUS, targets: enemies}]}
                  bo: {brain: none, armour: 4}
                """.replace("RADIUS", String.valueOf(radius)));

        assertThat(play.untilRound(2).battle.units().armour[play.slot("bo")]).isEqualTo(armour);
    }

    @Test
    void aSideWinsByHoldingAZoneAlone() {
        Playthrough play = play(BARE_MAP + IDLE + """
                zones: {hill: [6, 0, 3, 3], all: [0, 0, 12, 3]}
                goals: [{hold: all}, {hold: hill, duration: 2 rounds}]
                """);

        assertThat(play.finish()).isEqualTo(new Outcome(List.of(BLUE), Outcome.ZONES_HELD));
        assertThat(play.battle.time().round()).isEqualTo(3);
    }

    private Playthrough play(String rules) {
        return Playthrough.of(FIELD + "pacing: " + pacing + "\n" + rules);
    }
}
