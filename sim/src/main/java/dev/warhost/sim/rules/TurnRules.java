package dev.warhost.sim.rules;

import java.util.List;

/**
 * How a battle is played in turns. The simulation has no clock: a host keeps these, and reports when one runs out.
 *
 * @param diagonals whether a unit may step diagonally, for one and a half times the cost
 * @param clockMs the time for a turn, or 0 for no limit
 * @param deploymentZones for each team, the zone in which it may place its units first, or {@link Zone#NONE}; empty
 *     for no deployment. The zones of different sides do not overlap.
 */
public record TurnRules(
        Order order, boolean diagonals, long clockMs, List<Integer> deploymentZones, long deploymentClockMs) {
    public static final TurnRules BY_TEAM = new TurnRules(Order.TEAMS, true, 0, List.of(), 0);

    public TurnRules {
        deploymentZones = List.copyOf(deploymentZones);
    }

    public enum Order {
        TEAMS,
        INITIATIVE
    }
}
