package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.BadStateException;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongHeap;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/**
 * A search that spreads over the patches from one or many goal cells, a step at a time. Aimed at a unit it is A*;
 * unaimed it is Dijkstra's algorithm, and what it has settled is a flow field for any unit that stands there.
 *
 * <p>A patch that has been reached gets a <em>node</em>: the next node towards the goal, the point (its <em>exit</em>)
 * on the door between them, and the cost from there. One node stands for the whole patch, so a way can be off by about
 * a patch's width where two ways are nearly as good. Memory grows with the nodes, not with the map.
 *
 * <p>The nodes can run to megabytes, so they are not saved. Its goals, its {@link Glimpses} and the number of its steps
 * are, and a loader takes those steps again.
 */
final class Flood {
    static final int NONE = -1;

    /** Overrating the distance left narrows a search. It makes routes about half a percent longer on average. */
    private static final int HASTE_PERCENT = 115;

    private static final int UNSETTLED = Integer.MAX_VALUE;
    private static final int PAGE_BITS = 10;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int[] NO_PAGE = {};

    // An entry in the heap is a rounded priority above a node. There are no more nodes than a map has cells.
    private static final int NODE_BITS = 23;
    private static final int ROUNDING_BITS = 12;

    private final Work work;
    private final Door entrance = new Door();
    private final Door door = new Door();
    private final LongList goalPlaces = new LongList();
    private final Glimpses glimpses = new Glimpses();
    private final GoalCells goals;
    private final LongHeap frontier = new LongHeap();

    private final IntList patchOfNode = new IntList();
    private final IntList nexts = new IntList();
    private final IntList ranks = new IntList();
    private final LongList exits = new LongList();
    private final LongList costs = new LongList();

    /** The node of each patch, in pages. Never cleared: an entry counts only if that node points back at it. */
    private int[][] nodePages = {};

    private Layer layer;
    private Patches patches;
    private long[] tolls = Toll.FREE;
    private long aim = Point.NONE;
    private int aimPatch = Patches.NONE;
    private int steps;
    private int settled;

    Flood(Layer layer, Work work) {
        this.layer = layer;
        this.work = work;
        patches = layer.patches;
        goals = new GoalCells(work);
        makeRoomForPages();
    }

    /** Starts again as a field, with no goal yet. */
    void restart(Layer over) {
        restart(over, Point.NONE, Toll.FREE);
    }

    /** Starts again with no goal, heading for the place {@code aim}, or everywhere if that is {@link Point#NONE}. */
    void restart(Layer over, long aim, long[] tolls) {
        layer = over;
        this.aim = aim;
        this.tolls = tolls;
        steps = 0;
        goalPlaces.clear();
        glimpses.clear();
        forgetNodes();
        work.countSearch(aim == Point.NONE);
    }

    /** Adds the cell of an open place. All goals come before the first {@link #expand}. */
    void addGoal(long place) {
        goalPlaces.add(place);
        seed(place);
    }

    int goalCount() {
        return goalPlaces.size();
    }

    int goalPatch(int goal) {
        return patches.under(goalPlaces.get(goal));
    }

    /** Whether it would have spread otherwise, had this patch been all along as it has just become. */
    boolean isOutdatedBy(Layer changed, int patch) {
        if (changed.number != layer.number) {
            return false;
        }
        if (layer.chart.isClosed(patch)) {
            return nodeOf(patch) != NONE;
        }
        for (int link = patches.firstLink(patch); link < patches.firstLink(patch + 1); link++) {
            if (hasSettled(patches.neighbour(link))) {
                return true;
            }
        }
        return false;
    }

    Layer layer() {
        return layer;
    }

    long[] tolls() {
        return tolls;
    }

    /** Whether it has settled all that it can reach. */
    boolean isSpent() {
        return frontier.isEmpty();
    }

    /** Settles the most promising node, of a flood that is not spent. */
    void expand() {
        work.charge(Work.EXPANSION);
        steps++;
        int node = (int) frontier.removeLeast() & ((1 << NODE_BITS) - 1);
        if (ranks.get(node) != UNSETTLED) {
            return; // A later, better entry got here first.
        }
        ranks.set(node, settled++);
        int patch = patch(node);
        long afterExit = Point.NONE;
        if (next(node) != NONE) {
            entrance.moveTo(patches, patch(next(node)), patch);
            afterExit = exit(next(node), exits.get(node));
        }
        for (int link = patches.firstLink(patch); link < patches.firstLink(patch + 1); link++) {
            int neighbour = patches.neighbour(link);
            int known = nodeOf(neighbour);
            if (known == NONE
                    ? !glimpses.isClosed(layer.chart, neighbour)
                    : ranks.get(known) == UNSETTLED && next(known) != NONE) {
                reach(neighbour, known, node, afterExit);
            }
        }
    }

    /** The node of a patch, or {@link #NONE} if it has not been reached. */
    int nodeOf(int patch) {
        int[] page = nodePages[patch >> PAGE_BITS];
        if (page.length == 0) {
            return NONE;
        }
        int node = page[patch & (PAGE - 1)];
        return node < patchOfNode.size() && patchOfNode.get(node) == patch ? node : NONE;
    }

    boolean hasSettled(int patch) {
        return rank(patch) != UNSETTLED;
    }

    /** The order in which patches were settled. It falls with every step towards the goal. */
    int rank(int patch) {
        int node = nodeOf(patch);
        return node == NONE ? UNSETTLED : ranks.get(node);
    }

    int patch(int node) {
        return patchOfNode.get(node);
    }

    /** The next node towards the goal, or {@link #NONE} if this patch holds one. */
    int next(int node) {
        return nexts.get(node);
    }

    /** Where to head in a node's patch when coming from {@code from}: its exit, or else its nearest goal. */
    long exit(int node, long from) {
        return next(node) == NONE ? goals.nearest(node, patches, patch(node), from) : exits.get(node);
    }

    void traverse(StateSink sink, Layers layers) {
        layer = layers.numbered(sink.value("layer", layer.number));
        tolls = sink.longList("tolls", tolls);
        aim = sink.value("aim", aim);
        goalPlaces.traverse("goals", sink);
        glimpses.traverse(sink);
        int stepsTaken = sink.value("steps", steps);
        if (sink.isLoading()) {
            retrace(stepsTaken);
        }
    }

    private void retrace(int stepsTaken) {
        forgetNodes();
        for (int goal = 0; goal < goalPlaces.size(); goal++) {
            seed(goalPlaces.get(goal));
        }
        steps = 0;
        while (steps < stepsTaken) {
            if (isSpent()) {
                throw new BadStateException("a saved search does not fit this map");
            }
            expand();
        }
    }

    private void forgetNodes() {
        patches = layer.patches;
        makeRoomForPages();
        aimPatch = aim == Point.NONE ? Patches.NONE : patches.under(aim);
        settled = 0;
        goals.clear();
        frontier.clear();
        patchOfNode.clear();
        nexts.clear();
        ranks.clear();
        exits.clear();
        costs.clear();
    }

    private void seed(long place) {
        work.charge(Work.SEED);
        int patch = patches.under(place);
        int node = nodeOf(patch);
        if (node == NONE) {
            node = addNode(patch);
            frontier.add(node);
        }
        goals.add(node, Fixed.cell(Point.x(place)), Fixed.cell(Point.y(place)));
    }

    /** Offers {@code patch}, whose node is {@code known} if it has one, a way to the goal through {@code via}. */
    private void reach(int patch, int known, int via, long afterExit) {
        work.charge(Work.DOOR);
        door.moveTo(patches, patch(via), patch);
        long viaExit = next(via) == NONE ? exit(via, door.crossing(door.leftEnd(), door.rightEnd())) : exits.get(via);
        long exit = aim == Point.NONE ? door.nearestTo(viaExit) : door.crossing(viaExit, aim);
        long cost = costThrough(via, exit, viaExit, afterExit);
        long priority = cost + estimate(patch, exit);
        if (known != NONE && priority >= costs.get(known) + estimate(patch, exits.get(known))) {
            return;
        }
        int node = known == NONE ? addNode(patch) : known;
        nexts.set(node, via);
        exits.set(node, exit);
        costs.set(node, cost);
        frontier.add(priority >> ROUNDING_BITS << NODE_BITS | node);
    }

    /**
     * The cost to the goal from a point on the edge of a node's patch. The node's exit was chosen before this point was
     * known, so it may slide along its door: without that, a diagonal would cost as much as a staircase.
     */
    private long costThrough(int node, long point, long exit, long afterExit) {
        int ground = patches.costPercent(patch(node));
        long fixed = costs.get(node) + cost(point, exit, ground);
        int next = next(node);
        if (next == NONE) {
            return fixed;
        }
        int nextGround = patches.costPercent(patch(next));
        long slid = entrance.crossing(afterExit, nextGround, point, ground);
        return Math.min(fixed, costs.get(next) + cost(slid, afterExit, nextGround) + cost(point, slid, ground));
    }

    private long estimate(int patch, long point) {
        if (aim == Point.NONE) {
            return 0;
        }
        return patch == aimPatch
                ? cost(point, aim, patches.costPercent(patch))
                : Geometry.cost(point, aim, patches.cheapestCost() * HASTE_PERCENT / 100);
    }

    private long cost(long from, long to, int costPercent) {
        return Geometry.cost(from, to, costPercent) + Toll.cost(tolls, from, to);
    }

    private void makeRoomForPages() {
        int former = nodePages.length;
        if (patches.count() >> PAGE_BITS >= former) {
            nodePages = Arrays.copyOf(nodePages, (patches.count() >> PAGE_BITS) + 1);
            Arrays.fill(nodePages, former, nodePages.length, NO_PAGE);
        }
    }

    private int addNode(int patch) {
        int node = patchOfNode.size();
        if (nodePages[patch >> PAGE_BITS].length == 0) {
            nodePages[patch >> PAGE_BITS] = new int[PAGE];
        }
        nodePages[patch >> PAGE_BITS][patch & (PAGE - 1)] = node;
        patchOfNode.add(patch);
        nexts.add(NONE);
        ranks.add(UNSETTLED);
        exits.add(Point.NONE);
        costs.add(0);
        return node;
    }
}
