package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.StateSink;

/**
 * Turns the chain of patches that a {@link Flood} found into waypoints, a step at a time.
 *
 * <p>It first follows the chain and puts a gate on each side of each door, clear of the walls. A {@link Funnel} then
 * pulls the line tight through the gates. That line still bends at the edges of patches in open ground, so last each
 * corner is dropped if the walk past it is straight and no dearer.
 */
final class Smoother {
    /** How much of the way a unit is given when it gets only a stretch. */
    static final int STRETCH = 32 * Fixed.CELL;

    /** A stretch is cut from a longer piece, or all units near each other would head for the same point. */
    private static final int LOOK_AHEAD = 2 * STRETCH;

    /** Each longer shortcut walks the line again, so without a limit the work would be quadratic. */
    private static final int MAX_SHORTCUT = 192 * Fixed.CELL;

    private enum Stage {
        FOLLOW,
        TIGHTEN,
        SHORTEN,
        DONE
    }

    private static final Stage[] STAGES = Stage.values();

    private final Routes routes;
    private final Work work;
    private final Door door = new Door();
    private final Funnel funnel = new Funnel();

    private Stage stage = Stage.DONE;
    private int slot;
    private long goal;
    private boolean stretchOnly;
    private boolean reachesGoal;
    private int startRank;
    private int node;

    /** While following, the last crossing of a door; while shortening, the last waypoint. */
    private long position;
    /** How far {@link #position} is from the start. */
    private long travelled;
    /** The farthest corner that is known to be a straight walk from {@link #position}. */
    private int corner;

    private long costToCorner;

    Smoother(Routes routes, Work work) {
        this.routes = routes;
        this.work = work;
    }

    /**
     * Starts on a slot's route, from a point that the flood has settled.
     *
     * @param goal a point in the flood's goal cell, or {@link Point#NONE} for the centre of whichever is nearest
     */
    void begin(Flood flood, int slot, long from, long goal, boolean stretchOnly) {
        this.slot = slot;
        this.goal = goal;
        this.stretchOnly = stretchOnly;
        Patches patches = flood.layer().patches;
        int patch = flood.layer().chart.at(from);
        startRank = flood.rank(patch);
        node = flood.nodeOf(patch);
        position = from;
        travelled = 0;
        reachesGoal = false;
        corner = 0;
        costToCorner = 0;
        funnel.restart(from);
        funnel.addPoint(patches.pullInside(patch, from));
        stage = Stage.FOLLOW;
    }

    /** Does a little, and tells whether all the waypoints have been added to the slot's route. */
    boolean step(Flood flood) {
        switch (stage) {
            case FOLLOW -> follow(flood);
            case TIGHTEN -> tighten();
            case SHORTEN -> shorten(flood);
            case DONE -> throw new IllegalStateException("no route is being smoothed");
        }
        return stage == Stage.DONE;
    }

    /** Whether the chain has come to a patch that closed after the flood passed it. No waypoint has been added then. */
    boolean isBarred(Flood flood) {
        return stage == Stage.FOLLOW && flood.layer().chart.isClosed(flood.patch(node));
    }

    boolean reachesGoal() {
        return reachesGoal;
    }

    void traverse(StateSink sink) {
        stage = STAGES[sink.value("smoothing", stage.ordinal())];
        slot = sink.value("smoothedSlot", slot);
        goal = sink.value("goal", goal);
        stretchOnly = sink.value("stretchOnly", stretchOnly);
        reachesGoal = sink.value("reachesGoal", reachesGoal);
        startRank = sink.value("startRank", startRank);
        node = sink.value("node", node);
        position = sink.value("position", position);
        travelled = sink.value("travelled", travelled);
        corner = sink.value("corner", corner);
        costToCorner = sink.value("costToCorner", costToCorner);
        funnel.traverse(sink);
    }

    private void follow(Flood flood) {
        work.charge(Work.DOOR);
        Patches patches = flood.layer().patches;
        int patch = flood.patch(node);
        reachesGoal = flood.next(node) == Flood.NONE;
        if (reachesGoal || (stretchOnly && travelled >= LOOK_AHEAD)) {
            long end = reachesGoal && goal != Point.NONE ? goal : flood.exit(node, position);
            funnel.addPoint(patches.pullInside(patch, end));
            if (reachesGoal) {
                funnel.addPoint(end);
            }
            stage = Stage.TIGHTEN;
            return;
        }
        node = flood.next(node);
        door.moveTo(patches, patch, flood.patch(node));
        int ground = patches.costPercent(patch);
        int nextGround = patches.costPercent(flood.patch(node));
        long crossing = door.crossing(position, ground, flood.exit(node, position), nextGround);
        if (ground == nextGround) {
            funnel.addGate(door.before(door.leftEnd()), door.before(door.rightEnd()));
            funnel.addGate(door.beyond(door.leftEnd()), door.beyond(door.rightEnd()));
        } else {
            // The funnel knows only length, so it must not choose where the ground changes.
            funnel.addPoint(door.before(crossing));
            funnel.addPoint(door.beyond(crossing));
        }
        travelled += Point.distance(position, crossing);
        position = crossing;
    }

    private void tighten() {
        work.charge(Work.GATE);
        if (funnel.step()) {
            position = funnel.corner(0);
            travelled = 0;
            stage = Stage.SHORTEN;
        }
    }

    private void shorten(Flood flood) {
        work.charge(Work.GATE);
        long here = funnel.corner(corner);
        if (corner == funnel.cornerCount() - 1) {
            addWaypoint(flood, here);
            stage = Stage.DONE;
            return;
        }
        long next = funnel.corner(++corner);
        boolean evenCost = flood.layer().patches.evenCost();
        long legCost = evenCost ? 0 : walk(flood, here, next);
        if (here != position
                && Point.distance(position, next) <= MAX_SHORTCUT
                && !Toll.isAnyCrossed(flood.tolls(), position, next)) {
            long shortcut = walk(flood, position, next);
            if (shortcut != Lines.BLOCKED && (evenCost || shortcut - costToCorner <= legCost)) {
                costToCorner = shortcut;
                return;
            }
        }
        if (here != position) {
            addWaypoint(flood, here);
        }
        costToCorner = legCost;
    }

    /** A stretch ends early only on a patch that is nearer the goal than its start, so stretches cannot go in circles. */
    private void addWaypoint(Flood flood, long waypoint) {
        int length = Point.distance(position, waypoint);
        if (stretchOnly && travelled < STRETCH && travelled + length > STRETCH) {
            long cut = Geometry.towards(position, waypoint, (int) (STRETCH - travelled));
            int patch = flood.layer().chart.at(cut);
            if (patch != Patches.NONE && flood.rank(patch) < startRank && walk(flood, position, cut) != Lines.BLOCKED) {
                routes.add(slot, flood.layer().footprint.toMap(cut));
                reachesGoal = false;
                stage = Stage.DONE;
                return;
            }
        }
        routes.add(slot, flood.layer().footprint.toMap(waypoint));
        travelled += length;
        position = waypoint;
    }

    private long walk(Flood flood, long from, long to) {
        Lines lines = flood.layer().lines;
        long cost = lines.cost(from, to);
        work.charge(lines.cellsWalked());
        return cost;
    }
}
