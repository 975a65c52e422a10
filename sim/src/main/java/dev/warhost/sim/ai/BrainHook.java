package dev.warhost.sim.ai;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Ledger;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a rule in {@link Extensions#brains} is. It changes nothing itself. */
public interface BrainHook {
    /**
     * What a brain has made up its mind to.
     *
     * @param intent a move, an attack, an ability or a stop, from {@link Order#BRAIN}, that no desk has checked; null to
     *     carry on
     * @param hunts whether the built-in brain is to decide instead
     */
    record Thought(@Nullable Order intent, boolean hunts, List<Ledger.Write> writes) {}

    /** The number tells apart a unit's thoughts at one moment of rules time, so that each has its own dice. */
    Thought think(World world, Combat combat, int slot, int number);
}
