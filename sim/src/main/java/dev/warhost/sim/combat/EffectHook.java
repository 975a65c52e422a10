package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Extensions;

/** What a rule in {@link Extensions#effects} is. It changes nothing, since previews and brains call it too. */
public interface EffectHook {
    Proposal describe(Encounter encounter);
}
