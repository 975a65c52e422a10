package dev.warhost.sim.victory;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Ledger;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.world.World;
import java.util.List;

/** What a rule in {@link Extensions#victories} is. It changes nothing itself. */
public interface VictoryHook {
    int NO_TEAM = -1;

    /**
     * What a rule has found.
     *
     * @param winner the team whose side wins if the battle {@code ends}, or {@link #NO_TEAM} for a draw
     */
    record Finding(boolean ends, int winner, List<Ledger.Write> writes) {}

    Finding judge(World world, Combat combat);
}
