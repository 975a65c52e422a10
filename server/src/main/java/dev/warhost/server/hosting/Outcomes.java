package dev.warhost.server.hosting;

import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.sim.Battle;
import dev.warhost.sim.victory.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A battle's end, in the API's terms. */
final class Outcomes {
    static final String NO_SHOW = "no-show";
    static final String DELETED = "deleted";

    private Outcomes() {}

    /** A failed battle's state cannot be trusted, so this lists no units. */
    static BattleStatus.Outcome failed(Throwable failure) {
        String reason = failure instanceof PluginFailure rule ? "plugin-failed:" + rule.plugin() : "failed";
        return new BattleStatus.Outcome(List.of(), reason, List.of());
    }

    static BattleStatus.Outcome decided(Battle battle, Outcome outcome) {

        List<String> winners =
                outcome.winners().stream().map(team -> teamName(battle, team)).toList();
        return new BattleStatus.Outcome(winners, outcome.reason(), fates(battle));
    }

    static BattleStatus.Outcome calledOff(Battle battle, String reason) {
        return new BattleStatus.Outcome(List.of(), reason, fates(battle));
    }

    private static List<BattleStatus.Fate> fates(Battle battle) {
        return battle.fates().stream()
                .map(fate -> new BattleStatus.Fate(
                        Objects.requireNonNull(fate.origin().ref()),
                        teamName(battle, fate.origin().team()),
                        fate.health() > 0,
                        fate.health(),
                        fate.kills(),
                        fate.damageDealt(),
                        fate.origin().dataJson()))
                .sorted(Comparator.comparing(BattleStatus.Fate::ref))
                .toList();
    }

    private static String teamName(Battle battle, int team) {
        return battle.scenario().teams().get(team).name();
    }
}
