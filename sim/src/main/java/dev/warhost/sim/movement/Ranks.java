package dev.warhost.sim.movement;

import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/**
 * Each unit's {@link Station}, as it is now.
 *
 * <p>A choke shuffles a group, so the first to arrive may have the near places and wall the others out. So a walker that
 * runs into a comrade who has arrived takes that one's place, and the comrade moves up to the walker's.
 */
final class Ranks {
    private final Units units;
    private final Columns columns;

    /** On its way to its place. */
    final SlotSet marching;

    /** Has got there, and has been given nothing else to do. */
    final SlotSet settled;

    final SlotSet direct;
    final long[] goal;
    final long[] anchor;
    final long[] place;
    final int[] pace;
    final int[] groupSize;

    Ranks(Units units) {
        this.units = units;
        columns = new Columns(units.capacity());
        marching = columns.set("marching");
        settled = columns.set("settled");
        direct = columns.set("direct");
        goal = columns.longs("goal");
        anchor = columns.longs("anchor");
        place = columns.longs("place");
        pace = columns.ints("pace");
        groupSize = columns.ints("groupSize");
    }

    void enlist(int slot, long point, Station station) {
        goal[slot] = point;
        anchor[slot] = station.anchor();
        place[slot] = station.place();
        pace[slot] = station.pace();
        groupSize[slot] = station.groupSize();
        direct.set(slot, station.direct());
    }

    boolean areComrades(int slot, int other) {
        return anchor[slot] == anchor[other]
                && units.side[slot] == units.side[other]
                && Places.spacing(units.radius[slot]) == Places.spacing(units.radius[other]);
    }

    /** Only for a nearer place, so that trading comes to an end. */
    boolean shouldTrade(int walker, int other) {
        return marching.has(walker)
                && settled.has(other)
                && areComrades(walker, other)
                && !units.rooted.has(other)
                && units.distanceTo(walker, place[other]) < units.distanceTo(walker, place[walker])
                && units.distanceTo(other, place[other]) < Places.spacing(units.radius[other]);
    }

    void trade(int slot, int other) {
        long own = place[slot];
        place[slot] = place[other];
        place[other] = own;
    }

    void traverse(StateSink sink) {
        if (sink.derivedSection("ranks")) {
            columns.traverse(sink);
        }
    }
}
