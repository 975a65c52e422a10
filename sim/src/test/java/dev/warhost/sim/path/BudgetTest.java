package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How work is spread over ticks and sides. */
class BudgetTest {
    private static final Terrain WINDING = Maps.winding(200);
    private static final Terrain WOODS = Maps.blocks(new Random(3), 150, 150, 200, 12, "#fr");
    private static final long START = centre(0, 0);
    private static final long FAR = centre(100, 197);

    @Test
    void routesAreTheSameWhateverTheBudget() {
        assertThat(trailsOfACrowd(7))
                .isEqualTo(trailsOfACrowd(1_000))
                .isEqualTo(trailsOfACrowd(Navigator.DEFAULT_BUDGET));
    }

    @Test
    void noTickExceedsItsBudget() {
        Walker walker = new Walker(WOODS, 500);
        int[] everywhere = IntStream.range(0, 150 * 75)
                .filter(cell -> WOODS.walkable(cell % 150, cell / 150))
                .toArray();
        walker.navigator().setBeacons(2, everywhere, everywhere.length);
        askAtRandom(walker, new Random(1), 300);

        int ticks = 0;
        while (IntStream.range(0, 300).anyMatch(slot -> walker.navigator().status(slot) == Status.PENDING)) {
            long before = walker.navigator().workDone();
            walker.navigator().work();
            assertThat(walker.navigator().workDone() - before)
                    .isLessThanOrEqualTo(walker.navigator().mostWorkInATick());
            ticks++;
        }

        assertThat(ticks).isGreaterThan(100);
        assertThat(walker.navigator().mostWorkInATick())
                .isBetween(500L, (long) walker.navigator().budgetPerTick());
        assertThat(walker.navigator().ticksOverBudget()).isEqualTo(ticks - 1);
    }

    @Test
    void aShortSearchDoesNotWaitForAnotherSidesLongOne() {
        Walker walker = new Walker(WINDING, 1_000);
        walker.ask(0, 0, START, FAR);
        walker.navigator().work();

        walker.ask(1, 1, centre(195, 1), centre(195, 5));

        assertThat(walker.await(1)).isLessThanOrEqualTo(2);
        assertThat(walker.navigator().status(0)).isEqualTo(Status.PENDING);
    }

    @Test
    void everySideIsServedBeforeAnyHasHadThreeRoutes() {
        Walker walker = new Walker(WINDING, 5_000);
        for (int slot = 0; slot < 3 * Walker.SIDES; slot++) {
            walker.ask(slot, slot / 3, START, FAR);
        }

        for (int side = 0; side < Walker.SIDES; side++) {
            walker.await(3 * side);
        }

        assertThat(IntStream.range(0, Walker.SIDES)
                        .mapToObj(side -> walker.navigator().status(3 * side + 2)))
                .containsOnly(Status.PENDING);
    }

    @Test
    void cancellingAtAnyMomentLeavesNoTrace() {
        List<Long> expected = new Walker(WINDING).travel(centre(5, 9), centre(5, 30));
        Walker walker = new Walker(WINDING, 200);
        boolean finished = false;
        for (int ticks = 0; !finished; ticks++) {
            walker.ask(0, 0, START, centre(5, 21));
            for (int tick = 0; tick < ticks; tick++) {
                walker.navigator().work();
            }
            finished = walker.navigator().status(0) == Status.READY;

            walker.navigator().cancel(0);
            long work = walker.navigator().workDone();
            walker.navigator().work();

            assertThat(walker.navigator().status(0)).isEqualTo(Status.NONE);
            assertThat(walker.navigator().workDone()).isEqualTo(work);
            assertThat(walker.travel(centre(5, 9), centre(5, 30))).isEqualTo(expected);
        }
    }

    @Test
    void randomRequestsAndCancellationsGiveTheSameHashesAndQuestionsChangeNone() {
        Walker quiet = new Walker(WOODS, 3_000);
        Walker curious = new Walker(WOODS, 3_000);
        List<Long> hashes = new ArrayList<>();
        for (int tick = 0; tick < 60; tick++) {
            long point = Maps.openPoint(WOODS, new Random(tick));
            curious.straight(point, START);
            curious.navigator().nearestReachable(0, Point.x(point), Point.y(point), -1, -1);
            for (Walker walker : List.of(quiet, curious)) {
                walker.navigator().setBeacons(2, new int[] {Maps.cellOf(WOODS, point)}, 1);
                askAtRandom(walker, new Random(tick), tick % 7);
                walker.navigator().cancel(tick % 5);
                walker.navigator().work();
            }
            assertThat(curious.hash()).isEqualTo(quiet.hash());
            hashes.add(quiet.hash());
        }
        assertThat(hashes).doesNotHaveDuplicates();
    }

    @Test
    void aSearchInProgressIsPartOfTheHash() {
        Walker walker = new Walker(WINDING, 100);
        walker.ask(0, 0, START, FAR);
        List<Long> hashes = new ArrayList<>();
        for (int tick = 0; tick < 20; tick++) {
            walker.navigator().work();
            hashes.add(walker.hash());
        }
        assertThat(hashes).doesNotHaveDuplicates();
    }

    private static List<List<Long>> trailsOfACrowd(int budget) {
        Walker walker = new Walker(WOODS, budget);
        walker.navigator().setBeacons(2, new int[] {Maps.cellOf(WOODS, Maps.openPoint(WOODS, new Random(9)))}, 1);
        List<Long> starts = askAtRandom(walker, new Random(2), 90);
        IntStream.range(0, 90).forEach(walker::await);
        return IntStream.range(0, 90)
                .filter(slot -> walker.navigator().status(slot) == Status.READY)
                .mapToObj(slot -> walker.walk(slot, starts.get(slot)))
                .toList();
    }

    /** Side 0 asks alone, side 1 as a group, and side 2 hunts. Returns the starts. */
    private static List<Long> askAtRandom(Walker walker, Random random, int slots) {
        List<Long> starts = new ArrayList<>();
        long rally = Maps.openPoint(walker.terrain(), random);
        for (int slot = 0; slot < slots; slot++) {
            long from = Maps.openPoint(walker.terrain(), random);
            starts.add(from);
            switch (slot % 3) {
                case 0 -> walker.ask(slot, 0, from, Maps.openPoint(walker.terrain(), random));
                case 1 -> walker.askShared(slot, 1, from, rally);
                default -> walker.askBeacon(slot, 2, from);
            }
        }
        return starts;
    }
}
