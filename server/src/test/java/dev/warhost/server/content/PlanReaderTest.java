package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.duelWith;
import static dev.warhost.server.content.Samples.plan;
import static dev.warhost.server.content.Samples.scenario;
import static dev.warhost.sim.space.Fixed.CELL;
import static dev.warhost.sim.space.Fixed.HALF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warhost.server.content.BattlePlan.NoShow;
import dev.warhost.server.content.BattlePlan.Waiting;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect.Damage;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.space.Fixed;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanReaderTest {
    @Test
    void whatIsLeftOutTakesItsDocumentedDefault() {
        Scenario duel = scenario(DUEL);
        Figures figures = new Figures(
                100,
                3 * CELL,
                10 * CELL,
                Fixed.fromCells(0.4),
                0,
                BrainType.GUARD,
                Extensions.NONE,
                5,
                Prowess.DEFAULT);

        assertThat(duel)
                .extracting(
                        Scenario::name, Scenario::tickRate, Scenario::fog, Scenario::victory, Scenario::timeLimitTicks)
                .containsExactly("Untitled", 20, true, Victory.LAST_TEAM_STANDING, 0);
        assertThat(duel.abilities())
                .containsExactly(new Ability(
                        "strike",
                        0,
                        CELL + HALF,
                        20,
                        Shape.SINGLE,
                        Targets.ENEMIES,
                        Ability.CERTAIN,
                        true,
                        true,
                        Cost.ONE_ACTION,
                        List.of(Damage.between(12, 12))));
        assertThat(duel.kinds()).containsExactly(new Kind("soldier", figures, List.of(0), Traits.NONE));
        assertThat(duel.teams()).containsExactly(new Team("red", 0), new Team("blue", 1));
        assertThat(duel.seats()).containsExactly(new Seat("red", 0), new Seat("blue", 1));
        assertThat(duel.placements())
                .containsExactly(
                        new Placement(0, 0, figures, 100, new Placement.At(HALF, HALF), Placement.ANY_SEAT, null, null),
                        new Placement(
                                1, 0, figures, 100, new Placement.Area(2, 0, 2, 3, 3), Placement.ANY_SEAT, null, null));
        assertThat(duel.capacity()).isEqualTo(4 + 2 * 64);
        assertThat(plan(DUEL).waiting()).isNull();
    }

    @Test
    void readsTheSettings() {
        assertThat(scenario(DUEL
                        + "name: Ford\npacing: realtime\ntickRate: 30.0\nfog: false\nvictory: None\ntimeLimit: 2m"))
                .extracting(
                        Scenario::name, Scenario::tickRate, Scenario::fog, Scenario::victory, Scenario::timeLimitTicks)
                .containsExactly("Ford", 30, false, Victory.NONE, 3600);
    }

    @Test
    void readsEveryKeyOfAnAbility() {
        Scenario duel = scenario(
                duelWith(
                        "{effects: [{damage: 12}]}",
                        "{range: 9, cooldown: 0s, shape: circle, radius: 2, chance: 0.75, lineOfSight: false,"
                                + " targets: [enemies, friends], automatic: false, effects: [{damage: {min: 8, max: 12}}, {damage: 1}]}"));

        assertThat(duel.abilities())
                .containsExactly(new Ability(
                        "strike",
                        0,
                        9 * CELL,
                        0,
                        Shape.circle(2 * CELL),
                        Targets.of(true, true, false),
                        7500,
                        false,
                        false,
                        Cost.ONE_ACTION,
                        List.of(Damage.between(8, 12), Damage.between(1, 1))));
    }

    @ParameterizedTest
    @CsvSource({
        "1ms,      20,  6s,   1",
        "50ms,     20,  6s,   1",
        "51ms,     20,  6s,   2",
        "1.1s,     10,  6s,   11",
        "2 s,      20,  6s,   40",
        "1.5m,     20,  6s,   1800",
        "720h,     120, 6s,   311040000",
        "1 round,  20,  6s,   120",
        "3 rounds, 20,  0.5s, 30"
    })
    void durationsRoundUpToTicks(String duration, int tickRate, String round, int ticks) {
        Scenario duel =
                scenario(DUEL + "timeLimit: %s\ntickRate: %d\nroundLength: %s".formatted(duration, tickRate, round));
        assertThat(duel.timeLimitTicks()).isEqualTo(ticks);
    }

    @Test
    void aSeedKeepsAllItsBitsAndIsRandomWhenLeftOut() {
        assertThat(scenario(DUEL + "seed: 9223372036854775807").seed()).isEqualTo(Long.MAX_VALUE);
        assertThat(scenario(DUEL + "seed: '-9223372036854775807'").seed()).isEqualTo(-Long.MAX_VALUE);
        assertThat(scenario(DUEL).seed()).isNotEqualTo(scenario(DUEL).seed());
    }

    @Test
    void readsHowToWaitForPlayers() {
        assertThat(plan(DUEL + "waitForPlayers: false").waiting()).isNull();
        assertThat(plan(DUEL + "waitForPlayers: true").waiting())
                .isEqualTo(plan(DUEL + "waitForPlayers: {}").waiting())
                .isEqualTo(new Waiting(Duration.ofMinutes(2), NoShow.FORFEIT));
        assertThat(plan(DUEL + "waitForPlayers: {timeout: 5s, noShow: cancel}").waiting())
                .isEqualTo(new Waiting(Duration.ofSeconds(5), NoShow.CANCEL));
    }

    @Test
    void aUnitOverridesItsKind() {
        Placement hero = firstUnit(
                "",
                "health: 60, speed: 1, sight: 2, radius: 0, armour: 4, brain: hunt, think: 1s, ref: hero-7,"
                        + " data: {skin: gold, tags: [1, 2.5, null, true, '']}");

        assertThat(hero.figures())
                .isEqualTo(new Figures(60, CELL, 2 * CELL, 0, 4, BrainType.HUNT, Extensions.NONE, 20, Prowess.DEFAULT));
        assertThat(hero.ref()).isEqualTo("hero-7");
        assertThat(hero.dataJson()).isEqualTo("{\"skin\":\"gold\",\"tags\":[1,2.5,null,true,\"\"]}");
    }

    @Test
    void healthIsAlsoTheMaximumUnlessThatIsGiven() {
        assertThat(List.of(
                        firstUnit("", "health: 60"),
                        firstUnit("", "health: 60, maxHealth: 90"),
                        firstUnit("", "maxHealth: 90")))
                .extracting(Placement::health, unit -> unit.figures().maxHealth())
                .containsExactly(tuple(60, 60), tuple(60, 90), tuple(90, 90));
    }

    @Test
    void aChangeOfBrainKeepsOnlyAThinkPeriodThatTheKindStates() {
        assertThat(firstUnit("", "brain: wander").figures().thinkTicks()).isEqualTo(10);
        assertThat(firstUnit("think: 100ms,", "brain: wander").figures().thinkTicks())
                .isEqualTo(2);
    }

    @Test
    void whatHasNoSpeedHasNoMovesUnlessItSaysSo() {
        String tower = duelWith("abilities: [strike]", "speed: 0", "count: 3", "speed: 1");

        assertThat(scenario(tower).placements())
                .extracting(placed -> placed.figures().prowess().moves())
                .containsExactly(0, 4);
    }

    @Test
    void roundingKeepsAUnitInItsCell() {
        Scenario duel = scenario(duelWith("[0.5, 0.5]", "[0.99999999, 1.5]"));
        assertThat(duel.placements().get(0).where()).isEqualTo(new Placement.At(CELL - 1, CELL + HALF));
    }

    @Test
    void alliesShareASideAndOwnersIndexAllSeats() {
        Scenario battle = scenario(duelWith("name: red,", "name: red, alliance: west, seats: [],") + """
                  - name: green
                    alliance: west
                    seats: [{id: ann}, {id: bo}]
                    units: [{kind: soldier, at: [0, 2], owner: bo}]
                  - {name: gold, alliance: west}
                """);

        assertThat(battle.teams()).extracting(Team::side).containsExactly(0, 1, 0, 0);
        assertThat(battle.seats())
                .containsExactly(new Seat("blue", 1), new Seat("ann", 2), new Seat("bo", 2), new Seat("gold", 3));
        assertThat(battle.placements().get(2).owner()).isEqualTo(2);
    }

    @Test
    void anEmptyFieldStillHasRoomForOneUnit() {
        Scenario empty =
                scenario("{map: {width: 1, height: 1}, kinds: {}, teams: [{name: red}], victory: none, reserve: 0}");
        assertThat(empty.capacity()).isEqualTo(1);
    }

    @Test
    void theReserveIsForEachSideAndOnlyTheDefaultIsCutToFit() {
        String allied = duelWith("name: red,", "name: red, alliance: west,") + "  - {name: pink, alliance: west}\n";

        assertThat(scenario(allied + "reserve: 5").roomOfSides()).containsExactly(1 + 5, 3 + 5);
        assertThat(scenario(duelWith("count: 3", "count: 249990")).roomOfSides())
                .containsExactly(1 + 4, 249_990 + 4);
        assertThat(scenario(allied + "reserve: 124998").capacity()).isEqualTo(Scenario.MAX_UNITS);
        Samples.assertRefusal(allied + "reserve: 124999").contains("reserve: is for each side", "at most 124,998");
    }

    private static Placement firstUnit(String kindKeys, String unitKeys) {
        return scenario(duelWith("soldier: {", "soldier: {" + kindKeys, "[0.5, 0.5]", "[0.5, 0.5], " + unitKeys))
                .placements()
                .get(0);
    }
}
