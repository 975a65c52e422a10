package dev.warhost.server.content;

import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import java.util.List;

/** Finds what is valid in a scenario, but seldom meant. */
final class Warnings {
    private Warnings() {}

    static List<String> of(Scenario scenario) {
        if (scenario.turns() == null) {
            return List.of();
        }
        return scenario.seats().stream()
                .map(Seat::team)
                .distinct()
                .filter(team -> scenario.placements().stream()
                        .noneMatch(placed -> placed.team() == team && awaitsOrders(scenario, placed)))
                .map(team -> "no player of team "
                        + Wording.quote(scenario.teams().get(team).name())
                        + " gets a turn until it has a unit with \"brain: none\" that can move or act."
                        + " The default brain is guard, which plays by itself."
                        + " If the team is not for players, give it \"seats: []\"")
                .toList();
    }

    private static boolean awaitsOrders(Scenario scenario, Placement placed) {
        boolean acts = !scenario.kinds().get(placed.kind()).abilities().isEmpty();
        return placed.figures().brain() == BrainType.NONE
                && (acts || !placed.figures().isImmobile());
    }
}
