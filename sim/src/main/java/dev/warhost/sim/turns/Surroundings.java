package dev.warhost.sim.turns;

import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongHeap;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/** The units nearest to one that its side knows of. A brain weighs only these, which bounds its work in a large battle. */
final class Surroundings {
    static final int MAX_ENEMIES = 12;
    static final int MAX_FRIENDS = 6;

    private final World world;
    private final Units units;
    private final LongHeap byDistance = new LongHeap();
    private final IntList enemies = new IntList();
    private final IntList friends = new IntList();

    Surroundings(World world) {
        this.world = world;
        units = world.units();
    }

    void gather(int slot) {
        byDistance.clear();
        enemies.clear();
        friends.clear();
        for (int other = units.alive.first(); other >= 0; other = units.alive.after(other)) {
            if (units.health[other] > 0 && !units.inside.has(other) && world.knows(units.side[slot], other)) {
                byDistance.add((long) units.distanceTo(other, units.position(slot)) << 32 | units.id[other]);
            }
        }
        while (!byDistance.isEmpty() && (enemies.size() < MAX_ENEMIES || friends.size() < MAX_FRIENDS)) {
            int other = units.slotOf((int) byDistance.removeLeast());
            boolean friend = units.side[other] == units.side[slot];
            if (friend && friends.size() < MAX_FRIENDS) {
                friends.add(other);
            } else if (!friend && enemies.size() < MAX_ENEMIES) {
                enemies.add(other);
            }
        }
    }

    /** The nearest first. */
    IntList enemies() {
        return enemies;
    }

    /** The unit itself first. */
    IntList friends() {
        return friends;
    }

    int nearestEnemy() {
        return enemies.size() == 0 ? Units.NOBODY : enemies.get(0);
    }
}
