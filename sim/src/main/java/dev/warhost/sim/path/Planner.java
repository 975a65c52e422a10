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

    private static final Stage[] STAGES = Stage.values();

    private final Layers layers;
    private final Requests requests;
    private final Routes routes;
    private final SharedFields sharedFields;
    private final Beacons beacons;
    private final Jams jams;
    private final Inspector inspector;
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
            Layers layers,
            Requests requests,
            Routes routes,
            SharedFields sharedFields,
            Beacons beacons,
            Jams jams,
            Inspector inspector,
            Work work) {
        this.layers = layers;
        this.requests = requests;
        this.routes = routes;
        this.sharedFields = sharedFields;
        this.beacons = beacons;
        this.jams = jams;
        this.inspector = inspector;
        this.work = work;
        ownFlood = new Flood(layers.first(), work);
        flood = ownFlood;
        smoother = new Smoother(routes, work);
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

    /** Comes after the requests and the fields, which it takes up again. */
    void traverse(StateSink sink) {
        slot = sink.value("slot", slot);
        sharedField = sink.value("sharedField", sharedField);
        if (slot == Requests.NONE) {
            return;
        }
        stage = STAGES[sink.value("stage", stage.ordinal())];
        if (requests.kind(slot) == Kind.ALONE) {
            ownFlood.traverse(sink, layers);
        }
        if (stage == Stage.SMOOTH) {
            smoother.traverse(sink);
        }
        if (sink.isLoading()) {
            startPatch = layers.of(slot).patches.under(requests.from(slot));
            flood = switch (requests.kind(slot)) {
                case ALONE -> ownFlood;
                case SHARED -> sharedFields.flood(sharedField);
                case BEACON -> beaconField().flood();
            };
        }
    }

    private void begin() {
        work.charge(Work.REQUEST);
        Layer layer = layers.of(slot);
        Kind kind = requests.kind(slot);
        long from = requests.from(slot);
        long to = requests.to(slot);
        startPatch = layer.chart.at(from);
        stage = Stage.SEARCH;
        if (startPatch == Patches.NONE || (kind != Kind.BEACON && !layer.connected(from, to))) {
            refuseAsOutdated();
        } else if (kind == Kind.BEACON) {
            int side = requests.side(slot);
            beaconField().refreshFor(requests.ticket(slot), requests.lastTicket(), beacons.points(side));
            flood = beaconField().flood();
            stage = Stage.SEED;
        } else if ((kind == Kind.ALONE || Point.distance(from, to) <= SHARED_LINE) && lineWillDo(layer, from, to)) {
            routes.add(slot, layer.footprint.toMap(to));
            routes.knowClosings(slot, layer.closings.count());
            routes.publish(slot, false);
            finish();
        } else if (kind == Kind.SHARED) {
            sharedField = sharedFields.borrow(layer, requests.side(slot), to, requests.ticket(slot));
            flood = sharedFields.flood(sharedField);
        } else {
            flood = ownFlood;
            flood.restart(layer, from, jams.tolls(slot));
            flood.addGoal(to);
        }
    }

    private boolean lineWillDo(Layer layer, long from, long to) {
        boolean unbeatable = layer.lines.unbeatable(from, to);
        work.charge(layer.lines.cellsWalked());
        return unbeatable && !Toll.isAnyCrossed(jams.tolls(slot), from, to);
    }

    private void step() {
        switch (stage) {
            case SEED -> seed();
            case SEARCH -> search();
            case SMOOTH -> smooth();
        }
    }

    private void seed() {
        BeaconField field = beaconField();
        if (!field.fullySeeded()) {
            field.seedNext();
        } else if (flood.layer().chart.isClosed(startPatch)) {
            refuseAsOutdated();
        } else if (field.mayBeReachedFrom(startPatch)) {
            stage = Stage.SEARCH;
        } else {
            refuse();
        }
    }

    private void search() {
        if (flood.hasSettled(startPatch)) {
            beginSmoothing();
        } else if (!flood.isSpent()) {
            flood.expand();
        } else if (requests.kind(slot) == Kind.BEACON && !beaconField().missesChange()) {
            refuse();
        } else {
            retry();
        }
    }

    private void beginSmoothing() {
        if (flood.layer().chart.isClosed(startPatch)) {
            refuseAsOutdated();
            return;
        }
        routes.knowClosings(slot, flood.layer().closings.count());
        smoother.begin(flood, slot, requests.from(slot), requests.to(slot), requests.kind(slot) != Kind.ALONE);
        stage = Stage.SMOOTH;
    }

    private void smooth() {
        if (smoother.isBarred(flood)) {
            retry();
        } else if (smoother.step(flood)) {
            routes.publish(slot, requests.kind(slot) == Kind.SHARED && !smoother.reachesGoal());
            if (routes.closingsKnown(slot) != flood.layer().closings.count()) {
                inspector.suspect(slot);
            }
            finish();
        }
    }

    private BeaconField beaconField() {
        return beacons.field(requests.side(slot), layers.of(slot));
    }

    /** The ground has changed behind the flood's front. With a new ticket, the request gets a flood that knows. */
    private void retry() {
        requests.renew(slot);
        drop(slot);
    }

    /** There was a way when the unit asked. */
    private void refuseAsOutdated() {
        int refused = slot;
        refuse();
        routes.outdated().add(refused);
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
