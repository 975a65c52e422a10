package dev.warhost.sim.turns;

import dev.warhost.sim.ai.BrainHook;
import dev.warhost.sim.ai.ExtensionBrains;
import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.orders.OrderDesk;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Turns what an extension's brain intends into the unit's next order. An intent may reach beyond the turn, so the order
 * is often a step towards it, after which the brain is asked again.
 */
final class Guide {
    private final World world;
    private final Units units;
    private final Combat combat;
    private final OrderDesk desk;
    private final Routes routes;
    private final Tactician tactician;
    private final ExtensionBrains brains;
    private final Distances distances;
    private final Use use;

    Guide(Mechanics mechanics, Routes routes, Distances distances, Tactician tactician) {
        world = mechanics.world();
        units = world.units();
        combat = mechanics.combat();
        desk = mechanics.desk();
        this.routes = routes;
        this.distances = distances;
        this.tactician = tactician;
        brains = new ExtensionBrains(world, combat);
        use = new Use(world);
    }

    /** Or null, if it has nothing more to do in this turn. Any other brain is the tactician's to play. */
    @Nullable
    Order nextOrder(int slot, int ordersGiven) {
        if (!brains.decidesFor(slot)) {
            return tactician.nextOrder(slot);
        }
        BrainHook.Thought thought = brains.think(slot, ordersGiven);
        brains.remember(thought);
        if (thought.hunts()) {
            return tactician.nextOrder(slot);
        }
        tactician.beginThought();
        return thought.intent() == null ? null : towards(slot, thought.intent());
    }

    private @Nullable Order towards(int slot, Order intent) {
        if (desk.check(intent) != Verdict.ACCEPTED) {
            world.counters().refusedIntents++;
            return null;
        }
        int target = intent.aimsAtUnit() ? units.slotOf(intent.target()) : Units.NOBODY;
        long aim = Point.centreOfCell(target == Units.NOBODY ? intent.place() : units.position(target));
        return switch (intent.action()) {
            case MOVE -> approach(slot, aim);
            case ATTACK ->
                combat.attackOn(slot, target) == Arsenal.NONE
                        ? getInRange(slot, intent, combat.attackFor(slot, target), target, aim)
                        : intent;
            case ABILITY -> getInRange(slot, intent, combat.arsenal(slot).positionOf(intent.ability()), target, aim);
            default -> intent;
        };
    }

    /** Goes to the cheapest stop from which the ability reaches, and uses it once it is there. */
    private @Nullable Order getInRange(int slot, Order intent, int position, int target, long aim) {
        Ability ability = combat.arsenal(slot).at(position);
        LongList stops = routes.survey(slot).stops();
        long best = Point.NONE;
        for (int i = 0; i < stops.size(); i++) {
            long stop = stops.get(i);
            use.of(ability, Cause.ABILITY)
                    .by(slot)
                    .from(Point.x(stop), Point.y(stop))
                    .asKnown()
                    .atEither(target, aim);
            if (combat.targeting().reach(use) == Verdict.ACCEPTED
                    && (best == Point.NONE || routes.cost(stop) < routes.cost(best))) {
                best = stop;
            }
        }
        if (best == Point.NONE) {
            return approach(slot, aim);
        }
        return best == stops.get(0) ? intent : Order.brainMove(units.id[slot], best);
    }

    /** To the stop with the shortest way left, and of those the nearest as the crow flies. Null if it is there. */
    private @Nullable Order approach(int slot, long goal) {
        LongList stops = routes.survey(slot).stops();
        tactician.measure(slot, goal);
        long best = stops.get(0);
        for (int i = 1; i < stops.size(); i++) {
            long stop = stops.get(i);
            int gain = distances.from(best) - distances.from(stop);
            if (gain > 0 || (gain == 0 && Point.distance(stop, goal) < Point.distance(best, goal))) {
                best = stop;
            }
        }
        return best == stops.get(0) ? null : Order.brainMove(units.id[slot], best);
    }
}
