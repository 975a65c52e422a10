package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/** The flow fields of the groups that asked last, one for each side, size and goal cell. */
final class SharedFields {
    /** One goal more replaces the field that has been idle longest. */
    static final int MAX_FIELDS = 8;

    /** About 70 MB. A map of so many patches that its fields could hold more nodes than this gets fewer fields. */
    private static final int MAX_NODES = 2_000_000;

    private static final long UNUSED = -1;
    private static final long IN_USE = Long.MAX_VALUE;

    private final Flood[] floods;
    private final long[] keys;
    private final long[] idleSince;

    /** The last request that each may serve: a later one has to know of a change behind its front. */
    private final long[] lastTickets;

    private long returns;

    /** There is always a field for each of the {@code borrowers}, so none of them ever waits for one. */
    SharedFields(Layer layer, int borrowers, Work work) {
        int count = Geometry.clamp(MAX_NODES / (layer.patches.count() + 1), borrowers, MAX_FIELDS);
        floods = new Flood[count];
        keys = new long[count];
        idleSince = new long[count];
        lastTickets = new long[count];
        Arrays.setAll(floods, unused -> new Flood(layer, work));
        Arrays.fill(keys, UNUSED);
    }

    /** The number of the field for a goal, which stays as it is until {@link #giveBack}. */
    int borrow(Layer layer, int side, long goal, long ticket) {
        long key = (long) layer.number << 48
                | (long) side << 32
                | (long) Fixed.cell(Point.y(goal)) << 16
                | Fixed.cell(Point.x(goal));
        int field = 0;
        for (int other = 1; other < keys.length && keys[field] != key; other++) {
            if (keys[other] == key || idleSince[other] < idleSince[field]) {
                field = other;
            }
        }
        if (keys[field] != key || ticket > lastTickets[field]) {
            keys[field] = key;
            lastTickets[field] = Long.MAX_VALUE;
            floods[field].restart(layer);
            floods[field].addGoal(goal);
        }
        idleSince[field] = IN_USE;
        return field;
    }

    Flood flood(int field) {
        return floods[field];
    }

    void giveBack(int field) {
        idleSince[field] = ++returns;
    }

    /** A patch has opened or closed. The requests that wait keep their field, so a long fire starves none. */
    void changed(Layer layer, int patch, long lastTicket) {
        for (int field = 0; field < floods.length; field++) {
            if (keys[field] != UNUSED && floods[field].isOutdatedBy(layer, patch)) {
                lastTickets[field] = Math.min(lastTickets[field], lastTicket);
            }
        }
    }

    void traverse(StateSink sink, Layers layers) {
        sink.derivedSection("sharedFields");
        sink.longs("keys", keys);
        sink.longs("idleSince", idleSince);
        sink.longs("lastTickets", lastTickets);
        returns = sink.value("returns", returns);
        for (int field = 0; field < keys.length; field++) {
            if (keys[field] != UNUSED) {
                sink.derivedSection("sharedField" + field);
                floods[field].traverse(sink, layers);
            }
        }
    }
}
