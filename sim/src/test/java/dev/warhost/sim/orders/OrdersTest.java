package dev.warhost.sim.orders;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.BOW;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.SWORD;
import static dev.warhost.sim.events.OrderEnding.DONE;
import static dev.warhost.sim.events.OrderEnding.REPLACED;
import static dev.warhost.sim.events.OrderEnding.TARGET_LOST;
import static dev.warhost.sim.events.OrderEnding.UNREACHABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrdersTest {
    private final Arena field = Arena.open(64, 16).put("a", RED, SOLDIER, 2, 2);

    @Test
    void aNewOrderReplacesTheOldAndItsQueue() {
        field.send("a", Action.MOVE, 60, 2);
        field.queue("a", Action.MOVE, 60, 14);
        field.send("a", Action.STOP, 0, 0);
        field.run(50);

        assertThat(field.endings("a")).containsExactly(REPLACED, REPLACED, DONE);
        assertThat(field.distance("a", 2, 2)).isLessThan(0.5);
    }

    @Test
    void queuedOrdersRunOneAfterAnotherWithoutAPause() {
        field.send("a", Action.MOVE, 10, 2);
        field.queue("a", Action.MOVE, 10, 10);
        field.run(100);

        assertThat(field.logged(Events.Type.ORDER_DONE))
                .extracting(Arena.Logged::tick)
                .containsExactly(41, 82);
        assertThat(field.distance("a", 10, 10)).isLessThan(0.02);
    }

    @Test
    void theQueueHasALimit() {
        field.send("a", Action.MOVE, 60, 2);
        for (int i = 0; i < Agenda.MAX_QUEUED; i++) {
            assertThat(field.queue("a", Action.MOVE, 5, 5)).isEqualTo(Verdict.ACCEPTED);
        }

        assertThat(field.queue("a", Action.MOVE, 5, 5)).isEqualTo(Verdict.QUEUE_FULL);
    }

    @Test
    void anOrderQueuedBehindHoldEndsIt() {
        field.send("a", Action.HOLD, 0, 0);
        field.queue("a", Action.MOVE, 4, 2);

        assertThat(field.run(20).endings("a")).containsExactly(REPLACED, DONE);
    }

    @ParameterizedTest
    @CsvSource({"MOVE, 30", "ATTACK_MOVE, 0"})
    void onlyAnAttackMoveFightsOnTheWayAndBothArrive(Action action, int healthLeft) {
        field.put("b", BLUE, PEASANT, 15, 6).send("a", action, 30, 2);
        field.run(300);

        assertThat(field.health("b")).isEqualTo(healthLeft);
        assertThat(field.distance("a", 30, 2)).isLessThan(0.02);
        assertThat(field.endings("a")).containsExactly(DONE);
    }

    @Test
    void aHoldingUnitShootsWhatIsInRangeAndChasesNothing() {
        Arena arena = Arena.open(32, 4)
                .put("a", RED, SOLDIER.with(BOW).with(BrainType.HUNT), 2, 2)
                .put("near", BLUE, PEASANT, 8, 2)
                .put("far", BLUE, PEASANT, 9.5, 2);

        arena.send("a", Action.HOLD, 0, 0);
        arena.run(200);

        assertThat(List.of(arena.health("near"), arena.health("far"))).containsExactly(0, 30);
        assertThat(arena.distance("a", 2, 2)).isZero();
    }

    @Test
    void anAttackerFollowsItsTargetUntilItDies() {
        field.put("b", BLUE, PEASANT, 8, 2).attack("a", "b");
        field.send("b", Action.MOVE, 40, 14);
        field.run(300);

        assertThat(field.health("b")).isZero();
        assertThat(field.endings("a")).containsExactly(DONE);
    }

    @Test
    void anAttackOnAnEnemyAcrossWaterIsUnreachable() {
        Arena arena = Arena.of("...~~~.").put("a", RED, SOLDIER, 0.5, 0.5).put("b", BLUE, PEASANT, 6.5, 0.5);

        arena.attack("a", "b");

        assertThat(arena.run(40).endings("a")).containsExactly(UNREACHABLE);
    }

    @Test
    void anAbilityIsUsedOnceAfterWalkingIntoRange() {
        field.put("b", BLUE, PEASANT, 8, 2)
                .order(RED, List.of(field.id("a")), Action.ABILITY, Point.NONE, field.id("b"), SWORD, false);
        field.run(100);

        assertThat(field.health("b")).isEqualTo(20);
        assertThat(field.endings("a")).containsExactly(DONE);
    }

    @Test
    void anAttackOnATargetTooBulkyToGetInRangeOfEndsAsBlocked() {
        field.put(
                        "b",
                        BLUE,
                        new Arena.Type(100, 4, 8, 2, 0, BrainType.NONE, 5, List.of(), Prowess.DEFAULT, Traits.NONE),
                        10,
                        8)
                .attack("a", "b");

        assertThat(field.run(20 * 90).endings("a")).containsExactly(OrderEnding.BLOCKED);
    }

    @Test
    void anAbilityWithNoRangeIsUsedOnThePlaceWalkedTo() {
        Ability stomp = Arena.blast(0, 2, false);
        field.put("stomper", RED, SOLDIER.with(stomp), 5, 5).aim("stomper", stomp, 20.3, 13.7);

        assertThat(field.run(120).endings("stomper")).containsExactly(DONE);
    }

    @Test
    void aQueuedAttackOnAnEnemySeenToDieIsOverAtOnce() {
        field.put("friend", RED, SOLDIER.with(BrainType.GUARD), 59, 2)
                .put("b", BLUE, PEASANT, 60, 2)
                .send("a", Action.MOVE, 2, 14);
        field.order(RED, List.of(field.id("a")), Action.ATTACK, Point.NONE, field.id("b"), null, true);

        assertThat(field.run(100).endings("a")).containsExactly(DONE, DONE);
        assertThat(field.distance("a", 2, 14)).isLessThan(0.02);
    }

    @Test
    void aPursuerLearnsNothingOfWhatBecomesOfAHiddenTarget() {
        List<Object> survives = pursuitOfRunner(false);

        assertThat(survives).contains(TARGET_LOST);
        assertThat(pursuitOfRunner(true)).isEqualTo(survives);
    }

    /** All that the pursuer does, tick by tick, while its target runs out of sight and perhaps to its death. */
    private static List<Object> pursuitOfRunner(boolean diesUnseen) {
        Arena.Type runner =
                new Arena.Type(10, 30, 8, 0.4, 0, BrainType.NONE, 5, List.of(), Prowess.DEFAULT, Traits.NONE);
        Arena arena = Arena.open(64, 16)
                .fog()
                .sides(0, 1, 2)
                .put("a", RED, SOLDIER, 2, 2)
                .put("b", BLUE, runner, 9, 2)
                .put(
                        "c",
                        Arena.GREEN,
                        SOLDIER.with(diesUnseen ? BrainType.GUARD : BrainType.NONE)
                                .thinkingEvery(1),
                        26,
                        2);
        arena.attack("a", "b");
        arena.send("b", Action.MOVE, 25, 2);
        List<Object> story = new ArrayList<>();
        while (arena.endings("a").isEmpty()) {
            story.add(arena.run(1).distance("a", 0, 0));
        }
        assertThat(arena.health("b") == 0).isEqualTo(diesUnseen);
        story.addAll(arena.endings("a"));
        return story;
    }

    @Test
    void hiddenIdsAreAnsweredLikeUnknownOnes() {
        field.fog().put("hidden", BLUE, PEASANT, 40, 2);
        for (int id : List.of(field.id("hidden"), 123_456)) {
            assertThat(field.order(RED, List.of(id), Action.STOP, Point.NONE, 0, null, false))
                    .isEqualTo(Verdict.UNKNOWN_UNIT);
            assertThat(field.order(RED, List.of(id, field.id("a")), Action.STOP, Point.NONE, 0, null, false))
                    .isEqualTo(Verdict.ACCEPTED);
            assertThat(field.order(RED, List.of(field.id("a")), Action.ATTACK, Point.NONE, id, null, false))
                    .isEqualTo(Verdict.UNKNOWN_TARGET);
            assertThat(field.order(RED, List.of(field.id("a")), Action.ABILITY, Point.NONE, id, SWORD, false))
                    .isEqualTo(Verdict.UNKNOWN_TARGET);
        }
    }

    @Test
    void faultyOrdersAreRefusedAndMoveNobody() {
        field.put("friend", RED, PEASANT, 4, 2).put("b", BLUE, SOLDIER.with(BOW), 6, 2);
        long place = Arena.point(9, 9);

        assertThat(field.order(RED, List.of(field.id("a"), field.id("b")), Action.MOVE, place, 0, null, false))
                .isEqualTo(Verdict.NOT_YOURS);
        assertThat(field.attack("a", "friend")).isEqualTo(Verdict.FRIENDLY_TARGET);
        assertThat(field.attack("friend", "b")).isEqualTo(Verdict.CANNOT_ATTACK);
        assertThat(field.aim("a", SWORD, 6, 2)).isEqualTo(Verdict.NEEDS_TARGET);
        assertThat(field.aim("a", BOW, 6, 2)).isEqualTo(Verdict.UNKNOWN_ABILITY);
        assertThat(field.aim("a", null, 6, 2)).isEqualTo(Verdict.UNKNOWN_ABILITY);
        assertThat(field.send("a", Action.MOVE, 64, 2)).isEqualTo(Verdict.OFF_MAP);
        assertThat(field.run(10).distance("a", 2, 2)).isZero();
        assertThat(field.log).isEmpty();
    }

    @Test
    void aSeatsUnitsPassToItsTeamWhenItResigns() {
        Arena arena = Arena.open(8, 8)
                .seats(new Seat("ann", RED), new Seat("bob", RED), new Seat("eve", BLUE))
                .putOwned("a", RED, 0, SOLDIER, 2, 2);
        IntFunction<Verdict> stopBy =
                seat -> arena.order(seat, List.of(arena.id("a")), Action.STOP, Point.NONE, 0, null, false);
        assertThat(stopBy.apply(1)).isEqualTo(Verdict.NOT_YOURS);

        arena.step(commands -> commands.resign(0));

        assertThat(List.of(stopBy.apply(0), stopBy.apply(1), stopBy.apply(2)))
                .containsExactly(Verdict.RESIGNED, Verdict.ACCEPTED, Verdict.NOT_YOURS);
        assertThat(arena.battle().outcome()).isNull();
    }
}
