package dev.warhost.sim.combat;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.rules.Verdict;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusesTest {
    private static Arena bearer(Status... statuses) {
        return Arena.open(40, 3).statuses(statuses).put("a", RED, SOLDIER, 0.5, 1.5);
    }

    @ParameterizedTest
    @CsvSource({"REFRESH, 15, 1", "EXTEND, 21, 1", "STACK, 15, 2", "KEEP, 11, 1"})
    void applyingOneAgainFollowsItsStacking(Status.Stacking stacking, int until, int stacks) {
        Arena arena = bearer(Ailment.lasting(10).stacking(stacking).done()).run(1);
        arena.afflict("a", 0);
        arena.run(3).afflict("a", 0);
        Statuses statuses = arena.battle().statuses();
        assertThat(List.of(statuses.until(arena.slot("a"), 0), statuses.stacks(arena.slot("a"), 0)))
                .containsExactly(until, stacks);
        assertThat(arena.run(until - 1 - arena.battle().tick()).has("a", 0)).isTrue();
        assertThat(arena.run(1).has("a", 0)).isFalse();
    }

    @Test
    void pulsesGrowWithTheStacksUpToTheMost() {
        Arena arena = bearer(Ailment.lasting(20)
                .stacking(Status.Stacking.STACK)
                .every(10, Effect.Damage.between(2, 2))
                .done());
        int id = arena.id("a");
        arena.step(commands -> IntStream.range(0, 5).forEach(unused -> commands.afflict(id, 0, 0)));
        assertThat(arena.run(100).logged(Events.Type.HIT))
                .extracting(Arena.Logged::damage)
                .containsExactly(6, 6);
    }

    @Test
    void inTurnPlayAPoisonPulsesOnceARound() {
        Arena arena = bearer(Ailment.lasting(2 * ROUND)
                        .every(1, Effect.Damage.between(5, 5))
                        .done())
                .byTeam();
        arena.afflict("a", 0);
        assertThat(IntStream.range(0, 3).map(unused -> arena.nextTurn().health("a")))
                .containsExactly(95, 90, 90);
    }

    @Test
    void aChangeOfSpeedTakesHoldInMidWalkAndEndsWithItsStatus() {
        Arena arena =
                bearer(Ailment.lasting(40).changing(Status.Stat.SPEED, 0, -50).done());
        arena.send("a", Action.MOVE, 39, 1.5);
        arena.run(19).afflict("a", 0);
        assertThat(arena.run(59).distance("a", 0.5, 1.5)).isBetween(11.6, 12.4);
    }

    @Test
    void aStunnedUnitKeepsItsOrderAndGoesOnAfterwards() {
        Arena arena = bearer(Ailment.lasting(200).stunning().done()).put("b", BLUE, SOLDIER, 5.5, 1.5);
        arena.afflict("a", 0);
        arena.attack("a", "b");
        assertThat(arena.run(190).distance("a", 0.5, 1.5)).isZero();
        assertThat(arena.run(40).health("b")).isLessThan(100);
    }

    @Test
    void noStatusMakesABuildingWalk() {
        Arena.Type tower = new Arena.Type(
                100, 0, 8, 0.4, 0, BrainType.NONE, 5, List.of(SWORD), new Prowess(0, 0, 1, 0, 0, 0, 0), Traits.NONE);
        Arena arena = Arena.open(4, 1)
                .byTeam()
                .statuses(Ailment.lasting(Status.LASTING)
                        .changing(Status.Stat.MOVES, 2, 0)
                        .done())
                .put("a", RED, tower, 0, 0);
        arena.afflict("a", 0);
        assertThat(arena.nextTurn().send("a", Action.MOVE, 1, 0)).isEqualTo(Verdict.OUT_OF_REACH);
    }

    @Test
    void aUnitBearsOnlySoManyAndNoneThatItIsImmuneTo() {
        Status[] many = Collections.nCopies(
                        Status.MAX_PER_UNIT + 2, Ailment.lasting(Status.LASTING).done())
                .toArray(Status[]::new);
        Arena arena = Arena.open(2, 2)
                .statuses(many)
                .put(
                        "a",
                        RED,
                        SOLDIER.with(new Traits(List.of(), List.of(), List.of(1), List.of(0), LightKind.NONE, 0, 1)),
                        1,
                        1);
        IntStream.range(0, many.length).forEach(status -> arena.afflict("a", status));
        assertThat(arena.has("a", 0)).isFalse();
        assertThat(arena.battle().statuses().count(arena.slot("a"))).isEqualTo(Status.MAX_PER_UNIT);
        assertThat(arena.battle().counters().droppedStatuses).isEqualTo(1);
    }
}
