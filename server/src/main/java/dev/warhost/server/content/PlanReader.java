package dev.warhost.server.content;

import dev.warhost.server.content.BattlePlan.NoShow;
import dev.warhost.server.content.BattlePlan.Waiting;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.space.Terrain;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a whole scenario. What it returns meets every promise of {@link Scenario}: nothing is checked again. */
final class PlanReader {
    private static final String DEFAULT_NAME = "Untitled";
    private static final Waiting DEFAULT_WAITING = new Waiting(Duration.ofMinutes(2), NoShow.FORFEIT);
    /** As long as a ticket lasts, and still an int of ticks at the highest rate. */
    private static final Duration MAX_DURATION = Duration.ofDays(30);
    /** Whoever knows the seed can foretell the dice and tell the ids of hidden units. */
    private static final SecureRandom SEEDS = new SecureRandom();

    private PlanReader() {}

    static BattlePlan read(Node root, MapReader.Locator maps) {
        Fields top = root.fields(ScenarioFormat.Root.class);
        top.optional("pacing").ifPresent(PlanReader::requireRealTime);
        Timing timing = Timing.read(top);
        return new BattlePlan(scenario(top, timing, maps), waiting(top, timing));
    }

    /** Text is allowed because many languages hold a JSON number in a double, which cannot carry 64 bits. */
    static long seed(Node seed) {
        if (!seed.isText()) {
            return seed.longInteger(Long.MIN_VALUE, Long.MAX_VALUE);
        }
        try {
            return Long.parseLong(seed.text());
        } catch (NumberFormatException e) {
            throw seed.expected("a signed 64-bit integer");
        }
    }

    private static Scenario scenario(Fields top, Timing timing, MapReader.Locator maps) {
        Terrain terrain = MapReader.read(top.required("map"), maps);
        List<Ability> abilities = top.optional("abilities")
                .map(section -> AbilityReader.read(section, timing))
                .orElse(List.of());
        Kinds kinds = new Kinds(top.required("kinds"), abilities, timing);
        Roster roster = new Roster(top.required("teams"), terrain.grounds());
        Armies armies = new Armies(roster, kinds, terrain);
        Victory victory = top.choice("victory", Victory.LAST_TEAM_STANDING);
        if (victory == Victory.LAST_TEAM_STANDING) {
            requireOpponents(top.required("teams"), roster, armies);
        }
        return new Scenario(
                top.optional("name").map(Node::name).orElse(DEFAULT_NAME),
                timing.tickRate(),
                timing.ticks(timing.round()),
                null,
                top.optional("seed").map(PlanReader::seed).orElseGet(SEEDS::nextLong),
                top.bool("fog", true),
                terrain,
                Setting.BARE,
                abilities,
                List.of(),
                kinds.all(),
                roster.teams(),
                roster.seats(),
                armies.placements(),
                Script.NONE,
                Extensions.EMPTY,
                victory,
                top.optional("timeLimit")
                        .map(limit -> timing.ticks(timing.positive(limit, MAX_DURATION)))
                        .orElse(0),
                Math.max(1, armies.units()));
    }

    private static void requireRealTime(Node pacing) {
        if (pacing.text().equalsIgnoreCase("turns")) {
            throw pacing.error("this version has no turn-based battles; use \"realtime\"");
        }
        if (!pacing.text().equalsIgnoreCase("realtime")) {
            throw pacing.error(Wording.unknown("pacing", pacing.text(), List.of("realtime")));
        }
    }

    private static void requireOpponents(Node section, Roster roster, Armies armies) {
        List<Team> teams = roster.teams();
        if (teams.stream().allMatch(team -> team.side() == 0)) {
            throw section.error("last-team-standing needs two sides; add an enemy or set \"victory: none\"");
        }
        for (int team = 0; team < teams.size(); team++) {
            if (!armies.hasUnitsOn(teams.get(team).side())) {
                throw roster.entry(team)
                        .node()
                        .error("the side of " + Wording.quote(teams.get(team).name())
                                + " has no units, so it has lost already; give it some or set \"victory: none\"");
            }
        }
    }

    private static @Nullable Waiting waiting(Fields top, Timing timing) {
        Node node = top.entries().get("waitForPlayers");
        if (node == null || !node.isMapping()) {
            return top.bool("waitForPlayers", false) ? DEFAULT_WAITING : null;
        }
        Fields waiting = node.fields(ScenarioFormat.WaitingEntry.class);
        return new Waiting(
                waiting.optional("timeout")
                        .map(timeout -> timing.positive(timeout, MAX_DURATION))
                        .orElse(DEFAULT_WAITING.timeout()),
                waiting.choice("noShow", DEFAULT_WAITING.noShow()));
    }
}
