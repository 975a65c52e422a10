package dev.warhost.sim.path;

import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.SlotSet;
import java.util.Arrays;

/**
 * Labels the parts of a {@link Chart} that are cut off from each other, so that no search is spent on the unreachable.
 *
 * <p>The labels are on {@link Rooms}. When a way opens, the smaller region takes the larger one's label. When one closes,
 * two probes spread from its two sides in step, until they meet or one has nowhere left to go: then what that one has seen
 * is a new region. Either way the work is bounded by the rooms and links of the smaller part.
 *
 * <p>Which number a region has depends on history, but no answer does, so none of this is state.
 */
final class Regions {
    static final int NONE = -1;

    private final Rooms rooms;
    private final Work work;
    /** {@link #NONE} for a closed room. */
    private final int[] regionOfRoom;

    /** For each region, its rooms and their links. */
    private final IntList weights = new IntList();
    /** For each region, an {@link Extent} that holds it. A split leaves it larger than it need be. */
    private final LongList extents = new LongList();

    private final IntList unused = new IntList();
    private final Probe near;
    private final Probe far;

    Regions(Rooms rooms, Chart chart, Work work) {
        this.rooms = rooms;
        this.work = work;
        regionOfRoom = new int[rooms.count()];
        near = new Probe();
        far = new Probe();
        int unlabelled = Integer.MAX_VALUE;
        Arrays.setAll(regionOfRoom, room -> chart.isClosed(rooms.firstPatch(room)) ? NONE : unlabelled);
        for (int room = 0; room < rooms.count(); room++) {
            if (regionOfRoom[room] == unlabelled) {
                near.spreadOverAll(room);
                near.label(newRegion());
            }
        }
    }

    /** {@link #NONE} for a closed patch, or for {@link Patches#NONE}. */
    int of(int patch) {
        return patch == Patches.NONE ? NONE : regionOfRoom[rooms.of(patch)];
    }

    long extent(int region) {
        return extents.get(region);
    }

    /** Returns whether that joined regions, so that other patches changed their label. */
    boolean open(int patch) {
        int room = rooms.of(patch);
        int largest = NONE;
        for (int link = rooms.firstLink(room); link < rooms.firstLink(room + 1); link++) {
            int region = regionOfRoom[rooms.neighbour(link)];
            if (region != NONE && (largest == NONE || weights.get(region) > weights.get(largest))) {
                largest = region;
            }
        }
        boolean joined = false;
        for (int link = rooms.firstLink(room); link < rooms.firstLink(room + 1); link++) {
            int region = regionOfRoom[rooms.neighbour(link)];
            if (region != NONE && region != largest) {
                work.chargeUpkeep(weights.get(region));
                near.spreadOverAll(rooms.neighbour(link));
                near.label(largest);
                unused.add(region);
                joined = true;
            }
        }
        put(room, largest == NONE ? newRegion() : largest);
        return joined;
    }

    /** Returns whether that split a region, so that other patches changed their label. */
    boolean close(int patch) {
        int room = rooms.of(patch);
        takeOut(room, regionOfRoom[room]);
        boolean split = false;
        int end = rooms.firstLink(room + 1);
        for (int link = rooms.firstLink(room); link < end; link++) {
            for (int otherLink = link + 1; otherLink < end; otherLink++) {
                split |= separate(rooms.neighbour(link), rooms.neighbour(otherLink));
            }
        }
        return split;
    }

    /** Gives two rooms different labels, if they have the same and are no longer connected. */
    private boolean separate(int room, int other) {
        int region = regionOfRoom[room];
        if (room == other || region == NONE || region != regionOfRoom[other]) {
            return false;
        }
        near.start(room);
        far.start(other);
        for (boolean nearsTurn = true; ; nearsTurn = !nearsTurn) {
            Probe probe = nearsTurn ? near : far;
            work.chargeUpkeep(1);
            if (probe.isSpent()) {
                int part = newRegion();
                probe.label(part);
                weights.set(region, weights.get(region) - weights.get(part));
                return true;
            }
            int found = probe.step();
            if (found != NONE && (nearsTurn ? far : near).hasSeen(found)) {
                return false;
            }
        }
    }

    private int newRegion() {
        if (unused.size() == 0) {
            unused.add(weights.size());
            weights.add(0);
            extents.add(Extent.EMPTY);
        }
        int region = unused.removeLast();
        weights.set(region, 0);
        extents.set(region, Extent.EMPTY);
        return region;
    }

    private void put(int room, int region) {
        regionOfRoom[room] = region;
        weights.set(region, weights.get(region) + weight(room));
        extents.set(region, Extent.union(extents.get(region), rooms.extent(room)));
    }

    private void takeOut(int room, int region) {
        regionOfRoom[room] = NONE;
        weights.set(region, weights.get(region) - weight(room));
        if (weights.get(region) == 0) {
            unused.add(region);
        }
    }

    private int weight(int room) {
        return 1 + rooms.firstLink(room + 1) - rooms.firstLink(room);
    }

    /** A breadth-first search over the open rooms, one link at a time. */
    private final class Probe {
        private final IntList queue = new IntList();
        private final SlotSet seen = new SlotSet(rooms.count());
        private int head;
        private int link;

        void start(int room) {
            for (int i = 0; i < queue.size(); i++) {
                seen.remove(queue.get(i));
            }
            queue.clear();
            visit(room);
            head = 0;
            link = rooms.firstLink(room);
        }

        void spreadOverAll(int room) {
            start(room);
            while (!isSpent()) {
                step();
            }
        }

        boolean isSpent() {
            return head == queue.size();
        }

        boolean hasSeen(int room) {
            return seen.has(room);
        }

        /** Returns the room that it found, or {@link #NONE}. */
        int step() {
            if (link == rooms.firstLink(queue.get(head) + 1)) {
                head++;
                link = isSpent() ? 0 : rooms.firstLink(queue.get(head));
                return NONE;
            }
            int room = rooms.neighbour(link++);
            if (regionOfRoom[room] == NONE || seen.has(room)) {
                return NONE;
            }
            visit(room);
            return room;
        }

        void label(int region) {
            for (int i = 0; i < queue.size(); i++) {
                put(queue.get(i), region);
            }
        }

        private void visit(int room) {
            seen.add(room);
            queue.add(room);
        }
    }
}
