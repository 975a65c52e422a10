package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;

/** The goals of a {@link Flood}: for each of its first nodes, one bit for each cell of that patch's sector. */
final class GoalCells {
    private static final int WORDS = Patches.SECTOR * Patches.SECTOR / Long.SIZE;

    private final Work work;
    private final LongList bits = new LongList();

    GoalCells(Work work) {
        this.work = work;
    }

    void clear() {
        bits.clear();
    }

    void add(int node, int cellX, int cellY) {
        while (bits.size() < (node + 1) * WORDS) {
            bits.add(0);
        }
        int bit = cellY % Patches.SECTOR * Patches.SECTOR + cellX % Patches.SECTOR;
        int word = node * WORDS + bit / Long.SIZE;
        bits.set(word, bits.get(word) | 1L << (bit % Long.SIZE));
    }

    /** The centre of the node's goal that is nearest to a point. */
    long nearest(int node, Patches patches, int patch, long point) {
        int originX = patches.left(patch) & -Patches.SECTOR;
        int originY = patches.top(patch) & -Patches.SECTOR;
        long nearest = Point.NONE;
        long least = Long.MAX_VALUE;
        for (int word = 0; word < WORDS; word++) {
            for (long rest = bits.get(node * WORDS + word); rest != 0; rest &= rest - 1) {
                work.charge(1);
                int bit = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int x = Fixed.centre(originX + bit % Patches.SECTOR);
                int y = Fixed.centre(originY + bit / Patches.SECTOR);
                long squared = Fixed.squared(x - Point.x(point), y - Point.y(point));
                if (squared < least) {
                    least = squared;
                    nearest = Point.of(x, y);
                }
            }
        }
        return nearest;
    }
}
