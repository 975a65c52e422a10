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
    /** With {@link #MAX_STEPS}, rounding cannot leave a unit farther than this from its waypoint. */
    private static final int ON_THE_SPOT = Fixed.CELL / 64;

    private static final int MAX_STEPS = 256;

    /** The least that still moves a unit on a diagonal, after rounding. */
    private static final int MIN_STEP = 4;

    /** A member of a group that has got nowhere for this long takes any spot within its group's reach for its place. */
    private static final int SECONDS_UNTIL_SETTLING = 4;

    private static final OrderEnding[] ENDINGS = OrderEnding.values();

    private final Units units;
    private final Terrain terrain;
    private final Navigator navigator;
    private final GameTime time;
    private final Counters counters;
    private final Walks walks;
    private final Progress progress;
    private final Detours detours;
    private final Courses courses;
    private final Ranks ranks;
    private final Swaps swaps;
    private final Chokes chokes;
    private final Formations formations;
    private final Separation separation;
    private final Roughness roughness;
    private final Lookahead lookahead;
    private final int[] walkers;
    private final SlotSet midLeg;

    public Movement(Units units, Field field, Fog fog, Navigator navigator, GameTime time, Counters counters) {
        this.units = units;
        terrain = field.terrain();
        this.navigator = navigator;
        this.time = time;
        this.counters = counters;
        walks = new Walks(units.capacity());
        walkers = new int[units.capacity()];
        midLeg = new SlotSet(units.capacity());
        progress = new Progress(units, time);
        detours = new Detours(units, terrain, navigator, fog, walks, counters);
        courses = new Courses(units, navigator, walks, detours, time);
        ranks = new Ranks(units);
        swaps = new Swaps(units, walks, time);
        chokes = new Chokes(units, navigator, courses, progress, swaps, detours, counters);
        formations = new Formations(units, terrain, navigator, walks, counters);
        separation =
                new Separation(units, new Walls(units, terrain, navigator), walks, swaps, progress, time, counters);
        roughness = new Roughness(field);
        lookahead = new Lookahead(units, terrain, walks, roughness);
        field.watch(new GroundWatch(units, field, walks));
    }

    public void add(int slot) {
        walks.solid.set(slot, units.radius[slot] > 0);
        walks.restless.add(slot);
        walks.ending[slot] = OrderEnding.DONE.ordinal();
    }

    public void remove(int slot) {
        halt(slot, false);
        walks.restless.remove(slot);
    }

    public Formations formations() {
        return formations;
    }

    /** Heads for a point on the map, or for the nearest that can be reached. */
    public void walkTo(int slot, int x, int y) {
        halt(slot, false);
        courses.setFor(slot, Point.of(x, y), false);
        start(slot, 1, Station.ANY_PACE);
    }

    /** Gives a unit its part in a group's move to a goal, for every {@link #march} from now on. */
    public void enlist(int slot, long goal, Station station) {
        ranks.enlist(slot, goal, station);
    }

    /** Heads for its place. If the ways have changed since that was dealt, it heads for the goal itself. */
    public void march(int slot) {
        halt(slot, false);
        courses.setFor(slot, ranks.goal[slot], !ranks.direct.has(slot));
        if (courses.anchor(slot) == ranks.anchor[slot] && courses.trySetDestination(slot, ranks.place[slot])) {
            ranks.marching.add(slot);
        }
        start(slot, ranks.groupSize[slot], ranks.pace[slot]);
    }

    /** Makes the walk just begun end as unreachable, before its first step, if its route is longer than this. */
    public void limitRoute(int slot, int length) {
        courses.limit(slot, length);
    }

    /** Walks a stretch of the way to the nearest of its side's beacons. */
    public void walkToBeacon(int slot) {
        halt(slot, false);
        courses.setForBeacon(slot);
        start(slot, 1, Station.ANY_PACE);
    }

    /** Stops without ending a walk in any way that is reported. A planted unit is not pushed aside. */
    public void halt(int slot, boolean planted) {
        if (walks.walking.has(slot)) {
            walks.walking.remove(slot);
            navigator.cancel(slot);
        }
        ranks.marching.remove(slot);
        ranks.settled.remove(slot);
        walks.ended.remove(slot);
        walks.diverted.remove(slot);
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
        return courses.destination(slot);
    }

    /** Whether it stands in its group's formation, where a comrade that arrives later may send it on to another place. */
    public boolean isSettled(int slot) {
        return ranks.settled.has(slot);
    }

    /** The units whose walk ended in the last {@link #step}. */
    public SlotSet ended() {
        return walks.ended;
    }

    /** The walkers that the last {@link #step} gave another destination, because a way had opened or closed. */
    public SlotSet diverted() {
        return walks.diverted;
    }

    /** How a unit's last finished walk ended. */
    public OrderEnding ending(int slot) {
        return ENDINGS[walks.ending[slot]];
    }

    public void step() {
        walks.ended.clear();
        walks.diverted.clear();
        detours.beginTick();
        chokes.beginTick();
        courses.followGround();
        counters.unitSteps += walks.walking.count();
        lookahead.endLegsAtRoughGround();
        int others = strideMidLeg();
        for (int i = 0; i < others; i++) {
            int slot = walkers[i];
            if (walks.stepsLeft[slot] > 0) {
                stride(slot);
            } else if (aim(slot)) {
                strideWarily(slot);
            }
        }

        separation.step();
    }

    public void traverse(StateSink sink) {
        walks.traverse(sink);
        progress.traverse(sink);
        detours.traverse(sink);
        courses.traverse(sink);
        ranks.traverse(sink);
        swaps.traverse(sink);
    }

    private void start(int slot, int groupSize, int pace) {
        walks.walking.add(slot);
        walks.jostled.remove(slot);
        walks.squeezed.remove(slot);
        walks.pace[slot] = pace;
        // A packed disc of n units is about the square root of n of their radii wide, each way.
        walks.slack[slot] = groupSize == 1 ? 0 : units.radius[slot] * (2 + (int) Math.sqrt(groupSize));
        walks.bumpedRadius[slot] = 0;
        walks.bumpedFriend[slot] = Units.NOBODY;
        walks.costPercent[slot] = roughness.costAt(units.x[slot], units.y[slot]);
        progress.restart(slot);
        swaps.cancel(slot);
        courses.route(slot);
    }

    /** Moves the walkers that have a leg to carry on with, all at once. Returns how many others it lists in {@link #walkers}. */
    private int strideMidLeg() {
        midLeg.addAll(walks.walking);
        int others = 0;
        for (int word = midLeg.firstWord(); word >= 0; word = midLeg.wordAfter(word)) {
            for (long bits = midLeg.members(word); bits != 0; bits &= bits - 1) {
                int slot = SlotSet.lowest(word, bits);
                if (walks.stepsLeft[slot] > 1) {
                    walks.stepsLeft[slot]--;
                } else {
                    midLeg.remove(slot);
                    walkers[others++] = slot;
                }
            }
        }
        units.moveAll(midLeg, walks.velocityX, walks.velocityY);
        walks.restless.addCommon(midLeg, walks.solid);
        midLeg.clear();
        return others;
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
        if (walks.solid.has(slot)) {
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
        courses.routeUnlessFresh(slot);
    }

    /** Sets the velocity for the next leg. Returns false if there is none: the unit has to wait, or its walk is over. */
    private boolean aim(int slot) {
        if (units.rooted.has(slot)) {
            progress.excuse(slot);
            return false;
        }
        Navigator.Status status = courses.status(slot);
        if (status == Navigator.Status.NO_ROUTE || units.speed[slot] == 0) {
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
            counters.crowdWaits++;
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
        walks.heading[slot] = waypoint;
        walks.stepsLeft[slot] = Math.min(steps, MAX_STEPS);
        lookahead.beginLeg(slot);
        return true;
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
        courses.route(slot);
        return Point.NONE;
    }

    /** Decides what a pushed unit does. Returns true if it still has a route to follow. */
    private boolean pressOn(int slot) {
        walks.jostled.remove(slot);
        tradePlaces(slot);
        if (progress.isDue(slot) && navigator.status(slot) == Navigator.Status.READY) {
            chokes.review(slot, stepLength(slot, walks.costPercent[slot]) * time.tickRate());
        }
        if (navigator.status(slot) != Navigator.Status.READY) {
            return false;
        }
        int distance = units.distanceTo(slot, navigator.waypoint(slot, 0));
        boolean onLastWaypoint = navigator.waypointsLeft(slot) == 1;
        if (onLastWaypoint && distance <= nearEnough(slot)) {
            finishRoute(slot);
            return false;
        }
        if (progress.isBlocked(slot)) {
            counters.blockedWalks++;
            end(slot, OrderEnding.BLOCKED);
            return false;
        }
        if (!onLastWaypoint) {
            courses.lookAhead(slot, distance);
        }
        return true;
    }

    private void tradePlaces(int slot) {
        int friend = walks.bumpedFriend[slot];
        walks.bumpedFriend[slot] = Units.NOBODY;
        // One that has only just arrived has yet to be reported.
        if (friend != Units.NOBODY && !walks.ended.has(friend) && ranks.shouldTrade(slot, friend)) {
            counters.placeTrades++;
            ranks.trade(slot, friend);
            march(slot);
            march(friend);
        }
    }

    /** How near to the end of its route a pushed unit must be to count as there. */
    private int nearEnough(int slot) {
        if (courses.isStretch(slot)) {
            return Fixed.CELL + 2 * units.radius[slot] + Math.min(walks.slack[slot], 3 * Courses.NEAR);
        }
        int touching = 2 * (units.radius[slot] + walks.bumpedRadius[slot]);
        if (progress.stuckSeconds(slot) >= SECONDS_UNTIL_SETTLING || progress.hinderedSeconds(slot) > 1) {
            return touching + 2 * walks.slack[slot];
        }
        if (progress.slowSeconds(slot) > 0) {
            return ranks.marching.has(slot) ? touching : touching + walks.slack[slot];
        }
        return 0;
    }

    private void finishRoute(int slot) {
        if (navigator.partial(slot) || (courses.isMakeshift(slot) && courses.divert(slot))) {
            courses.route(slot);
        } else {
            boolean inFormation = ranks.marching.has(slot);
            end(slot, courses.isMakeshift(slot) ? OrderEnding.UNREACHABLE : OrderEnding.DONE);
            ranks.settled.set(slot, inFormation);
        }
    }

    private void end(int slot, OrderEnding ending) {
        halt(slot, false);
        walks.ending[slot] = ending.ordinal();
        walks.ended.add(slot);
    }

    private int stepLength(int slot, int costPercent) {
        int speed = Math.min(units.speed[slot], walks.pace[slot]);
        return Math.max(MIN_STEP, Fixed.scale(speed, Ground.BASE_COST, costPercent * time.tickRate()));
    }
}
