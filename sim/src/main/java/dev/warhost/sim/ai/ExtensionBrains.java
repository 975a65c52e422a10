package dev.warhost.sim.ai;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.world.World;
import java.util.List;

/** Asks the brains that are extensions, in either pacing. */
public final class ExtensionBrains {
    private final World world;
    private final Combat combat;
    private final List<BrainHook> hooks;

    public ExtensionBrains(World world, Combat combat) {
        this.world = world;
        this.combat = combat;
        hooks = Extensions.rules(world.scenario().extensions().brains(), BrainHook.class);
    }

    public boolean decidesFor(int slot) {
        return !hooks.isEmpty() && extensionOf(slot) != Extensions.NONE;
    }

    public BrainHook.Thought think(int slot, int number) {
        world.counters().extensionCalls++;
        return hooks.get(extensionOf(slot)).think(world, combat, slot, number);
    }

    public void remember(BrainHook.Thought thought) {
        thought.writes().forEach(combat.ledger()::apply);
    }

    private int extensionOf(int slot) {
        return world.units().origin(slot).figures().brainExtension();
    }
}
