package dev.warhost.server.content;

import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Zone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code turns}, and its teams' deployment zones. */
final class TurnReader {
    private TurnReader() {}

    /** Null in real time. A scenario that says so outright may keep its rules for turns, to be played either way. */
    static @Nullable TurnRules read(Fields top, Vocabulary words, List<Zone> zones) {
        if (!top.has("pacing")) {
            String reason = "is for turn play; add \"pacing: turns\"";
            top.forbid("turns", reason);
            words.roster().entries().forEach(team -> team.forbid("deployment", reason));
        }
        Fields turns = top.section("turns", ScenarioFormat.TurnsEntry.class);
        List<Integer> deployment = deploymentZones(words, zones);
        TurnRules rules = new TurnRules(
                turns.choice("order", TurnRules.Order.TEAMS),
                turns.bool("diagonals", true),
                clockMs(turns, "clock", words.timing()),
                deployment,
                clockMs(turns, "deploymentClock", words.timing()));
        return words.inTurns() ? rules : null;
    }

    private static long clockMs(Fields turns, String key, Timing timing) {
        return turns.optional(key)
                .filter(clock -> !Timing.isForever(clock))
                .map(clock -> Math.max(
                        1,
                        timing.positive(Timing.notInRounds(clock, "a clock"), Timing.MAX_WAIT)
                                .toMillis()))
                .orElse(0L);
    }

    private static List<Integer> deploymentZones(Vocabulary words, List<Zone> zones) {
        List<Team> teams = words.roster().teams();
        List<Integer> chosen = words.roster().entries().stream()
                .map(team -> words.zones().indexOrNone(team, "deployment"))
                .toList();
        for (int team = 0; team < teams.size(); team++) {
            for (int other = 0; other < team; other++) {
                boolean rivals = teams.get(team).side() != teams.get(other).side();
                if (rivals
                        && chosen.get(team) != Zone.NONE
                        && chosen.get(other) != Zone.NONE
                        && overlap(zones.get(chosen.get(team)), zones.get(chosen.get(other)))) {
                    throw words.roster()
                            .entry(team)
                            .required("deployment")
                            .error("overlaps the deployment zone of the enemy team "
                                    + Wording.quote(teams.get(other).name()));
                }
            }
        }
        return chosen.stream().allMatch(zone -> zone == Zone.NONE) ? List.of() : chosen;
    }

    private static boolean overlap(Zone a, Zone b) {
        return a.cellX() < b.cellX() + b.width()
                && b.cellX() < a.cellX() + a.width()
                && a.cellY() < b.cellY() + b.height()
                && b.cellY() < a.cellY() + a.height();
    }
}
