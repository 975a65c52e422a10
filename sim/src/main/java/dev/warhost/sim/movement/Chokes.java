package dev.warhost.sim.movement;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.units.Units;

/**
 * Decides, once a second, what a walker does about those in its way. The mildest remedy comes first:
 *
 * <ol>
 *   <li>It waits for the unit ahead, and
 *   <li>pushes idle friends aside. {@link Separation} sees to both on every tick.
 *   <li>It {@link Swaps} with friends that it cannot get round.
 *   <li>It looks for another way: a {@link Detours detour} round firm units, or a route by another passage.
 *   <li>It gives up.
 * </ol>
 */
final class Chokes {
    /** Each is a search for one unit, so a whole army in a queue must not ask at once. */
    private static final int MAX_REROUTES_PER_TICK = 1;

    /** How far a unit goes out of its way when it cannot get through at all. */
    private static final int LONGEST_WAY_ROUND = 1024 * Fixed.CELL;

    private final Units units;
    private final Navigator navigator;
    private final Courses courses;
    private final Progress progress;
    private final Swaps swaps;
    private final Detours detours;
    private final Counters counters;
    private int reroutesLeft;

    Chokes(
            Units units,
            Navigator navigator,
            Courses courses,
            Progress progress,
            Swaps swaps,
            Detours detours,
            Counters counters) {
        this.units = units;
        this.navigator = navigator;
        this.courses = courses;
        this.progress = progress;
        this.swaps = swaps;
        this.detours = detours;
        this.counters = counters;
    }

    void beginTick() {
        reroutesLeft = MAX_REROUTES_PER_TICK;
    }

    /** For a walker with a ready route, whose check is due. It may be left waiting for a new route. */
    void review(int slot, int speed) {
        boolean hindered = progress.hasMetFirmUnit(slot);
        if (hindered && detours.areSpent()) {
            counters.deferredDetours++; // It stays due, so the same walkers cannot always come first.
            return;
        }
        boolean leant = progress.hasLeantOnFriends(slot);
        progress.check(slot, speed);
        boolean slow = progress.slowSeconds(slot) > 0;
        if (slow && leant) {
            swaps.begin(slot);
            counters.crowdSwaps++;
        }
        if (reroutesLeft > 0 && tryAnotherPassage(slot, speed)) {
            return;
        }
        if (hindered && (slow || progress.hinderedSeconds(slot) > 1) && takeDetour(slot)) {
            return;
        }
        if (detours.isOnOne(slot) && progress.slowSeconds(slot) > 1) {
            courses.route(slot);
        }
    }

    private boolean tryAnotherPassage(int slot, int speed) {
        if (progress.isAtDeadStop(slot)) {
            progress.noteEscape(slot);
            return reroute(slot, LONGEST_WAY_ROUND, true);
        }
        if (progress.isTiredOfQueuing(slot)) {
            progress.doublePatience(slot);
            // A way round that takes as long as it has waited: if the queue was about to end, it loses at most that
            // again.
            return reroute(slot, (int) Math.min((long) progress.slowSeconds(slot) * speed, LONGEST_WAY_ROUND), false);
        }
        return false;
    }

    /** A passage that is held stays shunned. One with a queue may be the best again later. */
    private boolean reroute(int slot, int worth, boolean held) {
        if (!courses.routeRoundJam(slot, worth, held)) {
            return false;
        }
        reroutesLeft--;
        counters.crowdReroutes++;
        return true;
    }

    private boolean takeDetour(int slot) {
        // A corner just ahead may be the very place that is taken.
        boolean pastCorner = navigator.waypointsLeft(slot) > 1
                && units.distanceTo(slot, navigator.waypoint(slot, 0)) <= Courses.NEAR;
        boolean found = detours.plan(slot, navigator.waypoint(slot, pastCorner ? 1 : 0));
        if (!found) {
            progress.noteNoWayPast(slot);
        }
        return found;
    }
}
