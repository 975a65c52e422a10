package dev.warhost.sim.path;

import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import java.util.Arrays;

/**
 * The patches, gathered into the parts that no change can divide. A patch that can open or close is a room of its own,
 * and only such rooms link the others. So this graph is about as large as the props are many, whatever the map's size.
 */
final class Rooms {
    private static final int NONE = -1;

    private final Patches patches;
    private final int[] roomOfPatch;
    private final IntList firstPatch = new IntList();
    private final LongList extents = new LongList();
    private final IntList firstLink = new IntList();
    private final IntList links = new IntList();

    Rooms(Patches patches) {
        this.patches = patches;
        roomOfPatch = new int[patches.count()];
        Arrays.fill(roomOfPatch, NONE);
        IntList frontier = new IntList();
        firstLink.add(0);
        for (int patch = 0; patch < patches.count(); patch++) {
            if (roomOfPatch[patch] == NONE) {
                gatherFrom(patch, frontier);
            }
        }
        for (int link = 0; link < links.size(); link++) {
            links.set(link, roomOfPatch[links.get(link)]);
        }
    }

    Patches patches() {
        return patches;
    }

    int count() {
        return firstPatch.size();
    }

    int of(int patch) {
        return roomOfPatch[patch];
    }

    int firstPatch(int room) {
        return firstPatch.get(room);
    }

    /** The sectors that it spans, as an {@link Extent}. */
    long extent(int room) {
        return extents.get(room);
    }

    /** A room's links end where those of {@code room + 1} begin. */
    int firstLink(int room) {
        return firstLink.get(room);
    }

    int neighbour(int link) {
        return links.get(link);
    }

    /** Its links are to patches for now, since not all of those have a room yet. */
    private void gatherFrom(int seed, IntList frontier) {
        int room = count();
        long extent = Extent.EMPTY;
        roomOfPatch[seed] = room;
        frontier.add(seed);
        while (frontier.size() > 0) {
            int patch = frontier.removeLast();
            extent = Extent.union(
                    extent,
                    Extent.of(patches.left(patch) >> Patches.SECTOR_BITS, patches.top(patch) >> Patches.SECTOR_BITS));
            for (int link = patches.firstLink(patch); link < patches.firstLink(patch + 1); link++) {
                int neighbour = patches.neighbour(link);
                if (patches.canChange(patch) || patches.canChange(neighbour)) {
                    links.add(neighbour);
                } else if (roomOfPatch[neighbour] == NONE) {
                    roomOfPatch[neighbour] = room;
                    frontier.add(neighbour);
                }
            }
        }
        firstPatch.add(seed);
        extents.add(extent);
        firstLink.add(links.size());
    }
}
