package dev.warhost.sim.movement;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/**
 * Where each walker is going, and the routes that it asks for to get there. A member of a large group follows the
 * group's shared field until it is near the goal or sees its own place, and only then has a route of its own.
 */
final class Courses {
    /** A pushed unit this near a waypoint looks past it, so that a crowd does not fight over one point. */
    static final int NEAR = 4 * Fixed.CELL;

    private static final int ANY_LENGTH = Integer.MAX_VALUE;
    private static final int PLACE_IN_SIGHT = 32 * Fixed.CELL;
    private static final int LOOK_AHEAD_TICKS = 4;

    private static final int ALONE = 0;
    private static final int SHARED = 1;
    private static final int TO_BEACON = 2;

    private final Units units;
    private final Navigator navigator;
    private final Walks walks;
    private final Detours detours;
    private final GameTime time;
    private final Columns columns;

    /** Its destination stands in for a goal that it cannot reach. */
    private final SlotSet makeshift;

    private final long[] goal;

    /** The point nearest to the goal that it can reach. */
    private final long[] anchor;

    /** The anchor, or its place in a formation there. */
    private final long[] destination;

    private final int[] routing;
    private final int[] routedAt;

    /** It gives up on a first route that is longer than this, and goes no farther out of its way round a jam. */
    private final int[] longestRoute;

    /** Its first route has yet to be held against that. */
    private final SlotSet unmeasured;

    private long openingsSeen;

    Courses(Units units, Navigator navigator, Walks walks, Detours detours, GameTime time) {
        this.units = units;
        this.navigator = navigator;
        this.walks = walks;
        this.detours = detours;
        this.time = time;
        columns = new Columns(units.capacity());
        makeshift = columns.set("makeshift");
        unmeasured = columns.set("unmeasured");
        goal = columns.longs("goal");
        anchor = columns.longs("anchor");
        destination = columns.longs("destination");
        routing = columns.ints("routing");
        routedAt = columns.ints("routedAt");
        longestRoute = columns.ints("longestRoute");
    }

    /** Heads for a point, or for the nearest that can be reached. */
    void setFor(int slot, long point, boolean shared) {
        begin(slot, shared ? SHARED : ALONE);
        goal[slot] = point;
        anchorAt(slot, nearestReachable(slot));
    }

    void setForBeacon(int slot) {
        begin(slot, TO_BEACON);
        makeshift.remove(slot);
    }

    /** Returns false, having changed nothing, if the unit cannot get there. */
    boolean trySetDestination(int slot, long place) {
        boolean reachable = isReachable(slot, place);
        if (reachable) {
            destination[slot] = place;
        }
        return reachable;
    }

    void limit(int slot, int length) {
        longestRoute[slot] = length;
        unmeasured.add(slot);
    }

    long anchor(int slot) {
        return anchor[slot];
    }

    long destination(int slot) {
        return destination[slot];
    }

    boolean isMakeshift(int slot) {
        return makeshift.has(slot);
    }

    /** Asks for a route from where the unit stands. */
    void route(int slot) {
        int x = units.x[slot];
        int y = units.y[slot];
        if (routing[slot] == SHARED
                && units.distanceTo(slot, destination[slot]) <= PLACE_IN_SIGHT
                && isStraight(slot, destination[slot])) {
            routing[slot] = ALONE;
        }
        switch (routing[slot]) {
            case ALONE -> navigator.route(slot, x, y, Point.x(destination[slot]), Point.y(destination[slot]));
            case SHARED -> navigator.routeShared(slot, x, y, Point.x(anchor[slot]), Point.y(anchor[slot]));
            default -> navigator.routeToBeacon(slot, x, y);
        }
        routedAt[slot] = time.tick();
        detours.cancel(slot);
        walks.stepsLeft[slot] = 0;
    }

    /** Asks for a route that shuns the narrowest passage just ahead, if that costs no more than it is worth. Returns false if there is none to shun. */
    boolean routeRoundJam(int slot, int worth, boolean keepFormer) {
        boolean found = routing[slot] != TO_BEACON
                && navigator.avoidJam(
                        slot, units.x[slot], units.y[slot], Math.min(worth, longestRoute[slot]), keepFormer);
        if (found) {
            route(slot);
        }
        return found;
    }

    /** Plans again for the walkers whose route has been cut, and for those whose goal has come within reach. */
    void followGround() {
        SlotSet outdated = navigator.outdated();
        for (int slot = outdated.first(); slot >= 0; slot = outdated.after(slot)) {
            divert(slot);
            route(slot);
        }
        if (openingsSeen != navigator.openings()) {
            openingsSeen = navigator.openings();
            for (int slot = makeshift.first(); slot >= 0; slot = makeshift.after(slot)) {
                if (walks.walking.has(slot) && isReachable(slot, goal[slot]) && divert(slot)) {
                    route(slot);
                }
            }
        }
    }

    /** Fits a walker's destination to the ground as it is now. Returns true if that changed it, so that it needs a new route. */
    boolean divert(int slot) {
        if (routing[slot] == TO_BEACON) {
            return false;
        }
        long nearest = nearestReachable(slot);
        if (nearest == anchor[slot] && isReachable(slot, destination[slot])) {
            return false;
        }
        anchorAt(slot, nearest);
        walks.diverted.add(slot);
        return true;
    }

    /** For a unit that a wall has stopped. */
    void routeUnlessFresh(int slot) {
        if (!detours.isOnOne(slot) && time.tick() - routedAt[slot] > time.tickRate() / 2) {
            route(slot);
        }
    }

    /** That of its route, once it has replaced one that has nothing more to give. Too long a route is none. */
    Navigator.Status status(int slot) {
        if (routing[slot] == SHARED && navigator.status(slot) == Navigator.Status.READY && !navigator.partial(slot)) {
            routing[slot] = ALONE;
            if (destination[slot] != anchor[slot]) {
                route(slot);
            }
        }
        if (navigator.status(slot) == Navigator.Status.NO_ROUTE && divert(slot)) {
            route(slot);
        }
        return unmeasured.has(slot) && isTooLong(slot) ? Navigator.Status.NO_ROUTE : navigator.status(slot);
    }

    /** Whether its ready route ends short of its destination, which may be no more than a direction. */
    boolean isStretch(int slot) {
        return routing[slot] == TO_BEACON || navigator.partial(slot);
    }

    /** Drops a pushed unit's waypoint if it can walk straight to the next. In a large group, even from afar. */
    void lookAhead(int slot, int distance) {
        boolean due = distance <= Fixed.CELL || (time.tick() + slot) % LOOK_AHEAD_TICKS == 0;
        if (due && distance <= NEAR + walks.slack[slot] && isStraight(slot, navigator.waypoint(slot, 1))) {
            navigator.advance(slot);
        }
    }

    void traverse(StateSink sink) {
        if (sink.derivedSection("courses")) {
            columns.traverse(sink);
            openingsSeen = sink.value("openingsSeen", openingsSeen);
        }
    }

    private void begin(int slot, int how) {
        routing[slot] = how;
        longestRoute[slot] = ANY_LENGTH;
        unmeasured.remove(slot);
        navigator.forgetJam(slot);
    }

    private void anchorAt(int slot, long point) {
        anchor[slot] = point;
        destination[slot] = point;
        makeshift.set(slot, point != goal[slot]);
    }

    private long nearestReachable(int slot) {
        return navigator.nearestReachable(slot, units.x[slot], units.y[slot], Point.x(goal[slot]), Point.y(goal[slot]));
    }

    private boolean isReachable(int slot, long to) {
        return navigator.connected(slot, units.x[slot], units.y[slot], Point.x(to), Point.y(to));
    }

    private boolean isStraight(int slot, long to) {
        return navigator.straight(slot, units.x[slot], units.y[slot], Point.x(to), Point.y(to));
    }

    private boolean isTooLong(int slot) {
        if (navigator.status(slot) != Navigator.Status.READY) {
            return false;
        }
        long length = units.distanceTo(slot, navigator.waypoint(slot, 0));
        for (int i = 1; i < navigator.waypointsLeft(slot); i++) {
            length += Point.distance(navigator.waypoint(slot, i - 1), navigator.waypoint(slot, i));
        }
        unmeasured.remove(slot);
        return length > longestRoute[slot];
    }
}
