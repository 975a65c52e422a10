package dev.warhost.sim.rules;

import java.util.List;

/**
 * What a kind's units do or are without being told.
 *
 * @param statuses those that they start with
 * @param immunities the statuses that never take hold
 * @param light or {@link LightKind#NONE}
 * @param carries how many units fit inside. A carrier never goes inside another.
 * @param squad how many bodies share a unit's health, from 1
 */
public record Traits(
        List<Trigger> triggers,
        List<Aura> auras,
        List<Integer> statuses,
        List<Integer> immunities,
        int light,
        int carries,
        int squad) {
    public static final Traits NONE = new Traits(List.of(), List.of(), List.of(), List.of(), LightKind.NONE, 0, 1);
    public static final int MAX_AURAS = 4;
    public static final int MAX_CARRIED = 64;
    public static final int MAX_SQUAD = 32;

    public Traits {
        triggers = List.copyOf(triggers);
        auras = List.copyOf(auras);
        statuses = List.copyOf(statuses);
        immunities = List.copyOf(immunities);
    }
}
