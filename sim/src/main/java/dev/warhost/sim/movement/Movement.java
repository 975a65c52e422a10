package dev.warhost.sim.movement;

import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;

/**
 * Walks units along their routes.
 *
 * <p>A unit takes aim once for each leg, and then adds the same velocity on every tick, which is cheap here and lets
 * clients extrapolate. It takes aim again when the leg ends, the ground changes its speed, or another unit pushes it.
 */
public final class Movement {
    /** From this size on, a group shares one flow field. */
    private static final int LARGE_GROUP = 8;

    private static final int ALONE = 0;
    private static final int SHARED = 1;
    private static final int TO_BEACON = 2;

    /** With {@link #MAX_STEPS}, rounding cannot leave a unit farther than this from its waypoint. */
    private static final int ON_THE_SPOT = Fixed.CELL / 64;

    private static final int MAX_STEPS = 256;

    /** The least that still moves a unit on a diagonal, after rounding. */
    private static final int MIN_STEP = 4;

    /** A pushed unit this near a waypoint looks past it, so that a crowd does not fight over one point. */
    private static final int NEAR = 4 * Fixed.CELL;

    private static final int LOOK_AHEAD_TICKS = 4;
    private static final OrderEnding[] ENDINGS = OrderEnding.values();

    private final Units units;
    private final Terrain terrain;
    private final Navigator navigator;
    private final GameTime time;
    private final Counters counters;
    private final Walks walks;
    private final Progress progress;
    private final Detours detours;
    private final Separation separation;
    private final Roughness roughness;
    private final Lookahead lookahead;
    private final int[] walkers;

    public Movement(Units units, Field field, Fog fog, Navigator navigator, GameTime time, Counters counters) {
        this.units = units;
        terrain = field.terrain();
        this.navigator = navigator;
        this.time = time;
        this.counters = counters;
        walks = new Walks(units.capacity());
        walkers = new int[units.capacity()];
        progress = new Progress(units, time);
        detours = new Detours(units, terrain, fog, walks, counters);
        separation = new Separation(units, terrain, walks, progress, time, counters);
        roughness = new Roughness(field);
        lookahead = new Lookahead(units, terrain, walks, roughness);
        field.watch(new GroundWatch(units, field, walks));
    }

    public void add(int slot) {
        walks.restless.add(slot);
        walks.ending[slot] = OrderEnding.DONE.ordinal();
    }

    public void remove(int slot) {
        halt(slot, false);
        walks.restless.remove(slot);
    }

    /** Heads for a point on the map, or for the nearest that can be reached, as one of a group that all do. */
    public void walkTo(int slot, int x, int y, int groupSize) {
        long destination = navigator.nearestReachable(slot, units.x[slot], units.y[slot], x, y);
        walks.destinationX[slot] = Point.x(destination);
        walks.destinationY[slot] = Point.y(destination);
        walks.makeshift.set(slot, destination != Point.of(x, y));
        // A packed disc of n units is about the square root of n of their radii wide, each way.
        walks.slack[slot] = groupSize == 1 ? 0 : units.radius[slot] * (2 + (int) Math.sqrt(groupSize));
        start(slot, groupSize < LARGE_GROUP ? ALONE : SHARED);
    }

    /** Makes the walk just begun end as unreachable, before its first step, if its route is longer than this. */
    public void limitRoute(int slot, int length) {
        walks.longestRoute[slot] = length;
    }

    /** Walks a stretch of the way to the nearest of its side's beacons. */
    public void walkToBeacon(int slot) {
        walks.makeshift.remove(slot);
        start(slot, TO_BEACON);
    }

    /** Stops without ending a walk in any way that is reported. A planted unit is not pushed aside. */
    public void halt(int slot, boolean planted) {
        if (walks.walking.has(slot)) {
            walks.walking.remove(slot);
            navigator.cancel(slot);
        }
        walks.ended.remove(slot);
        walks.planted.set(slot, planted);
    }

    /** Makes a walker take aim again, because its speed has changed or something else has moved it. */
    public void disturb(int slot) {
        walks.restless.add(slot);
        if (walks.walking.has(slot)) {
            walks.jostle(slot);
        }
    }

    public boolean isWalking(int slot) {
        return walks.walking.has(slot);
    }

    public long destination(int slot) {
        return Point.of(walks.destinationX[slot], walks.destinationY[slot]);
    }

    /** The units whose walk ended in the last {@link #step}. */
    public SlotSet ended() {
        return walks.ended;
    }

    /** How a unit's last finished walk ended. */
    public OrderEnding ending(int slot) {
        return ENDINGS[walks.ending[slot]];
    }

    public void step() {
        walks.ended.clear();
        detours.beginTick();
        int count = walks.walking.listInto(walkers);
        lookahead.endLegsAtRoughGround();
        for (int i = 0; i < count; i++) {
            int slot = walkers[i];
            if (walks.stepsLeft[slot] > 0) {
                stride(slot);
            } else if (aim(slot)) {
                strideWarily(slot);
            }
        }
        counters.unitSteps += count;
        separation.step();
    }

    public void traverse(StateSink sink) {
        walks.traverse(sink);
        progress.traverse(sink);
        detours.traverse(sink);
    }

    private void start(int slot, int routing) {
        halt(slot, false);
        walks.walking.add(slot);
        walks.jostled.remove(slot);
        walks.crowded.remove(slot);
        walks.squeezed.remove(slot);
        walks.routing[slot] = routing;
        walks.longestRoute[slot] = Walks.ANY_LENGTH;
        walks.bumpedRadius[slot] = 0;
        walks.costPercent[slot] = roughness.costAt(units.x[slot], units.y[slot]);
        progress.restart(slot);
        route(slot);
    }

    private void route(int slot) {
        int x = units.x[slot];
        int y = units.y[slot];
        switch (walks.routing[slot]) {
            case ALONE -> navigator.route(slot, x, y, walks.destinationX[slot], walks.destinationY[slot]);
            case SHARED -> navigator.routeShared(slot, x, y, walks.destinationX[slot], walks.destinationY[slot]);
            default -> navigator.routeToBeacon(slot, x, y);
        }
        walks.routedAt[slot] = time.tick();
        detours.cancel(slot);
        walks.stepsLeft[slot] = 0;
    }

    /** For a step that {@link Lookahead} has not seen. */
    private void strideWarily(int slot) {
        int x = units.x[slot];
        int y = units.y[slot];
        int toX = x + walks.velocityX[slot];
        int toY = y + walks.velocityY[slot];
        if (roughness.isAnywhere() && !Fixed.sameCell(x, y, toX, toY) && roughness.mayMeet(x, y, toX - x, toY - y)) {
            if (!terrain.walkableLine(x, y, toX, toY)) {
                slideAlongWall(slot, toX, toY);
                return;
            }
            if (roughness.costAt(toX, toY) != walks.costPercent[slot]) {
                walks.stepsLeft[slot] = 1;
            }
        }
        stride(slot);
    }

    private void stride(int slot) {
        walks.stepsLeft[slot]--;
        units.move(slot, units.x[slot] + walks.velocityX[slot], units.y[slot] + walks.velocityY[slot]);
        if (units.radius[slot] > 0) {
            walks.restless.add(slot);
        }
        if (walks.stepsLeft[slot] == 0) {
            aim(slot); // Now, not on the next tick: what follows this leg then starts without a pause.
        }
    }

    /** A route keeps clear of walls, so the unit was pushed off it. */
    private void slideAlongWall(int slot, int toX, int toY) {
        int x = units.x[slot];
        int y = units.y[slot];
        if (toX != x && terrain.walkableLine(x, y, toX, y)) {
            units.move(slot, toX, y);
        } else if (toY != y && terrain.walkableLine(x, y, x, toY)) {
            units.move(slot, x, toY);
        }
        walks.restless.add(slot);
        walks.jostle(slot);
        if (!detours.isOnOne(slot) && time.tick() - walks.routedAt[slot] > time.tickRate() / 2) {
            route(slot);
        }
    }

    /** Sets the velocity for the next leg. Returns false if there is none: the unit has to wait, or its walk is over. */
    private boolean aim(int slot) {
        if (units.rooted.has(slot)) {
            progress.excuse(slot);
            return false;
        }
        Navigator.Status status = navigator.status(slot);
        if (status == Navigator.Status.NO_ROUTE || units.speed[slot] == 0 || isTooLong(slot)) {
            end(slot, OrderEnding.UNREACHABLE);
            return false;
        }
        if (status == Navigator.Status.PENDING) {
            progress.excuse(slot);
            return false;
        }
        if (walks.jostled.has(slot) && !pressOn(slot)) {
            return false;
        }
        if (walks.squeezed.has(slot)) {
            // It waits a tick. If all pressed on, the weight of a long column would squash its front into a heap.
            walks.squeezed.remove(slot);
            walks.restless.add(slot);
            return false;
        }
        long waypoint = detours.isOnOne(slot) ? nextOnDetour(slot) : nextWaypoint(slot);
        if (waypoint == Point.NONE) {
            return false;
        }
        walks.costPercent[slot] = roughness.costAt(units.x[slot], units.y[slot]);
        int step = stepLength(slot, walks.costPercent[slot]);
        int steps = (units.distanceTo(slot, waypoint) + step - 1) / step;
        walks.velocityX[slot] = (Point.x(waypoint) - units.x[slot]) / steps;
        walks.velocityY[slot] = (Point.y(waypoint) - units.y[slot]) / steps;
        walks.stepsLeft[slot] = Math.min(steps, MAX_STEPS);
        lookahead.beginLeg(slot);
        return true;
    }

    private boolean isTooLong(int slot) {
        if (walks.longestRoute[slot] == Walks.ANY_LENGTH || navigator.status(slot) != Navigator.Status.READY) {
            return false;
        }
        long length = units.distanceTo(slot, navigator.waypoint(slot, 0));
        for (int i = 1; i < navigator.waypointsLeft(slot); i++) {
            length += Point.distance(navigator.waypoint(slot, i - 1), navigator.waypoint(slot, i));
        }
        boolean tooLong = length > walks.longestRoute[slot];
        walks.longestRoute[slot] = Walks.ANY_LENGTH;
        return tooLong;
    }

    /** Returns {@code Point.NONE} at the route's end. */
    private long nextWaypoint(int slot) {
        while (units.distanceTo(slot, navigator.waypoint(slot, 0)) <= ON_THE_SPOT) {
            if (navigator.waypointsLeft(slot) == 1) {
                finishRoute(slot);
                return Point.NONE;
            }
            navigator.advance(slot);
        }
        return navigator.waypoint(slot, 0);
    }

    /** Returns {@code Point.NONE} at the detour's end, where the unit asks for a new route. */
    private long nextOnDetour(int slot) {
        while (detours.isOnOne(slot) && units.distanceTo(slot, detours.waypoint(slot)) <= ON_THE_SPOT) {
            detours.advance(slot);
        }
        if (detours.isOnOne(slot)) {
            return detours.waypoint(slot);
        }
        route(slot);
        return Point.NONE;
    }

    private boolean takeDetour(int slot) {
        // A corner just ahead may be the very place that is taken.
        boolean pastCorner =
                navigator.waypointsLeft(slot) > 1 && units.distanceTo(slot, navigator.waypoint(slot, 0)) <= NEAR;
        return detours.plan(slot, navigator.waypoint(slot, pastCorner ? 1 : 0));
    }

    /** Decides what a pushed unit does. Returns true if it still follows its route. */
    private boolean pressOn(int slot) {
        boolean crowded = walks.crowded.has(slot);
        walks.jostled.remove(slot);
        walks.crowded.remove(slot);
        // With no search left in this tick, the check waits for the next, so the same walkers cannot always come first.
        boolean deferred = detours.areSpent() && progress.isDueWithFirmUnitAhead(slot);
        counters.deferredDetours += deferred ? 1 : 0;
        boolean obstructed = !deferred && progress.check(slot, stepLength(slot, walks.costPercent[slot]));
        int distance = units.distanceTo(slot, navigator.waypoint(slot, 0));
        boolean onLastWaypoint = navigator.waypointsLeft(slot) == 1;
        if (onLastWaypoint && distance <= nearEnough(slot, crowded)) {
            finishRoute(slot);
            return false;
        }
        if (progress.isBlocked(slot)) {
            end(slot, OrderEnding.BLOCKED);
            return false;
        }
        if (obstructed && takeDetour(slot)) {
            return true;
        }
        if (detours.isOnOne(slot) && progress.hasJustStalled(slot)) {
            route(slot);
            return false;
        }
        if (!onLastWaypoint && distance <= NEAR && (time.tick() + slot) % LOOK_AHEAD_TICKS == 0) {
            long next = navigator.waypoint(slot, 1);
            if (navigator.straight(slot, units.x[slot], units.y[slot], Point.x(next), Point.y(next))) {
                navigator.advance(slot);
            }
        }
        return true;
    }

    /** How near to the end of its route a pushed unit must be to count as there. */
    private int nearEnough(int slot, boolean crowded) {
        if (walks.routing[slot] == TO_BEACON || navigator.partial(slot)) {
            return Fixed.CELL + 2 * units.radius[slot];
        }
        if (progress.isHeldUp(slot)) {
            return 2 * (walks.slack[slot] + units.radius[slot] + walks.bumpedRadius[slot]);
        }
        return crowded ? walks.slack[slot] : 0;
    }

    private void finishRoute(int slot) {
        if (navigator.partial(slot)) {
            route(slot);
        } else {
            end(slot, walks.makeshift.has(slot) ? OrderEnding.UNREACHABLE : OrderEnding.DONE);
        }
    }

    private void end(int slot, OrderEnding ending) {
        halt(slot, false);
        walks.ending[slot] = ending.ordinal();
        walks.ended.add(slot);
    }

    private int stepLength(int slot, int costPercent) {
        return Math.max(MIN_STEP, Fixed.scale(units.speed[slot], Ground.BASE_COST, costPercent * time.tickRate()));
    }
}
