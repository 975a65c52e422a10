package dev.warhost.sim.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario adds to the fight itself: places with a meaning, things that happen, and ways to win.
 *
 * @param activation null if nothing ever sleeps
 */
public record Script(
        List<Zone> zones,
        List<Trigger> triggers,
        List<Goal> goals,
        List<Spawner> spawners,
        @Nullable Activation activation) {
    public static final Script NONE = new Script(List.of(), List.of(), List.of());

    public Script {
        zones = List.copyOf(zones);
        triggers = List.copyOf(triggers);
        goals = List.copyOf(goals);
        spawners = List.copyOf(spawners);
    }

    public Script(List<Zone> zones, List<Trigger> triggers, List<Goal> goals) {
        this(zones, triggers, goals, List.of(), null);
    }

    /** The zone that falls to a unit when the zones of the first goal to hold are shared out, or null if there is no such goal. */
    public @Nullable Zone zoneToHold(int unitNumber) {
        for (int i = 0; i < goals.size(); i++) {
            if (goals.get(i) instanceof Goal.Hold hold) {
                return zones.get(
                        hold.zones().get(Math.floorMod(unitNumber, hold.zones().size())));
            }
        }
        return null;
    }
}
