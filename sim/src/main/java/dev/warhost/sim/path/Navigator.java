package dev.warhost.sim.path;

import dev.warhost.sim.path.Requests.Kind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/**
 * One battle's pathfinder. Called by its tick thread only. Positions are in fixed point, and a slot holds one route.
 *
 * <p>It tries the cheapest answer first: {@link Regions} refuse the unreachable, {@link Lines} accept a straight walk,
 * and only then is a request queued. A {@link Planner} serves it by spreading a {@link Flood} over the map's {@link
 * Patches}, from the goal to the unit, and a {@link Smoother} makes waypoints of that. The budget decides when a route
 * is ready, never where it goes.
 *
 * <p>A unit is taken to be a point, and other units are not obstacles.
 */
public final class Navigator {
    public enum Status {
        NONE,
        PENDING,
        READY,
        NO_ROUTE
    }

    /** Work for one tick. The unit is about what it takes to walk a line through one cell. */
    public static final int DEFAULT_BUDGET = 300_000;

    /** The most by which one {@link #work} can exceed its budget: a patch that is all beacons and has every door. */
    public static final int MAX_OVERRUN = 18_000;

    /** How many sides can have a search under way at once. It bounds memory; further sides queue for a planner. */
    private static final int PLANNERS = 4;

    /** The work that a planner may do before the next one has its turn. */
    private static final int TURN = 4_000;

    /** A straight line up to this long is tried at once, outside the budget. */
    private static final int NEAR = 24 * Fixed.CELL;

    private final int budgetPerTick;
    private final Work work = new Work();
    private final Patches patches;
    private final Regions regions;
    private final Lines lines;
    private final Requests requests;
    private final Routes routes;
    private final SharedFields sharedFields;
    private final BeaconField[] beacons;
    private final Planner[] planners;

    private int nextPlanner;
    private long ticksOverBudget;

    public Navigator(Terrain terrain, int capacity, int sides, int budgetPerTick) {
        if (budgetPerTick < 1) {
            throw new IllegalArgumentException("the path budget must be at least 1, not " + budgetPerTick);
        }
        this.budgetPerTick = budgetPerTick;
        patches = new Patches(terrain);
        regions = new Regions(terrain, patches);
        lines = new Lines(terrain, patches);
        requests = new Requests(capacity, sides);
        routes = new Routes(capacity);
        planners = new Planner[Math.min(PLANNERS, sides)];
        sharedFields = new SharedFields(patches, planners.length, work);
        beacons = new BeaconField[sides];
        Arrays.setAll(beacons, unused -> new BeaconField(terrain.width(), patches, regions, work));
        Arrays.setAll(planners, unused -> new Planner(patches, lines, requests, routes, sharedFields, beacons, work));
    }

    /** Whether there is any way between two points. False if either is in a wall. */
    public boolean connected(int fromX, int fromY, int toX, int toY) {
        return regions.connected(Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /** The {@link Point} connected to the start that is nearest to the goal. The goal may be off the map. */
    public long nearestReachable(int fromX, int fromY, int toX, int toY) {
        return regions.nearestReachable(Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /**
     * Whether a straight walk meets no wall, scrapes no corner, and crosses no ground that is slower than at both of
     * its ends. True of every leg of a route. Not budgeted: it takes time in proportion to the length.
     */
    public boolean straight(int fromX, int fromY, int toX, int toY) {
        return lines.straight(Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /** Replaces the slot's route with the whole way to a point. */
    public void route(int slot, int side, int fromX, int fromY, int toX, int toY) {
        request(slot, side, Kind.ALONE, Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /**
     * Like {@link #route}, for a member of a large group: a side's requests for one goal cell share one search. The
     * answer may be {@link #partial}.
     */
    public void routeShared(int slot, int side, int fromX, int fromY, int toX, int toY) {
        request(slot, side, Kind.SHARED, Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /** Copies a side's beacons: walkable cells, each as {@code y * width + x}. Repeats do no harm. */
    public void setBeacons(int side, int[] cells, int count) {
        beacons[side].set(cells, count);
    }

    /** Replaces the slot's route with the first stretch of the way to the side's nearest beacon, by path. */
    public void routeToBeacon(int slot, int side, int fromX, int fromY) {
        cancel(slot);
        long from = Point.of(fromX, fromY);
        if (patches.at(from) == Patches.NONE) {
            routes.reset(slot, Status.NO_ROUTE);
        } else {
            enqueue(slot, side, Kind.BEACON, from, Point.NONE);
        }
    }

    /**
     * Takes note that a prop no longer blocks a cell, in a time that does not depend on the map's size. Every later request
     * knows of it; routes that are ready stay as they are. It must follow the terrain's change at once.
     */
    public void open(int cellX, int cellY) {
        int opened = patches.at(cellX, cellY);
        if (opened == Patches.NONE || !patches.isClosed(opened)) {
            return;
        }
        patches.open(opened);
        for (int link = patches.firstLink(opened); link < patches.firstLink(opened + 1); link++) {
            int neighbour = patches.neighbour(link);
            if (!patches.isClosed(neighbour)) {
                sharedFields.openedBeside(neighbour, requests.lastTicket());
                for (BeaconField field : beacons) {
                    field.openedBeside(neighbour, opened);
                }
                regions.join(regions.of(opened), regions.of(neighbour));
            }
        }
    }

    /** Spends one tick's budget on the pending requests. Each side's are served in order, and sides take turns. */
    public void work() {
        long limit = work.done() + budgetPerTick;
        while (!requests.isEmpty() && work.done() < limit) {
            planners[nextPlanner].workUntil(Math.min(limit, work.done() + TURN));
            nextPlanner = (nextPlanner + 1) % planners.length;
        }
        if (!requests.isEmpty()) {
            ticksOverBudget++;
        }
    }

    public Status status(int slot) {
        return routes.status(slot);
    }

    /** At least 1 while the route is ready, and otherwise 0. The start is not a waypoint. */
    public int waypointsLeft(int slot) {
        return status(slot) == Status.READY ? routes.count(slot) : 0;
    }

    /** A {@link Point} of a ready route: 0 is the current one. */
    public long waypoint(int slot, int ahead) {
        return routes.waypoint(slot, ahead);
    }

    /** Drops the current waypoint of a ready route. After the last, the slot has no route. */
    public void advance(int slot) {
        if (status(slot) == Status.READY) {
            routes.advance(slot);
        }
    }

    /** Whether a ready route is only the first stretch of a shared one. Asking again at its end always gets nearer. */
    public boolean partial(int slot) {
        return routes.partial(slot);
    }

    public void cancel(int slot) {
        if (status(slot) == Status.PENDING) {
            requests.remove(slot);
            for (Planner planner : planners) {
                planner.drop(slot);
            }
        }
        routes.reset(slot, Status.NONE);
    }

    public long workDone() {
        return work.done();
    }

    /** Searches started. A field counts once, however many units use it. */
    public long searches() {
        return work.searches();
    }

    /** Ticks that ended with requests still waiting. */
    public long ticksOverBudget() {
        return ticksOverBudget;
    }

    public void traverse(StateSink sink) {
        sink.section("navigator");
        sink.value("nextPlanner", nextPlanner);
        requests.traverse(sink);
        routes.traverse(sink);
        sharedFields.traverse(sink);
        for (int side = 0; side < beacons.length; side++) {
            sink.section("beacons" + side);
            beacons[side].traverse(sink);
        }
        for (int planner = 0; planner < planners.length; planner++) {
            sink.section("planner" + planner);
            planners[planner].traverse(sink);
        }
    }

    private void request(int slot, int side, Kind kind, long from, long to) {
        cancel(slot);
        if (!regions.connected(from, to)) {
            routes.reset(slot, Status.NO_ROUTE);
        } else if (patches.featureless() || (Point.distance(from, to) <= NEAR && lines.unbeatable(from, to))) {
            routes.add(slot, to);
            routes.publish(slot, false);
        } else {
            enqueue(slot, side, kind, from, to);
        }
    }

    private void enqueue(int slot, int side, Kind kind, long from, long to) {
        requests.add(slot, side, kind, from, to);
        routes.reset(slot, Status.PENDING);
    }
}
