package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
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
    private final Combat combat;
    private final LongHeap byDistance = new LongHeap();
    private final IntList enemies = new IntList();
    private final IntList friends = new IntList();

    Surroundings(World world, Combat combat) {
        this.world = world;
        this.combat = combat;
        units = world.units();
    }

    void gather(int slot) {
        byDistance.clear();
        enemies.clear();
        friends.clear();
        for (int other = units.awake.first(); other >= 0; other = units.awake.after(other)) {
            rank(slot, other);
        }
        for (int other = units.sleepers.firstSample(); other >= 0; other = units.sleepers.sampleAfter(other)) {
            if (units.side[other] != units.side[slot]) {
                rank(slot, other);
            }
        }
        while (!byDistance.isEmpty() && (enemies.size() < MAX_ENEMIES || friends.size() < MAX_FRIENDS)) {
            int other = units.slotOf((int) byDistance.removeLeast());
            boolean friend = units.side[other] == units.side[slot];
            if (friend && friends.size() < MAX_FRIENDS) {
                friends.add(other);
            } else if (!friend && enemies.size() < MAX_ENEMIES && concerns(slot, other)) {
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

    private void rank(int slot, int other) {
        if (units.health[other] > 0 && !units.inside.has(other) && world.knows(units.side[slot], other)) {
            byDistance.add((long) units.distanceTo(other, units.position(slot)) << 32 | units.id[other]);
        }
    }

    /** An armed unit passes over an enemy that none of its abilities is for. */
    private boolean concerns(int slot, int enemy) {
        Arsenal arsenal = combat.arsenal(slot);
        for (int position = 0; position < arsenal.size(); position++) {
            if (combat.targeting().admits(arsenal.at(position).targets(), slot, enemy)) {
                return true;
            }
        }
        return arsenal.main() == Arsenal.NONE;
    }
}
