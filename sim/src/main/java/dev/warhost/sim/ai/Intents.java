package dev.warhost.sim.ai;

import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.orders.Engagements;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.ArrayList;
import java.util.List;

/** Holds what extensions' brains decide in real time until all have thought, so that none sees what another wrote. */
final class Intents {
    /** A walk does not end on its very point. */
    private static final int ARRIVED_WITHIN = Fixed.CELL / 32;

    private final Units units;
    private final Counters counters;
    private final Controls controls;
    private final ExtensionBrains brains;
    private final List<BrainHook.Thought> thoughts = new ArrayList<>();

    Intents(World world, Controls controls) {
        units = world.units();
        counters = world.counters();
        this.controls = controls;
        brains = new ExtensionBrains(world, controls.combat());
    }

    /** Lets a unit's extension think, if it has one. Returns whether the decision is left to the built-in brain. */
    boolean consult(int slot) {
        if (!brains.decidesFor(slot)) {
            return true;
        }
        if (units.health[slot] == 0) {
            return false;
        }
        BrainHook.Thought thought = brains.think(slot, 0);
        thoughts.add(thought);
        return thought.hunts();
    }

    void carryOut() {
        for (int i = 0; i < thoughts.size(); i++) {
            BrainHook.Thought thought = thoughts.get(i);
            brains.remember(thought);
            if (thought.intent() != null) {
                follow(thought.intent());
            }
        }
        thoughts.clear();
    }

    /** An intent that is stated again changes nothing, so a brain need not remember what it has said. */
    private void follow(Order intent) {
        if (controls.desk().check(intent) != Verdict.ACCEPTED) {
            counters.refusedIntents++;
            return;
        }
        int slot = controls.desk().group().first();
        Engagements engagements = controls.engagements();
        switch (intent.action()) {
            case ATTACK, ABILITY -> engagements.keepAt(slot, intent);
            case MOVE -> {
                engagements.disengage(slot);
                walk(slot, intent.place());
            }
            default -> {
                engagements.disengage(slot);
                controls.movement().halt(slot, false);
            }
        }
    }

    private void walk(int slot, long place) {
        Movement movement = controls.movement();
        long end = controls.navigator()
                .nearestReachable(slot, units.x[slot], units.y[slot], Point.x(place), Point.y(place));
        boolean settled = movement.isWalking(slot)
                ? movement.destination(slot) == end
                : units.distanceTo(slot, end) <= ARRIVED_WITHIN;
        if (!settled) {
            movement.walkTo(slot, Point.x(place), Point.y(place));
        }
    }
}
