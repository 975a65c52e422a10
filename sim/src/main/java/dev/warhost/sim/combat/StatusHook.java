package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;

/** What a rule in {@link Extensions#statuses} is. It changes nothing, since previews and brains call it too. */
public interface StatusHook {
    Proposal pulse(Encounter encounter, int stacks);

    /** From 0 to {@link Figures#MAX_HEALTH}, as is {@link #damageTaken}. */
    int damageDealt(Encounter encounter, int stacks, int damage);

    int damageTaken(Encounter encounter, int stacks, int damage);
}
