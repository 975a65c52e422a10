package dev.warhost.server.content;

import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Victory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what is valid in a scenario, but seldom meant. */
final class Warnings {
    private Warnings() {}

    static List<String> of(Scenario scenario) {
        return Stream.concat(turnlessTeams(scenario).stream(), endlessSpawner(scenario).stream())
                .toList();
    }

    private static Optional<String> endlessSpawner(Scenario scenario) {
        boolean mustBeWipedOut = scenario.victory() == Victory.LAST_TEAM_STANDING
                && scenario.script().goals().isEmpty();
        return scenario.script().spawners().stream()
                .filter(spawner -> mustBeWipedOut && spawner.total() == Spawner.ENDLESS && spawner.source() == null)
                .findFirst()
                .map(spawner -> "team "
                        + Wording.quote(scenario.teams().get(spawner.team()).name())
                        + " cannot be beaten, as its spawner " + Wording.quote(spawner.name())
                        + " never runs out. Give that a \"total\" or a \"source\", or add a goal");
    }

    private static List<String> turnlessTeams(Scenario scenario) {
        if (scenario.turns() == null) {
            return List.of();
        }
        return scenario.seats().stream()
                .map(Seat::team)
                .distinct()
                .filter(team -> scenario.placements().stream()
                        .noneMatch(placed ->
                                placed.team() == team && awaitsOrders(scenario, placed.kind(), placed.figures())))
                .filter(team -> scenario.script().spawners().stream()
                        .noneMatch(spawner -> spawner.team() == team
                                && awaitsOrders(
                                        scenario,
                                        spawner.kind(),
                                        scenario.kinds().get(spawner.kind()).figures())))
                .map(team -> "no player of team "
                        + Wording.quote(scenario.teams().get(team).name())
                        + " gets a turn until it has a unit with \"brain: none\" that can move or act."
                        + " The default brain is guard, which plays by itself."
                        + " If the team is not for players, give it \"seats: []\"")
                .toList();
    }

    private static boolean awaitsOrders(Scenario scenario, int kind, Figures figures) {
        boolean acts = !scenario.kinds().get(kind).abilities().isEmpty();
        return figures.brain() == BrainType.NONE && (acts || !figures.isImmobile());
    }
}
