package dev.warhost.server.replication;

import java.util.Arrays;

/**
 * One chunk's share of a frame, as numbers of encoded records. Its stayers are the units that were visible in it at the
 * previous frame and still are; whoever else is or was in it is an arrival or a departure.
 */
final class ChunkNews {
    static final int NONE = -1;

    /** The frame that this is for. */
    int edition = NONE;

    /** Whether a visible unit moved, be it only as clients expect. */
    boolean moving;

    int updatesFrom;
    int updatesTo;

    // Every stayer's enter, for a client that adds the chunk, and its leave, for one that drops it. Made on demand.
    int entersFrom;
    int entersTo;
    int leavesFrom;
    int leavesTo;

    int arrivals;
    int departures;
    private int[] arrivalFields = new int[3];
    private int[] departureFields = new int[2];

    void restart(int newEdition) {
        edition = newEdition;
        moving = false;
        entersFrom = NONE;
        leavesFrom = NONE;
        arrivals = 0;
        departures = 0;
    }

    boolean isQuiet() {
        return !moving && updatesFrom == updatesTo && arrivals == 0 && departures == 0;
    }

    /** A client that had the origin takes the update, if there is one; any other takes the unit's enter. */
    void addArrival(int origin, int slot, int update) {
        int at = 3 * arrivals++;
        if (at == arrivalFields.length) {
            arrivalFields = Arrays.copyOf(arrivalFields, 2 * at);
        }
        arrivalFields[at] = origin;
        arrivalFields[at + 1] = slot;
        arrivalFields[at + 2] = update;
    }

    int origin(int arrival) {
        return arrivalFields[3 * arrival];
    }

    int slot(int arrival) {
        return arrivalFields[3 * arrival + 1];
    }

    int update(int arrival) {
        return arrivalFields[3 * arrival + 2];
    }

    /** A client that will not have the destination takes the leave. */
    void addDeparture(int destination, int leave) {
        int at = 2 * departures++;
        if (at == departureFields.length) {
            departureFields = Arrays.copyOf(departureFields, 2 * at);
        }
        departureFields[at] = destination;
        departureFields[at + 1] = leave;
    }

    int destination(int departure) {
        return departureFields[2 * departure];
    }

    int leave(int departure) {
        return departureFields[2 * departure + 1];
    }
}
