package dev.warhost.sim.movement;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.events.OrderEnding.BLOCKED;
import static dev.warhost.sim.events.OrderEnding.DONE;
import static dev.warhost.sim.movement.Crowd.SECOND;
import static dev.warhost.sim.movement.Crowd.WALKER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.state.Counters;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rung of the ladder, and that no higher one is taken when a lower one will do. */
class ChokesTest {
    private static final String CORRIDOR = ".".repeat(40);

    @Test
    void aWalkerWaitsBehindASlowerOne() {
        Arena arena = Arena.of(CORRIDOR)
                .put("quick", RED, Crowd.walker(6, 0.4), 0.5, 0.5)
                .put("slow", RED, Crowd.walker(1, 0.4), 3.5, 0.5);

        arena.send("slow", Action.MOVE, 39.5, 0.5);
        arena.send("quick", Action.MOVE, 37.5, 0.5);

        assertThat(Crowd.await(arena, 2, 45)).containsExactly(DONE, DONE);
        assertThat(rungs(arena)).contains("wait").doesNotContain("swap", "block");
    }

    @Test
    void anIdleFriendIsPushedOutOfAGap() {
        Arena arena = Crowd.walled(20, 9, (x, y) -> x == 10 && y != 4)
                .put("a", RED, WALKER, 2.5, 4.5)
                .put("idler", RED, WALKER, 10.5, 4.5);

        arena.send("a", Action.MOVE, 18.5, 4.5);

        assertThat(Crowd.await(arena, 1, 8)).containsExactly(DONE);
        assertThat(arena.distance("idler", 10.5, 4.5)).isBetween(0.5, 4.0);
        assertThat(rungs(arena)).contains("push").doesNotContain("swap", "reroute", "block");
    }

    @Test
    void friendsWhoMeetInACorridorSwap() {
        Arena arena = Arena.of(CORRIDOR).put("a", RED, WALKER, 0.5, 0.5).put("b", RED, WALKER, 39.5, 0.5);

        arena.send("a", Action.MOVE, 39.5, 0.5);
        arena.send("b", Action.MOVE, 0.5, 0.5);

        assertThat(Crowd.await(arena, 2, 17)).containsExactly(DONE, DONE);
        assertThat(rungs(arena)).contains("swap").doesNotContain("reroute", "block");
    }

    @Test
    void aWalkerSwapsWithIdleFriendsThatFillADeadEnd() {
        Arena arena = Arena.of("............").put("a", RED, WALKER, 0.5, 0.5).fill(RED, WALKER, 5, 7, 0, 5, 1);

        arena.send("a", Action.MOVE, 11.5, 0.5);

        assertThat(Crowd.await(arena, 1, 15)).containsExactly(DONE);
        assertThat(arena.distance("a", 11.5, 0.5)).isLessThan(1.7);
        assertThat(rungs(arena)).contains("swap").doesNotContain("reroute", "block");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30})
    void aGapThatAnEnemyHoldsIsLeftForAnother(int walkers) {
        Arena arena = twoGaps(50).fill(RED, WALKER, walkers, 4, 2, 8, 8).put("guard", BLUE, WALKER, 20.5, 5.5);

        arena.sendTeam(RED, Action.MOVE, 35.5, 5.5);

        assertThat(Crowd.await(arena, walkers, 90)).hasSize(walkers).containsOnly(DONE);
        assertThat(Crowd.farthestFrom(arena, RED, 35.5, 5.5)).isLessThan(6);
        assertThat(rungs(arena)).contains("reroute").doesNotContain("block");
    }

    @Test
    void aLongQueueSpillsIntoAGapNearby() {
        Arena one = twoGaps(5).fill(RED, WALKER, 200, 0, 0, 18, 18);
        Arena two = twoGaps(20).fill(RED, WALKER, 200, 0, 0, 18, 18);

        for (Arena arena : List.of(one, two)) {
            arena.sendTeam(RED, Action.MOVE, 38.5, 0.5);
            assertThat(Crowd.await(arena, 200, 120)).hasSize(200).containsOnly(DONE);
        }

        assertThat(two.battle().tick()).isLessThan(one.battle().tick() * 9 / 10);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30})
    void whenEveryGapIsHeldTheOrderEndsAsBlocked(int walkers) {
        Arena arena = twoGaps(25)
                .fill(RED, WALKER, walkers, 4, 2, 8, 8)
                .put("guard", BLUE, WALKER, 20.5, 5.5)
                .put("other", BLUE, WALKER, 20.5, 25.5);

        arena.sendTeam(RED, Action.MOVE, 45.5, 5.5);

        assertThat(Crowd.await(arena, walkers, 120)).hasSize(walkers).containsOnly(BLOCKED);
        assertThat(arena.battle().tick()).isGreaterThan(30 * SECOND);
        assertThat(arena.slotsOf(RED)).allMatch(slot -> Crowd.x(arena, slot) < 20.5);
        assertThat(arena.battle().counters().blockedWalks).isEqualTo(walkers);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void whenTwoGapsAreHeldTheThirdIsFound(int walkers) {
        Arena arena = Crowd.walled(56, 56, (x, y) -> x == 20 && y != 5 && y != 25 && y != 45)
                .fill(RED, WALKER, walkers, 4, 2, 8, 8)
                .put("guard", BLUE, WALKER, 20.5, 5.5)
                .put("other", BLUE, WALKER, 20.5, 25.5);

        arena.sendTeam(RED, Action.MOVE, 45.5, 5.5);

        assertThat(Crowd.await(arena, walkers, 120)).hasSize(walkers).containsOnly(DONE);
    }

    @Test
    void aFriendWhoHoldsIsNeitherPushedNorSwappedWith() {
        Arena arena = Arena.of(CORRIDOR).put("a", RED, WALKER, 0.5, 0.5).put("sentry", RED, WALKER, 9.5, 0.5);
        arena.send("sentry", Action.HOLD, 0, 0);

        arena.send("a", Action.MOVE, 39.5, 0.5);

        assertThat(Crowd.await(arena, 1, 40)).containsExactly(BLOCKED);
        assertThat(arena.distance("sentry", 9.5, 0.5)).isZero();
        assertThat(rungs(arena)).contains("block").doesNotContain("push", "swap");
    }

    @Test
    void enemiesWhoMeetInACorridorDoNotSwap() {
        Arena arena = Arena.of(CORRIDOR).put("a", RED, WALKER, 0.5, 0.5).put("b", BLUE, WALKER, 39.5, 0.5);

        arena.send("a", Action.MOVE, 39.5, 0.5);
        arena.send("b", Action.MOVE, 0.5, 0.5);

        assertThat(Crowd.await(arena, 2, 80)).containsExactly(BLOCKED, BLOCKED);
        assertThat(Crowd.x(arena, arena.slot("a"))).isLessThan(Crowd.x(arena, arena.slot("b")));
    }

    /** A wall at x = 20, open at y = 5 and at another row. */
    private static Arena twoGaps(int otherRow) {
        return Crowd.walled(56, 56, (x, y) -> x == 20 && y != 5 && y != otherRow);
    }

    private static List<String> rungs(Arena arena) {
        Counters counters = arena.battle().counters();
        List<String> taken = new ArrayList<>(List.of("wait", "push", "swap", "reroute", "block"));
        long[] counts = {
            counters.crowdWaits,
            counters.crowdPushes,
            counters.crowdSwaps,
            counters.crowdReroutes,
            counters.blockedWalks
        };
        for (int rung = counts.length - 1; rung >= 0; rung--) {
            if (counts[rung] == 0) {
                taken.remove(rung);
            }
        }
        return taken;
    }
}
