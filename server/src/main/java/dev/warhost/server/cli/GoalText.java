package dev.warhost.server.cli;

import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Trigger;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Puts a scenario's goals into words. */
record GoalText(Scenario scenario) {
    String of(Goal goal) {
        if (goal instanceof Goal.Hold hold) {
            return hold(hold);
        }
        if (goal instanceof Goal.Survive survive) {
            return team(survive.team()) + " wins by surviving for " + duration(survive.ticks());
        }
        if (goal instanceof Goal.Leader leader) {
            return team(leader.team()) + " is out when " + leader.ref() + " dies";
        }
        return "a plugin's victory rule";
    }

    private String hold(Goal.Hold hold) {
        List<String> zones = hold.zones().stream()
                .map(zone -> scenario.script().zones().get(zone).name())
                .toList();
        return (hold.team() == Trigger.ANY_TEAM ? "a side" : team(hold.team()))
                + " wins by holding "
                + (hold.needed() < zones.size() ? hold.needed() + " of " : "")
                + String.join(", ", zones)
                + (hold.ticks() > 0 ? " for " + duration(hold.ticks()) : "");
    }

    private String team(int index) {
        return scenario.teams().get(index).name();
    }

    private String duration(int ticks) {
        if (scenario.turns() != null) {
            int rounds = (ticks - 1) / scenario.roundTicks() + 1;
            return rounds + (rounds == 1 ? " round" : " rounds");
        }
        BigDecimal seconds =
                BigDecimal.valueOf(ticks).divide(BigDecimal.valueOf(scenario.tickRate()), 3, RoundingMode.HALF_UP);
        return seconds.stripTrailingZeros().toPlainString() + "s";
    }
}
