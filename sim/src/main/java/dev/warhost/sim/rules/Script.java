package dev.warhost.sim.rules;

import java.util.List;

/** What a scenario adds to the fight itself: places with a meaning, things that happen, and ways to win. */
public record Script(List<Zone> zones, List<Trigger> triggers, List<Goal> goals) {
    public static final Script NONE = new Script(List.of(), List.of(), List.of());

    public Script {
        zones = List.copyOf(zones);
        triggers = List.copyOf(triggers);
        goals = List.copyOf(goals);
    }
}
