package dev.warhost.sim.path;

import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.StateSink;
import java.util.BitSet;

/**
 * One side's flow field to the nearest of many cells.
 *
 * <p>New beacons, and ways that open behind the flood's front, are taken up only when a request needs them, and then serve
 * every request that was waiting at that moment. However often they come, no field is thrown away while its requests wait.
 */
final class BeaconField {
    private final int mapWidth;
    private final Patches patches;
    private final Regions regions;
    private final Flood flood;

    /** Follows from the cells that have been seeded. */
    private final BitSet regionsWithBeacon = new BitSet();

    private IntList cells = new IntList();
    private IntList newerCells = new IntList();
    private boolean hasNewer;
    private boolean missesWay;
    private int seeded;
    private long servesUpToTicket;

    BeaconField(int mapWidth, Patches patches, Regions regions, Work work) {
        this.mapWidth = mapWidth;
        this.patches = patches;
        this.regions = regions;
        flood = new Flood(patches, work);
    }

    Flood flood() {
        return flood;
    }

    void set(int[] beacons, int count) {
        newerCells.clear();
        for (int i = 0; i < count; i++) {
            newerCells.add(beacons[i]);
        }
        hasNewer = true;
    }

    /** A way has opened from this patch, which is about to join the opened one's region to its own. */
    void openedBeside(int patch, int opened) {
        missesWay |= flood.hasSettled(patch);
        if (reachableFrom(patch) || reachableFrom(opened)) {
            regionsWithBeacon.set(regions.of(patch));
            regionsWithBeacon.set(regions.of(opened));
        }
    }

    /** Starts again if it is out of date, unless it last did so after this ticket was issued. */
    void refreshFor(long ticket, long lastTicket) {
        if (!(hasNewer || missesWay) || ticket <= servesUpToTicket) {
            return;
        }
        if (hasNewer) {
            IntList spare = cells;
            cells = newerCells;
            newerCells = spare;
        }
        hasNewer = false;
        missesWay = false;
        seeded = 0;
        servesUpToTicket = lastTicket;
        regionsWithBeacon.clear();
        flood.restart(Point.NONE);
    }

    boolean fullySeeded() {
        return seeded == cells.size();
    }

    void seedNext() {
        int cell = cells.get(seeded++);
        flood.addGoal(cell % mapWidth, cell / mapWidth);
        regionsWithBeacon.set(regions.of(patches.at(cell % mapWidth, cell / mapWidth)));
    }

    /** Of the beacons seeded so far. */
    boolean reachableFrom(int patch) {
        return regionsWithBeacon.get(regions.of(patch));
    }

    void traverse(StateSink sink) {
        cells.traverse("cells", sink);
        newerCells.traverse("newerCells", sink);
        sink.value("hasNewer", hasNewer ? 1 : 0);
        sink.value("missesWay", missesWay ? 1 : 0);
        sink.value("seeded", seeded);
        sink.value("servesUpToTicket", servesUpToTicket);
        flood.traverse(sink);
    }
}
