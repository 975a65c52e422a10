package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
import java.util.stream.LongStream;

/** The passages that each slot would rather not use, as {@link Toll}s. */
final class Jams {
    /** How far along a route the passage is looked for. */
    private static final int LOOK_AHEAD = 24 * Fixed.CELL;

    private final Routes routes;

    /** Each slot's list is replaced and never changed, since a search may be holding it. */
    private final long[][] tolls;

    private final SlotSet tolled;
    private final Parcel parcel = new Parcel();

    Jams(int capacity, Routes routes) {
        this.routes = routes;
        tolls = new long[capacity][];
        Arrays.fill(tolls, Toll.FREE);
        tolled = new SlotSet(capacity);
    }

    long[] tolls(int slot) {
        return tolls[slot];
    }

    void forget(int slot) {
        set(slot, Toll.FREE);
    }

    /** Puts a toll on the narrowest passage just ahead on a ready route, beside the former tolls or in their place. Returns whether that changed anything. */
    boolean avoid(int slot, Layer layer, long position, int charge, boolean keepFormer) {
        long toll = narrowestAhead(slot, layer, position, charge);
        long[] kept = keepFormer ? tolls[slot] : Toll.FREE;
        if (toll == Toll.NONE || Arrays.stream(kept).anyMatch(former -> former == toll)) {
            return false;
        }
        set(slot, LongStream.concat(Arrays.stream(kept), LongStream.of(toll)).toArray());
        return true;
    }

    void traverse(StateSink sink) {
        sink.derivedSection("jams");
        parcel.traverse("tolls", sink, this::pack, this::unpack);
    }

    private long narrowestAhead(int slot, Layer layer, long position, int charge) {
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
        return narrowest;
    }

    private void pack(Parcel into) {
        for (int slot = tolled.first(); slot >= 0; slot = tolled.after(slot)) {
            into.put(slot);
            into.put(tolls[slot].length);
            Arrays.stream(tolls[slot]).forEach(into::put);
        }
    }

    private void unpack(Parcel from) {
        for (int slot = tolled.first(); slot >= 0; slot = tolled.after(slot)) {
            forget(slot);
        }
        while (from.hasMore()) {
            set(
                    from.takeInt(),
                    LongStream.range(0, from.takeInt())
                            .map(unused -> from.takeLong())
                            .toArray());
        }
    }

    private void set(int slot, long[] all) {
        tolls[slot] = all;
        tolled.set(slot, all.length > 0);
    }

    private static boolean passesMiddle(int from, int to) {
        return Fixed.cell(from - Fixed.HALF) != Fixed.cell(to - Fixed.HALF);
    }
}
