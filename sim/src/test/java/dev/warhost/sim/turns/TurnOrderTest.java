package dev.warhost.sim.turns;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.GREEN;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.SWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Move;
import dev.warhost.sim.When;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnOrderTest {
    private static Arena duel() {
        return Arena.open(12, 12).byTeam().put("red", RED, SOLDIER, 5.5, 5.5).put("blue", BLUE, SOLDIER, 6.5, 5.5);
    }

    @Test
    void teamsAlternateAndARoundPassesWhenAllHavePlayed() {
        Arena arena = duel();
        assertThat(arena.turn()).isEqualTo(new Turn(1, 1, RED, Units.NOBODY, List.of(RED)));
        arena.endTurn(RED);
        assertThat(arena.turn()).isEqualTo(new Turn(2, 1, BLUE, Units.NOBODY, List.of(BLUE)));
        arena.endTurn(BLUE);
        assertThat(arena.turn()).isEqualTo(new Turn(3, 2, RED, Units.NOBODY, List.of(RED)));
    }

    @Test
    void nothingIsAcceptedOutOfTurn() {
        Arena arena = duel();
        assertThat(arena.attack("blue", "red")).isEqualTo(Verdict.NOT_YOUR_TURN);
        assertThat(arena.endTurn(BLUE)).isEqualTo(Verdict.NOT_YOUR_TURN);
        assertThat(arena.health("red")).isEqualTo(100);
    }

    @Test
    void aTeamsTurnEndsWhenAllItsSeatsHaveEndedIt() {
        Arena arena = duel().seats(new Seat("ann", RED), new Seat("bob", BLUE), new Seat("cy", RED));
        arena.endTurn(0);
        assertThat(arena.turn().waitingFor()).containsExactly(2);
        assertThat(arena.attack("red", "blue")).isEqualTo(Verdict.NOT_YOUR_TURN);
        arena.endTurn(2);
        assertThat(arena.turn().team()).isEqualTo(BLUE);
    }

    @Test
    void aSeatThatResignsIsNotWaitedForAndOneThatIsAddedIs() {
        Arena arena = duel();
        int before = arena.battle().turns().version();
        arena.step(commands -> commands.addSeat(new Seat("late", RED)));
        assertThat(arena.turn().waitingFor()).containsExactly(RED, 2);
        assertThat(arena.battle().turns().version()).isNotEqualTo(before);
        arena.step(commands -> commands.resign(RED));
        assertThat(arena.turn().waitingFor()).containsExactly(2);
    }

    @Test
    void aClockEndsOnlyTheTurnThatItWasSetFor() {
        Arena arena = duel();
        arena.step(commands -> commands.timeOut(1));
        arena.step(commands -> commands.timeOut(1));
        assertThat(arena.turn().id()).isEqualTo(2);
    }

    @Test
    void aTeamWithoutUnitsIsPassedOver() {
        Arena arena = Arena.open(8, 8)
                .byTeam()
                .sides(0, 1, 2)
                .put("red", RED, SOLDIER, 1, 1)
                .put("green", GREEN, SOLDIER, 6, 6);
        assertThat(arena.nextTurn().turn().team()).isEqualTo(GREEN);
    }

    @Test
    void roundsGoOnOverAnEmptyMapUntilReinforcementsCome() {
        for (Arena arena : List.of(Arena.open(8, 8).byTeam(), Arena.open(8, 8).byInitiative())) {
            Trigger relief = When.on(Trigger.On.ROUND)
                    .after(3 * ROUND, 0)
                    .team(RED)
                    .at(4, 4)
                    .then(new Effect.Summon(arena.kind(SOLDIER), 1, RED));
            arena.spareSlots(1)
                    .script(new Script(List.of(), List.of(relief), List.of()))
                    .run(20);
            assertThat(arena.turn().round()).isEqualTo(4);
            assertThat(arena.turn().waitingFor()).containsExactly(RED);
        }
    }

    @Test
    void unitsPlayByInitiativeAndOnlyTheOneWhoseTurnItIs() {
        Arena arena = Arena.open(12, 12)
                .byInitiative()
                .put("slow", RED, SOLDIER.initiative(1), 1, 1)
                .put("quick", RED, SOLDIER.initiative(9), 3, 1)
                .put("middling", BLUE, SOLDIER.initiative(5), 9, 9);
        assertThat(arena.send("slow", Action.MOVE, 1, 2)).isEqualTo(Verdict.NOT_YOUR_TURN);
        List<String> order = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            order.add(arena.units().origin(arena.turn().unit()).ref()
                    + arena.turn().round());
            arena.nextTurn();
        }
        assertThat(order).containsExactly("quick1", "middling1", "slow1", "quick2");
    }

    @Test
    void aUnitThatDiesInItsOwnTurnEndsIt() {
        Arena arena = Arena.open(8, 8)
                .byInitiative()
                .put("rash", RED, SOLDIER.initiative(9).health(5), 1, 1)
                .put(
                        "thorn",
                        BLUE,
                        SOLDIER.with(When.on(Trigger.On.HIT).atOther().then(Effect.Damage.between(9, 9))),
                        2,
                        1);
        arena.attack("rash", "thorn");
        assertThat(arena.run(1).turn().unit()).isEqualTo(arena.slot("thorn"));
    }

    @Test
    void aStunOfOneRoundCostsExactlyOneTurnWhoeverPlaysFirst() {
        Ability bash = Move.of(new Effect.Afflict(0, 0)).done();
        for (boolean byTeam : List.of(true, false)) {
            for (String basher : List.of("red", "blue")) {
                String victim = basher.equals("red") ? "blue" : "red";
                Arena arena = Arena.open(8, 8)
                        .statuses(Ailment.lasting(ROUND).stunning().done())
                        .put("red", RED, SOLDIER.with(bash), 1, 1)
                        .put("blue", BLUE, SOLDIER.with(bash), 2, 1);
                arena = byTeam ? arena.byTeam() : arena.byInitiative();
                if (basher.equals("blue")) {
                    arena.nextTurn();
                }
                arena.attack(basher, victim);
                assertThat(arena.nextTurn().turn().waitingFor())
                        .as("the stunned side's turn")
                        .isEmpty();
                assertThat(arena.nextTurn().nextTurn().attack(victim, basher)).isEqualTo(Verdict.ACCEPTED);
            }
        }
    }

    @Test
    void aNewcomerGetsAMomentOfItsOwnSoThatItCanBeStunned() {
        Ability bash = Move.of(new Effect.Afflict(0, 0)).done();
        Arena arena = Arena.open(2, 1)
                .byInitiative()
                .spareSlots(1)
                .statuses(Ailment.lasting(ROUND).stunning().done())
                .put("red", RED, SOLDIER.with(bash), 0, 0);
        Placement imp = arena.army(BLUE, SOLDIER.initiative(9), new Placement.Area(1, 0, 1, 1, 1));
        arena.step(commands -> commands.spawn(List.of(imp)));
        int id = arena.units().id[arena.nextTurn().turn().unit()];
        assertThat(arena.nextTurn().order(RED, List.of(arena.id("red")), Action.ATTACK, Point.NONE, id, null, false))
                .isEqualTo(Verdict.ACCEPTED);
        assertThat(arena.nextTurn().turn())
                .extracting(Turn::team, Turn::waitingFor)
                .containsExactly(BLUE, List.of());
    }

    @Test
    void theLastBlowIsJudgedBeforeTheNextTurnsPoison() {
        Arena arena = Arena.open(2, 1)
                .byTeam()
                .toTheDeath()
                .seats()
                .statuses(Ailment.lasting(ROUND)
                        .every(ROUND, Effect.Damage.between(99, 99))
                        .done());
        Arena.Type doomed = PEASANT.with(SWORD)
                .with(BrainType.HUNT)
                .with(new Traits(List.of(), List.of(), List.of(0), List.of(), LightKind.NONE, 0, 1));
        arena.put("victim", RED, PEASANT.health(10), 0, 0).put("knight", BLUE, doomed, 1, 0);
        assertThat(arena.run(20).battle().outcome().winners()).containsExactly(BLUE);
    }

    @Test
    void pointsAndCooldownsComeBackWithTheTurn() {
        Ability slow = Arena.ability(1.5, 2 * ROUND, 10);
        Arena arena = Arena.open(8, 8)
                .byTeam()
                .put("red", RED, SOLDIER.with(SWORD, slow), 1, 1)
                .put("blue", BLUE, SOLDIER, 2, 1);
        assertThat(arena.use("red", slow, "blue")).isEqualTo(Verdict.ACCEPTED);
        assertThat(arena.use("red", SWORD, "blue")).isEqualTo(Verdict.CANNOT_AFFORD);
        assertThat(arena.nextTurn().battle().reserves().moves(arena.slot("red")))
                .isZero();
        assertThat(arena.nextTurn().use("red", slow, "blue")).isEqualTo(Verdict.NOT_READY);
        assertThat(arena.nextTurn().nextTurn().use("red", slow, "blue")).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void rulesTimeStandsStillWhileAPlayerThinks() {
        Arena arena = duel().statuses(
                        Ailment.lasting(5).every(1, Effect.Damage.between(1, 1)).done());
        arena.afflict("blue", 0);
        arena.run(500);
        assertThat(arena.has("blue", 0)).isTrue();
        assertThat(arena.health("blue")).isEqualTo(100);
        assertThat(arena.battle().isWaiting()).isTrue();
    }

    @Test
    void aBattleThatIsNotWaitingCannotSkip() {
        Arena arena = duel();
        arena.step(Commands::autoplay);
        assertThatThrownBy(() -> arena.battle().skip(1)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void eachPacingRefusesTheOthersCommands() {
        Arena turns = duel().put("second", RED, SOLDIER, 1, 1);
        Arena realTime = Arena.open(8, 8).put("red", RED, SOLDIER, 1, 1);
        assertThat(turns.send("red", Action.ATTACK_MOVE, 1, 5)).isEqualTo(Verdict.WRONG_PACING);
        assertThat(turns.sendTeam(RED, Action.MOVE, 3, 3)).isEqualTo(Verdict.ONE_UNIT);
        assertThat(realTime.endTurn(RED)).isEqualTo(Verdict.WRONG_PACING);
        assertThat(realTime.battle().reach(RED, realTime.id("red"), Point.NONE).verdict())
                .isEqualTo(Verdict.WRONG_PACING);
    }
}
