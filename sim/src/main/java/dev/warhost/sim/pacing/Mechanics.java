package dev.warhost.sim.pacing;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.orders.OrderDesk;
import dev.warhost.sim.reactions.Reactions;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.transport.Carriers;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;

/** The rules that work alike in both pacings, wired together. */
public record Mechanics(World world, Combat combat, Carriers carriers, Reactions reactions, OrderDesk desk) {
    public static Mechanics of(World world, Muster muster) {
        Combat combat = new Combat(world, muster);
        Carriers carriers = new Carriers(world, muster, combat);
        Reactions reactions = new Reactions(world, combat, carriers);
        combat.wounds().listen(reactions);
        return new Mechanics(world, combat, carriers, reactions, new OrderDesk(world, combat, carriers));
    }

    public void traverse(StateSink sink) {
        world.traverse(sink);
        combat.traverse(sink);
        carriers.traverse(sink);
        reactions.traverse(sink);
    }
}
