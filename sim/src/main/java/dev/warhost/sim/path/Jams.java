package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;

/** The passage that each slot would rather not use, as a {@link Toll}. */
final class Jams {
    /** How far along a route the passage is looked for. */
    private static final int LOOK_AHEAD = 24 * Fixed.CELL;

    private final Routes routes;
    private final long[] tolls;
    private final SlotSet tolled;
    private final Parcel parcel = new Parcel();

    Jams(int capacity, Routes routes) {
        this.routes = routes;
        tolls = new long[capacity];
        tolled = new SlotSet(capacity);
    }

    long toll(int slot) {
        return tolls[slot];
    }

    void forget(int slot) {
        set(slot, Toll.NONE);
    }

    /** Puts a toll on the narrowest passage just ahead on a ready route, and returns whether there is one. */
    boolean avoid(int slot, Layer layer, long position, int charge) {
        long narrowest = Toll.NONE;
        long at = layer.footprint.fromMap(position);
        int stepsLeft = LOOK_AHEAD / Fixed.HALF;
        for (int ahead = 0; ahead < routes.count(slot) && stepsLeft > 0; ahead++) {
            long waypoint = layer.footprint.fromMap(routes.waypoint(slot, ahead));
            for (; at != waypoint && stepsLeft > 0; stepsLeft--) {
                long next = Point.distance(at, waypoint) <= Fixed.HALF
                        ? waypoint
                        : Geometry.towards(at, waypoint, Fixed.HALF);
                if (passesMiddle(Point.x(at), Point.x(next))) {
                    narrowest = Toll.narrower(narrowest, Toll.across(layer.chart, next, true, charge));
                }
                if (passesMiddle(Point.y(at), Point.y(next))) {
                    narrowest = Toll.narrower(narrowest, Toll.across(layer.chart, next, false, charge));
                }
                at = next;
            }
        }
        if (narrowest != Toll.NONE) {
            set(slot, narrowest);
        }
        return narrowest != Toll.NONE;
    }

    void traverse(StateSink sink) {
        sink.derivedSection("jams");
        parcel.traverse("tolls", sink, this::pack, this::unpack);
    }

    private void pack(Parcel into) {
        for (int slot = tolled.first(); slot >= 0; slot = tolled.after(slot)) {
            into.put(slot);
            into.put(tolls[slot]);
        }
    }

    private void unpack(Parcel from) {
        for (int slot = tolled.first(); slot >= 0; slot = tolled.after(slot)) {
            forget(slot);
        }
        while (from.hasMore()) {
            set(from.takeInt(), from.takeLong());
        }
    }

    private void set(int slot, long toll) {
        tolls[slot] = toll;
        tolled.set(slot, toll != Toll.NONE);
    }

    private static boolean passesMiddle(int from, int to) {
        return Fixed.cell(from - Fixed.HALF) != Fixed.cell(to - Fixed.HALF);
    }
}
