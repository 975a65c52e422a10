package dev.warhost.sim.reactions;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.BOW;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.Move;
import dev.warhost.sim.When;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Zone;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriggersTest {
    private static final Effect FIVE = Effect.Damage.between(5, 5);
    private static final Trigger COUNTER = When.on(Trigger.On.HIT).atOther().then(FIVE);

    private static Arena open(boolean inTurns) {
        return inTurns ? Arena.open(12, 3).byTeam() : Arena.open(12, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCounterattackAnswersABlowButNotAnotherCounterOrAFarShot(boolean inTurns) {
        Arena arena = open(inTurns)
                .put("a", RED, SOLDIER.with(COUNTER), 0.5, 0.5)
                .put("archer", RED, SOLDIER.with(BOW), 6.5, 0.5)
                .put("b", BLUE, SOLDIER.with(COUNTER), 1.5, 0.5);
        arena.use("a", SWORD, "b");
        arena.use("archer", BOW, "b");
        assertThat(Stream.of("a", "archer", "b").map(arena::health)).containsExactly(95, 100, 80);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deathsSetEachOtherOff(boolean inTurns) {
        Arena.Type barrel = PEASANT.health(5)
                .with(When.on(Trigger.On.DEATH).then(Move.of(FIVE).circle(1.2).targets(Targets.ANYONE)));
        Arena arena = open(inTurns)
                .put("a", RED, SOLDIER.with(BOW), 0.5, 0.5)
                .put("first", BLUE, barrel, 4.5, 0.5)
                .put("second", BLUE, barrel, 5.5, 0.5)
                .put("bystander", BLUE, SOLDIER, 6.5, 0.5);
        arena.attack("a", "first");
        assertThat(Stream.of("second", "bystander").map(arena::health)).containsExactly(0, 95);
    }

    @Test
    void anEndlessChainIsCutOffAndCounted() {
        Arena arena = Arena.open(60, 1).put("a", RED, SOLDIER, 0.5, 0.5);
        Arena.Type barrel = PEASANT.health(5)
                .with(When.on(Trigger.On.DEATH)
                        .then(Move.of(FIVE).circle(1.2).targets(Targets.of(false, true, false))));
        IntStream.range(1, 60).forEach(x -> arena.put("barrel" + x, BLUE, barrel, x + 0.5, 0.5));
        arena.attack("a", "barrel1");
        assertThat(arena.battle().counters().deaths).isEqualTo(Backlog.MAX_DEPTH + 1);
        assertThat(arena.battle().counters().droppedReactions).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPickupGoesToTheFirstWhoCrossesItsZone(boolean inTurns) {
        Arena arena = open(inTurns)
                .statuses(Ailment.lasting(Status.LASTING).boon().done())
                .script(new Script(
                        List.of(new Zone("chest", 2, 0, 1, 3)),
                        List.of(When.entering(0).once().then(new Effect.Afflict(0, 0))),
                        List.of()))
                .put("first", RED, SOLDIER, 0.5, 0.5)
                .put("second", RED, SOLDIER, 0.5, 2.5);
        arena.send("first", Action.MOVE, 4.5, 0.5);
        arena.run(30).send("second", Action.MOVE, 4.5, 2.5);
        arena.run(30);
        assertThat(List.of(arena.has("first", 0), arena.has("second", 0))).containsExactly(true, false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void reinforcementsComeEveryOtherRound(boolean inTurns) {
        Arena arena = open(inTurns).spareSlots(9).put("a", RED, SOLDIER, 0.5, 0.5);
        arena.script(new Script(
                List.of(),
                List.of(When.on(Trigger.On.ROUND)
                        .after(ROUND, 2 * ROUND)
                        .at(9.5, 1.5)
                        .then(new Effect.Summon(arena.kind(SOLDIER), 1, RED))),
                List.of()));
        assertThat(IntStream.range(0, 4)
                        .map(unused -> (inTurns ? arena.nextTurn() : arena.run(ROUND))
                                .units()
                                .count()))
                .containsExactly(2, 2, 3, 3);
    }

    @Test
    void aTriggerIsNotSpentOnAUnitThatItIsNotFor() {
        Arena arena = open(true).put("soldier", RED, SOLDIER, 0.5, 0.5).put("peasant", RED, PEASANT, 0.5, 2.5);
        Targets peasants = new Targets(true, true, true, List.of(arena.kind(PEASANT)), Status.NONE, Status.NONE);
        arena.script(new Script(
                List.of(new Zone("trap", 2, 0, 1, 3)),
                List.of(When.entering(0).once().then(Move.of(FIVE).targets(peasants))),
                List.of()));
        arena.send("soldier", Action.MOVE, 3, 0);
        arena.send("peasant", Action.MOVE, 3, 2);
        assertThat(Stream.of("soldier", "peasant").map(arena::health)).containsExactly(100, 25);
    }

    @Test
    void aTimedTriggerWithNoPlaceStrikesEveryUnitThatItWatchesAndNoProp() {
        Arena arena = Plot.arena(Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)), List.of(), ".T.")
                .script(new Script(
                        List.of(),
                        List.of(When.on(Trigger.On.TIMER)
                                .after(3, 0)
                                .team(RED)
                                .then(Effect.Damage.between(50, 50), new Effect.Weather(Plot.RAIN))),
                        List.of()))
                .put("red", RED, SOLDIER, 0.5, 0.5)
                .put("blue", BLUE, SOLDIER, 2.5, 0.5)
                .run(3);
        assertThat(Stream.of("red", "blue").map(arena::health)).containsExactly(50, 100);
        assertThat(arena.battle().counters().propsDestroyed).isZero();
        assertThat(arena.battle().field().sky().weather()).isEqualTo(Plot.RAIN);
    }

    @Test
    void aUnitsTimerStopsWithItsDeath() {
        Arena arena = Arena.open(3, 3)
                .put(
                        "fuse",
                        RED,
                        PEASANT.health(10)
                                .with(When.on(Trigger.On.TIMER).after(7, 3).then(FIVE)),
                        1,
                        1)
                .run(50);
        assertThat(arena.logged(Events.Type.HIT)).extracting(Arena.Logged::tick).containsExactly(7, 10);
        assertThat(arena.battle().counters().triggersFired).isEqualTo(2);
    }
}
