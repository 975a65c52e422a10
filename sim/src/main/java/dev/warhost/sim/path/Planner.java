package dev.warhost.sim.path;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.path.Requests.Kind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.StateSink;

/** Works on one request at a time, in steps so small that it can stop when a budget is spent and go on next tick. */
final class Planner {
    /** A group's members each try the straight line only within this, since the field is paid for once. */
    private static final int SHARED_LINE = 96 * Fixed.CELL;

    private static final int NO_FIELD = -1;

    private enum Stage {
        SEED,
        SEARCH,
        SMOOTH
    }

    private final Patches patches;
    private final Lines lines;
    private final Requests requests;
    private final Routes routes;
    private final SharedFields sharedFields;
    private final BeaconField[] beacons;
    private final Work work;
    private final Flood ownFlood;
    private final Smoother smoother;

    private int slot = Requests.NONE;
    private Stage stage = Stage.SEARCH;
    private int sharedField = NO_FIELD;

    // These follow from the request.
    private Flood flood;
    private int startPatch;

    Planner(
            Patches patches,
            Lines lines,
            Requests requests,
            Routes routes,
            SharedFields sharedFields,
            BeaconField[] beacons,
            Work work) {
        this.patches = patches;
        this.lines = lines;
        this.requests = requests;
        this.routes = routes;
        this.sharedFields = sharedFields;
        this.beacons = beacons;
        this.work = work;
        ownFlood = new Flood(patches, work);
        flood = ownFlood;
        smoother = new Smoother(patches, lines, routes, work);
    }

    /** Serves requests until the meter reaches {@code limit} or none is left for this planner. */
    void workUntil(long limit) {
        while (work.done() < limit) {
            if (slot != Requests.NONE) {
                step();
                continue;
            }
            slot = requests.claimNext();
            if (slot == Requests.NONE) {
                return;
            }
            begin();
        }
    }

    /** Stops work on a slot's request, if it is the one in hand. */
    void drop(int dropped) {
        if (slot == dropped) {
            slot = Requests.NONE;
            if (sharedField != NO_FIELD) {
                sharedFields.giveBack(sharedField);
                sharedField = NO_FIELD;
            }
        }
    }

    void traverse(StateSink sink) {
        sink.value("slot", slot);
        if (slot == Requests.NONE) {
            return;
        }
        sink.value("stage", stage.ordinal());
        sink.value("sharedField", sharedField);
        if (requests.kind(slot) == Kind.ALONE) {
            ownFlood.traverse(sink);
        }
        if (stage == Stage.SMOOTH) {
            smoother.traverse(sink);
        }
    }

    private void begin() {
        work.charge(Work.REQUEST);
        Kind kind = requests.kind(slot);
        long from = requests.from(slot);
        long to = requests.to(slot);
        startPatch = patches.at(from);
        stage = Stage.SEARCH;
        if (kind == Kind.BEACON) {
            BeaconField field = beacons[requests.side(slot)];
            field.refreshFor(requests.ticket(slot), requests.lastTicket());
            flood = field.flood();
            stage = Stage.SEED;
        } else if ((kind == Kind.ALONE || Point.distance(from, to) <= SHARED_LINE) && lineWillDo(from, to)) {
            routes.add(slot, to);
            routes.publish(slot, false);
            finish();
        } else if (kind == Kind.SHARED) {
            sharedField = sharedFields.borrow(requests.side(slot), to, requests.ticket(slot));
            flood = sharedFields.flood(sharedField);
        } else {
            flood = ownFlood;
            flood.restart(from);
            flood.addGoal(to);
        }
    }

    private boolean lineWillDo(long from, long to) {
        boolean unbeatable = lines.unbeatable(from, to);
        work.charge(lines.cellsWalked());
        return unbeatable;
    }

    private void step() {
        switch (stage) {
            case SEED -> seed();
            case SEARCH -> search();
            case SMOOTH -> smooth();
        }
    }

    private void seed() {
        BeaconField field = beacons[requests.side(slot)];
        if (!field.fullySeeded()) {
            field.seedNext();
        } else if (field.reachableFrom(startPatch)) {
            stage = Stage.SEARCH;
        } else {
            refuse();
        }
    }

    private void search() {
        if (flood.hasSettled(startPatch)) {
            smoother.begin(flood, slot, requests.from(slot), requests.to(slot), requests.kind(slot) != Kind.ALONE);
            stage = Stage.SMOOTH;
        } else if (flood.isSpent()) {
            refuse(); // The way to a beacon opened while this request waited, behind the flood's front.
        } else {
            flood.expand();
        }
    }

    private void smooth() {
        if (smoother.step(flood)) {
            routes.publish(slot, requests.kind(slot) == Kind.SHARED && !smoother.reachesGoal());
            finish();
        }
    }

    private void refuse() {
        routes.reset(slot, Status.NO_ROUTE);
        finish();
    }

    private void finish() {
        requests.remove(slot);
        drop(slot);
    }
}
