package dev.warhost.sim.path;

import dev.warhost.sim.path.Requests.Kind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.SlotSet;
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
 * <p>Each answer comes from the slot's {@link Layer}, and so goes by the unit's size and by what its side knows of the
 * props. Other units are not obstacles.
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

    /** The largest step that cannot be paused: a patch that is all beacons and has every door. */
    static final int MAX_STEP = 18_000;

    /** How many sides can have a search under way at once. It bounds memory; further sides queue for a planner. */
    private static final int PLANNERS = 4;

    /** The work that a planner may do before the next one has its turn. */
    private static final int TURN = 4_000;

    /** A straight line up to this long is tried at once, outside the budget. */
    private static final int NEAR = 24 * Fixed.CELL;

    private final int budgetPerTick;
    private final Work work = new Work();
    private final Layers layers;
    private final Requests requests;
    private final Routes routes;
    private final Jams jams;
    private final Inspector inspector;
    private final SharedFields sharedFields;
    private final Beacons beacons;
    private final Planner[] planners;
    private final Layers.Listener changes = this::changed;

    private int nextPlanner;
    private long openings;
    private long ticksOverBudget;
    private long mostWorkInATick;

    /** @param sidesLearnApart whether each side is told of changes for itself, or all at once */
    public Navigator(Terrain terrain, int capacity, int sides, boolean sidesLearnApart, int budgetPerTick) {
        if (budgetPerTick <= MAX_STEP) {
            throw new IllegalArgumentException("the path budget must be above " + MAX_STEP + ", not " + budgetPerTick);
        }
        this.budgetPerTick = budgetPerTick;
        layers = new Layers(terrain, capacity, sidesLearnApart ? sides : 1, work);
        requests = new Requests(capacity, sides);
        routes = new Routes(capacity);
        jams = new Jams(capacity, routes);
        inspector = new Inspector(capacity, layers, routes, work);
        planners = new Planner[Math.min(PLANNERS, sides)];
        sharedFields = new SharedFields(layers.first(), planners.length, work);
        beacons = new Beacons(terrain.width(), sides, work);
        Arrays.setAll(
                planners,
                unused -> new Planner(layers, requests, routes, sharedFields, beacons, jams, inspector, work));
    }

    /** Gets ready for units of a size, so that the first of them holds up no tick. */
    public void prepare(int radius) {
        layers.prepare(radius);
    }

    /** Comes before any other call for a slot, and again when its unit changes side. */
    public void add(int slot, int side, int radius) {
        cancel(slot);
        jams.forget(slot);
        layers.assign(slot, side, radius);
    }

    /** Whether the unit has room to stand at a point. */
    public boolean fits(int slot, int x, int y) {
        Layer layer = layers.of(slot);
        return layer.chart.walkable(layer.footprint.fromMap(Point.of(x, y)));
    }

    /** Whether the unit can go from one point to where it covers another's cell. False if either is in a wall. */
    public boolean connected(int slot, int fromX, int fromY, int toX, int toY) {
        Layer layer = layers.of(slot);
        return layer.connected(layer.startAt(Point.of(fromX, fromY)), layer.placeAt(Point.of(toX, toY)));
    }

    /** The goal if it is {@link #connected}, or else the nearest {@link Point} that is. The goal may be off the map. */
    public long nearestReachable(int slot, int fromX, int fromY, int toX, int toY) {
        Layer layer = layers.of(slot);
        long start = layer.startAt(Point.of(fromX, fromY));
        long to = Point.of(toX, toY);
        if (start == Point.NONE) {
            return Point.of(fromX, fromY);
        }
        return layer.connected(start, layer.placeAt(to)) ? to : layer.nearestReachable(start, to);
    }

    /**
     * Whether a straight walk meets no wall, scrapes no corner, and crosses no ground that is slower than at both of
     * its ends. True of every leg of a route from where the unit {@link #fits}. Not budgeted: it takes time in
     * proportion to the length.
     */
    public boolean straight(int slot, int fromX, int fromY, int toX, int toY) {
        Layer layer = layers.of(slot);
        return layer.lines.straight(
                layer.footprint.fromMap(Point.of(fromX, fromY)), layer.footprint.fromMap(Point.of(toX, toY)));
    }

    /** Replaces the slot's route with the whole way to a point, or to the nearest at which it {@link #fits}. */
    public void route(int slot, int fromX, int fromY, int toX, int toY) {
        request(slot, Kind.ALONE, Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /**
     * Like {@link #route}, for a member of a large group: a side's requests for one size and goal cell share one search.
     * The answer may be {@link #partial}.
     */
    public void routeShared(int slot, int fromX, int fromY, int toX, int toY) {
        Kind kind = jams.tolls(slot).length == 0 ? Kind.SHARED : Kind.ALONE;
        request(slot, kind, Point.of(fromX, fromY), Point.of(toX, toY));
    }

    /** Copies a side's beacons: cells, each as {@code y * width + x}. Repeats and walls do no harm. */
    public void setBeacons(int side, int[] cells, int count) {
        beacons.set(side, cells, count);
    }

    /** Replaces the slot's route with the first stretch of the way to its side's nearest beacon, by path. */
    public void routeToBeacon(int slot, int fromX, int fromY) {
        long start = setOut(slot, Point.of(fromX, fromY));
        if (start == Point.NONE) {
            routes.reset(slot, Status.NO_ROUTE);
        } else {
            requests.add(slot, layers.side(slot), Kind.BEACON, start, Point.NONE);
        }
    }

    /**
     * Looks for the narrowest passage on the next 24 cells of a ready route, and returns whether there is one of at most
     * 8 cells. The slot's later routes to a point then count it as {@code worth} longer, until {@link #forgetJam}.
     * With {@code keepFormer} so they do the passages found before, and finding one of those again returns false.
     */
    public boolean avoidJam(int slot, int x, int y, int worth, boolean keepFormer) {
        return status(slot) == Status.READY && jams.avoid(slot, layers.of(slot), Point.of(x, y), worth, keepFormer);
    }

    public void forgetJam(int slot) {
        jams.forget(slot);
    }

    /**
     * Takes note of what a side has learnt of a cell that held a prop or a doorway at the start. Every later request
     * knows of it. Routes that are ready stay as they are, but those that it cuts become {@link #outdated}.
     *
     * @param side ignored unless the sides learn apart
     */
    public void learn(int side, int cellX, int cellY, boolean walkable) {
        layers.learn(side, cellX, cellY, walkable, changes);
    }

    /** The slots whose route a closed cell has cut, or whose request it has left without a way, until they ask again. */
    public SlotSet outdated() {
        return routes.outdated();
    }

    /** Changes whenever a way opens for any side, so that a goal may have come within reach. */
    public long openings() {
        return openings;
    }

    /** Spends one tick's budget on the pending requests. Each side's are served in order, and sides take turns. */
    public void work() {
        long before = work.done();
        long limit = before + budgetPerTick - MAX_STEP; // A step that begins below this ends within the budget.
        inspector.workUntil((before + limit) / 2);
        while (!requests.isEmpty() && work.done() < limit) {
            planners[nextPlanner].workUntil(Math.min(limit, work.done() + TURN));
            nextPlanner = (nextPlanner + 1) % planners.length;
        }
        inspector.workUntil(limit);
        mostWorkInATick = Math.max(mostWorkInATick, work.done() - before);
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

    public int budgetPerTick() {
        return budgetPerTick;
    }

    public long mostWorkInATick() {
        return mostWorkInATick;
    }

    /** What was done outside the budget, to keep the regions true and to find the nearest reachable points. */
    public long upkeep() {
        return work.upkeep();
    }

    /** Flow fields started, for groups and for hunters. */
    public long fields() {
        return work.fields();
    }

    /** Searches started. A field counts once, however many units use it. */
    public long searches() {
        return work.searches();
    }

    /** Ticks that ended with requests still waiting. */
    public long ticksOverBudget() {
        return ticksOverBudget;
    }

    /**
     * All of it is derived: a checkpoint of other rules leaves the navigator as it was. It loads into any navigator that
     * was made with the same arguments, whatever that has done or learnt since.
     */
    public void traverse(StateSink sink) {
        if (!sink.derivedSection("navigator")) {
            return;
        }
        nextPlanner = sink.value("nextPlanner", nextPlanner);
        openings = sink.value("openings", openings);
        layers.traverse(sink);
        jams.traverse(sink);
        requests.traverse(sink);
        routes.traverse(sink);
        inspector.traverse(sink);
        sharedFields.traverse(sink, layers);
        beacons.traverse(sink, layers);
        for (int planner = 0; planner < planners.length; planner++) {
            sink.derivedSection("planner" + planner);
            planners[planner].traverse(sink);
        }
    }

    private void request(int slot, Kind kind, long from, long to) {
        Layer layer = layers.of(slot);
        long start = setOut(slot, from);
        long goal = layer.placeAt(to);
        if (!layer.connected(start, goal)) {
            routes.reset(slot, Status.NO_ROUTE);
        } else if (layer.patches.featureless() || isPlainAndNear(slot, layer, start, goal)) {
            routes.add(slot, layer.footprint.toMap(goal));
            routes.knowClosings(slot, layer.closings.count());
            routes.publish(slot, false);
        } else {
            requests.add(slot, layers.side(slot), kind, start, goal);
        }
    }

    private boolean isPlainAndNear(int slot, Layer layer, long start, long goal) {
        return Point.distance(start, goal) <= NEAR
                && layer.lines.unbeatable(start, goal)
                && !Toll.isAnyCrossed(jams.tolls(slot), start, goal);
    }

    /** Begins a new route with the steps that bring the unit to where it fits, and returns that place. */
    private long setOut(int slot, long from) {
        cancel(slot);
        routes.begin(slot, from);
        Layer layer = layers.of(slot);
        long start = layer.startAt(from);
        if (start != Point.NONE && layer.footprint.toMap(start) != from) {
            if (layer.placeAt(from) == Point.NONE) {
                routes.add(slot, layer.wayOut(from));
            }
            routes.add(slot, layer.footprint.toMap(start));
        }
        return start;
    }

    private void changed(Layer layer, int patch, boolean relabelled) {
        sharedFields.changed(layer, patch, requests.lastTicket());
        beacons.changed(layer, patch, relabelled);
        if (layer.chart.isClosed(patch)) {
            inspector.suspectAll();
        } else {
            openings++;
        }
    }
}
