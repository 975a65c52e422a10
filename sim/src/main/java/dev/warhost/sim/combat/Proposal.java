package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Effect;
import java.util.List;

/** What an extension wants a hit to do, if it lands. The effects are built-in ones that act on a unit. */
public record Proposal(List<Effect> effects, List<Ledger.Write> writes) {}
