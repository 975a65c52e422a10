package dev.warhost.sim.path;

import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;
import java.util.BitSet;

/**
 * The flow field to the nearest of a side's beacons, for its units of one size.
 *
 * <p>New beacons, and changes behind the flood's front, are taken up only when a request needs them, and then serve every
 * request that was waiting at that moment. However often they come, no field is thrown away while its requests wait.
 */
final class BeaconField {
    private final Layer layer;
    private final Work work;
    private final Flood flood;
    /** Follows from the beacons that have been seeded, unless it has missed a change since. */
    private final BitSet regionsWithBeacon = new BitSet();

    private final LongList points = new LongList();
    private boolean hasNewer = true;
    private boolean missesChange;
    private int seeded;
    private long servesUpToTicket;

    BeaconField(Layer layer, Work work) {
        this.layer = layer;
        this.work = work;
        flood = new Flood(layer, work);
    }

    Flood flood() {
        return flood;
    }

    void beaconsChanged() {
        hasNewer = true;
    }

    /** A patch has opened or closed. */
    void changed(Layer changed, int patch, boolean relabelled) {
        missesChange |= (relabelled && changed.number == layer.number) || flood.isOutdatedBy(changed, patch);
    }

    boolean missesChange() {
        return missesChange;
    }

    /** Starts again if it is out of date, unless it last did so after this ticket was issued. */
    void refreshFor(long ticket, long lastTicket, LongList beacons) {
        if (!(hasNewer || missesChange) || ticket <= servesUpToTicket) {
            return;
        }
        points.clear();
        for (int i = 0; i < beacons.size(); i++) {
            points.add(beacons.get(i));
        }
        hasNewer = false;
        missesChange = false;
        seeded = 0;
        servesUpToTicket = lastTicket;
        regionsWithBeacon.clear();
        flood.restart(layer);
    }

    boolean fullySeeded() {
        return seeded == points.size();
    }

    /** A beacon that units of this size cannot come to is passed over. */
    void seedNext() {
        work.charge(layer.footprint.span() * layer.footprint.span());
        long place = layer.placeAt(points.get(seeded++));
        if (place != Point.NONE) {
            flood.addGoal(place);
            markRegionOf(flood.goalCount() - 1);
        }
    }

    /** False only if no beacon that has been seeded can be reached. */
    boolean mayBeReachedFrom(int openPatch) {
        return missesChange || regionsWithBeacon.get(layer.regions.of(openPatch));
    }

    void traverse(StateSink sink, Layers layers) {
        points.traverse("points", sink);
        hasNewer = sink.value("hasNewer", hasNewer);
        missesChange = sink.value("missesChange", missesChange);
        seeded = sink.value("seeded", seeded);
        servesUpToTicket = sink.value("servesUpToTicket", servesUpToTicket);
        flood.traverse(sink, layers);
        if (sink.isLoading() && !missesChange) {
            for (int goal = 0; goal < flood.goalCount(); goal++) {
                markRegionOf(goal);
            }
        }
    }

    private void markRegionOf(int goal) {
        regionsWithBeacon.set(layer.regions.of(flood.goalPatch(goal)));
    }
}
