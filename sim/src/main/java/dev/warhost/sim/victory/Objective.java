package dev.warhost.sim.victory;

import dev.warhost.sim.rules.Goal;
import java.util.List;

/**
 * How things stand with one of the scenario's goals. All sides may know it.
 *
 * @param zoneHolders a team or {@link #NO_TEAM} for each zone of the goal
 * @param holder the team that wins at {@code until} if nothing changes, or {@link #NO_TEAM}
 * @param until in rules time, or {@code GameTime.NEVER}
 */
public record Objective(Goal goal, List<Integer> zoneHolders, int holder, int until) {
    public static final int NO_TEAM = -1;
}
