package dev.warhost.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.api.Brain;
import dev.warhost.api.Mind;
import dev.warhost.api.Unit;
import dev.warhost.sim.Battle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BrainTest {
    private static final String RULES = """
            map:
              rows: ["................",
                     "....#...........",
                     "....#...........",
                     "....#...........",
                     "................"]
            fog: false
            abilities:
              bite: {cooldown: 1 round, effects: [{damage: 10}]}
              spit: {range: 4, cooldown: 100 rounds, automatic: false, shape: circle, radius: 1, effects: [{damage: 25}]}
              pray: {automatic: false, cooldown: 0s, cost: {actions: 0}, targets: self, effects: [{heal: 1}]}
            kinds:
              wolf: {sight: 20, abilities: [bite, spit, pray], brain: {plugin: mod}}
              sheep: {health: 50}
            """;

    private TestBattle battle;
    private TestUnit wolf;
    private TestUnit sheep;

    @BothPacings
    void itWalksRoundAWallOverSeveralRounds(String pacing) {
        hunt(pacing, mind -> mind.moveTo(9.5, 2.5));
        battle.passRounds(4);
        assertWolfIsAt(9.5, 2.5);
    }

    @BothPacings
    void aPlaceOffTheMapStandsForTheNearestOnIt(String pacing) {
        hunt(pacing, mind -> mind.moveTo(-1e9, Double.POSITIVE_INFINITY));
        battle.passRounds(2);
        assertThat(List.of((int) wolf.x(), (int) wolf.y())).containsExactly(0, 4);
    }

    @BothPacings
    void itAttacksTheEnemyThatItChooses(String pacing) {
        hunt(
                pacing,
                mind -> enemies(mind)
                        .max(Comparator.comparingDouble(Unit::x))
                        .filter(far -> far.x() > 9)
                        .ifPresent(mind::attack));
        TestUnit near = battle.place("blue", "sheep", 2, 2);
        battle.passRounds(12);
        assertThat(List.of(sheep.health(), near.health())).containsExactly(0, 50);
    }

    @BothPacings
    void itGoesIntoRangeForAnAbilityAndThenFallsBackOnItsBite(String pacing) {
        hunt(
                pacing,
                mind -> mind.nearestEnemy().ifPresent(prey -> {
                    if (mind.isReady("spit") || prey.health() == 50) {
                        mind.use("spit", prey.x(), prey.y());
                    } else {
                        mind.attack(prey);
                    }
                }));
        List<Integer> healths = new ArrayList<>();
        while (sheep.isAlive() && battle.round() < 12) {
            battle.pass(Duration.ofMillis(50));
            healths.add(sheep.health());
        }
        assertThat(healths.stream().distinct()).containsExactly(50, 25, 15, 5, 0);
    }

    @BothPacings
    void itCanLeaveTheDecisionToTheHunter(String pacing) {
        hunt(pacing, Mind::hunt);
        battle.passRounds(12);
        assertThat(sheep.isAlive()).isFalse();
    }

    @BothPacings
    void withNoIntentItStandsStill(String pacing) {
        hunt(pacing, mind -> {
            mind.hunt();
            mind.stop();
        });
        battle.passRounds(3);
        assertThat(wolf.x()).isEqualTo(1.5);
    }

    @BothPacings
    void anIntentThatAnOrderCouldNotBeIsRefusedAndCounted(String pacing) {
        hunt(pacing, mind -> mind.attack(mind.self()));
        battle.passRounds(2);
        assertThat(wolf.health()).isEqualTo(100);
        assertThat(battle.driver().battle().counters().refusedIntents)
                .isPositive()
                .isEqualTo(battle.driver().battle().counters().extensionCalls);
    }

    @Test
    void anIntentThatIsStatedAgainCostsNothing() {
        hunt("", mind -> mind.moveTo(9.5, 2.5));
        battle.passRounds(2);
        Battle simulation = battle.driver().battle();
        long steps = simulation.counters().unitSteps;
        battle.passRounds(2);
        assertThat(simulation.counters().unitSteps).isEqualTo(steps);
        assertThat(simulation.navigator().searches()).isEqualTo(1);
    }

    @Test
    void aSeatsOrderComesFirst() {
        hunt("", mind -> mind.moveTo(0.5, 0.5));
        wolf.moveTo(3, 4);
        assertWolfIsAt(3.5, 4.5);
    }

    @Test
    void aTurnOfFreeAbilitiesEnds() {
        hunt("pacing: turns\n", mind -> {
            mind.set(Mod.MARKS, mind.self().get(Mod.MARKS) + 1);
            mind.use("pray", mind.self());
        });
        battle.endTurn();
        assertThat(wolf.get(Mod.MARKS)).isEqualTo(24);
    }

    @Test
    void noThoughtSeesWhatAnotherWroteInTheSameTick() {
        battle = TestBattle.of(
                "kinds: {wolf: {think: 50ms, brain: {plugin: mod}}}",
                Mod.brain(mind -> mind.set(
                        Mod.MARKS,
                        1
                                + mind.view().units().stream()
                                        .mapToInt(unit -> unit.get(Mod.MARKS))
                                        .max()
                                        .orElseThrow())));
        List<TestUnit> pack =
                List.of(battle.placeWithBrain("red", "wolf", 1, 1), battle.placeWithBrain("red", "wolf", 3, 1));
        battle.pass(Duration.ofMillis(250));
        assertThat(pack).extracting(each -> each.get(Mod.MARKS)).containsExactly(5, 5);
    }

    @BothPacings
    void itsDiceFollowTheSeedAndNeverRepeat(String pacing) {
        List<Integer> rolls = rolls(pacing + "seed: 1\n");
        assertThat(rolls)
                .hasSizeGreaterThan(20)
                .doesNotHaveDuplicates()
                .isEqualTo(rolls(pacing + "seed: 1\n"))
                .isNotEqualTo(rolls(pacing + "seed: 2\n"));
    }

    @BothPacings
    void itFindsNoEnemyInTheFog(String pacing) {
        battle = TestBattle.of(
                pacing + RULES.replace("fog: false", ""),
                Mod.brain(mind -> mind.set(Mod.MARKS, mind.nearestEnemy().isPresent() ? 1 : -1)));
        wolf = battle.placeWithBrain("red", "wolf", 3, 2);
        battle.place("blue", "sheep", 5, 2);
        battle.passRounds(1);
        assertThat(wolf.get(Mod.MARKS)).isEqualTo(-1);
    }

    private void assertWolfIsAt(double x, double y) {
        assertThat(Math.hypot(wolf.x() - x, wolf.y() - y)).isLessThan(0.01);
    }

    private List<Integer> rolls(String settings) {
        List<Integer> rolls = new ArrayList<>();
        hunt(settings, mind -> {
            rolls.addAll(List.of(mind.roll(Integer.MAX_VALUE), mind.roll(Integer.MAX_VALUE)));
            mind.use("pray", mind.self());
        });
        battle.passRounds(2);
        return rolls;
    }

    private static Stream<Unit> enemies(Mind mind) {
        return mind.view().units().stream().filter(mind.self()::isEnemyOf);
    }

    private void hunt(String settings, Brain brain) {
        battle = TestBattle.of(settings + RULES, Mod.brain(brain));
        wolf = battle.placeWithBrain("red", "wolf", 1, 2);
        sheep = battle.place("blue", "sheep", 14, 2);
    }
}
