package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.List;

/** Puts the forecaster's questions to the scenario's extensions. */
final class Hooks {
    private final World world;
    private final Combat combat;
    private final Statuses statuses;
    private final List<EffectHook> effects;
    private final List<StatusHook> statusHooks;
    private final List<Status> statusRules;

    Hooks(World world, Combat combat) {
        this.world = world;
        this.combat = combat;
        statuses = combat.statuses();
        Extensions extensions = world.scenario().extensions();
        effects = Extensions.rules(extensions.effects(), EffectHook.class);
        statusHooks = Extensions.rules(extensions.statuses(), StatusHook.class);
        statusRules = world.scenario().statuses();
    }

    Proposal describe(Use use, int slot, Effect.Extension effect) {
        world.counters().extensionCalls++;
        return effects.get(effect.index()).describe(encounter(use, slot));
    }

    /** The use is the pulse of a status that has an extension. */
    Proposal pulse(Use use, int slot) {
        world.counters().extensionCalls++;
        return statusHooks.get(use.pulseExtension).pulse(encounter(use, slot), use.stacks);
    }

    /** Damage as the user's statuses leave it, and then the target's, each oldest first. */
    int adjusted(Use use, int slot, int damage) {
        if (statusHooks.isEmpty()) {
            return damage;
        }
        int attacker = actor(use);
        int dealt = attacker == Units.NOBODY ? damage : adjustedBy(attacker, true, use, slot, damage);
        return adjustedBy(slot, false, use, slot, dealt);
    }

    private int adjustedBy(int bearer, boolean deals, Use use, int target, int damage) {
        int adjusted = damage;
        for (int index = 0; index < statuses.count(bearer); index++) {
            int extension = statusRules.get(statuses.status(bearer, index)).extension();
            if (extension != Extensions.NONE) {
                world.counters().extensionCalls++;
                StatusHook hook = statusHooks.get(extension);
                int stacks = statuses.stacks(bearer, index);
                adjusted = deals
                        ? hook.damageDealt(encounter(use, target), stacks, adjusted)
                        : hook.damageTaken(encounter(use, target), stacks, adjusted);
            }
        }
        return adjusted;
    }

    private Encounter encounter(Use use, int slot) {
        return new Encounter(world, combat, actor(use), Point.of(use.fromX, use.fromY), slot);
    }

    /** Whoever once caused a status gets the credit for its pulses, but has no part in them. */
    private static int actor(Use use) {
        return use.isDeed() ? use.user : Units.NOBODY;
    }
}
