package dev.warhost.server.content;

import dev.warhost.server.content.BattlePlan.EmptySeat;
import dev.warhost.server.content.BattlePlan.NoShow;
import dev.warhost.server.content.BattlePlan.Waiting;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.rules.Zone;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a whole scenario. What it returns meets every promise of {@link Scenario}: nothing is checked again. */
final class PlanReader {
    private static final int DEFAULT_RESERVE = 64;

    private static final String DEFAULT_NAME = "Untitled";
    private static final Waiting DEFAULT_WAITING = new Waiting(Duration.ofMinutes(2), NoShow.FORFEIT);

    private static final EmptySeat DEFAULT_EMPTY_SEAT = new EmptySeat(EmptySeat.Policy.WAIT, Duration.ofMinutes(1));

    /** Whoever knows the seed can foretell the dice and tell the ids of hidden units. */
    private static final SecureRandom SEEDS = new SecureRandom();

    private final Fields top;
    private final Vocabulary words;
    private final Fields map;
    private final Grid grid;
    private final Places places;
    private final ScenarioSource.Copier source;

    private PlanReader(Node root, Locator files, Plugins plugins) {
        top = root.fields(ScenarioFormat.Root.class);
        if (!top.has("map") && !top.has("teams")) {
            throw root.error(
                    "the keys \"map\" and \"teams\" are missing; if this is a file of shared rules, check it through a scenario that includes it");
        }
        map = top.required("map").fields(BattlefieldFormat.MapEntry.class);
        top.required("kinds");
        words = Vocabulary.of(top, plugins);
        source = new ScenarioSource.Copier(root, files);
        grid = MapReader.read(map, words, source);
        places = Places.withZones(grid.terrain(), words.zones());
        words.roster().requireOneMessage(places.terrain().grounds());
    }

    /** Of a scenario whose includes are merged already. */
    static BattlePlan read(Node root, Locator files, Plugins plugins) {
        TiledImport.Result tiled = TiledImport.into(root, files).orElse(null);
        if (tiled == null) {
            return new PlanReader(root, files, plugins).plan(null);
        }
        try {
            return new PlanReader(tiled.scenario(), files, plugins).plan(tiled.findings());
        } catch (ContentException e) {
            throw tiled.explain(e);
        }
    }

    private BattlePlan plan(@Nullable MapFindings findings) {
        return new BattlePlan(scenario(), waiting(), emptySeat(), source.copy(), findings);
    }

    private Scenario scenario() {
        Roster roster = words.roster();
        Timing timing = words.timing();
        TurnRules turns = TurnReader.read(top, words, places.zones());
        List<Status> statuses = StatusReader.read(words);
        List<Ability> abilities = AbilityReader.read(words);
        TriggerReader triggers = new TriggerReader(words, places);
        List<Kind> kinds = new KindReader(words, triggers).read();

        SceneryReader scenery = new SceneryReader(words);
        List<CellKind> cellKinds = scenery.cellKinds();
        Climate climate = new ClimateReader(words).read(top);
        List<PropKind> propKinds = scenery.propKinds();
        Furnishing furnishing = new Furnishing(map, grid, words, places, propKinds, cellKinds);

        Armies armies = armies(kinds, furnishing);
        new Affordability(words, abilities, statuses, armies.placements()).require(kinds);
        List<Goal> goals = new GoalReader(words, armies).read(top);
        HordeReader hordes = new HordeReader(top, words, armies);
        Script script = new Script(
                places.zones(), triggers.ofScenario(top, armies), goals, hordes.spawners(), hordes.activation());

        return new Scenario(
                top.optional("name").map(Node::name).orElse(DEFAULT_NAME),
                timing.tickRate(),
                timing.roundTicks(),
                turns,
                top.optional("seed").map(PlanReader::seed).orElseGet(SEEDS::nextLong),
                top.bool("fog", true),
                places.terrain(),
                new Setting(
                        cellKinds, propKinds, scenery.lightKinds(), furnishing.props(), furnishing.patches(), climate),
                abilities,
                statuses,
                kinds,
                roster.teams(),
                roster.seats(),
                armies.placements(),
                script,
                words.extensions().make(words, places.zones()),
                victory(armies),
                top.optional("timeLimit")
                        .map(limit -> timing.ticks(timing.positive(limit, Timing.MAX_WAIT)))
                        .orElse(0),
                capacity(armies.units()));
    }

    /** Each side has a reserve of its own. Only the default is cut to fit. */
    private int capacity(int placed) {
        int sides = words.roster().sides();
        int most = (Scenario.MAX_UNITS - placed) / sides;
        int reserve = top.integer("reserve", 0, Scenario.MAX_UNITS, Math.min(DEFAULT_RESERVE, most));
        if (reserve > most) {
            throw top.required("reserve")
                    .error("is for each side, and a battle has at most " + Wording.count(Scenario.MAX_UNITS)
                            + " units; with " + Wording.count(placed) + " placed, it can be at most "
                            + Wording.count(most));
        }
        return Math.max(1, placed + sides * reserve);
    }

    /** Text is allowed because many languages hold a JSON number in a double, which cannot carry 64 bits. */
    private static long seed(Node seed) {
        if (!seed.isText()) {
            return seed.longInteger(Long.MIN_VALUE, Long.MAX_VALUE);
        }
        try {
            return Long.parseLong(seed.text());
        } catch (NumberFormatException e) {
            throw seed.expected("a signed 64-bit integer");
        }
    }

    private Armies armies(List<Kind> kinds, Furnishing furnishing) {
        Roster roster = words.roster();
        Armies armies = new Armies(new UnitReader(
                new FigureReader(words.timing()),
                kinds,
                roster.teams(),
                roster.seats(),
                places,
                furnishing.blocked(),
                words.inTurns()));
        for (int team = 0; team < roster.teams().size(); team++) {
            int zone = words.zones().indexOrNone(roster.entry(team), "deployment");
            armies.add(
                    team,
                    roster.entry(team),
                    zone == Zone.NONE ? null : places.zones().get(zone));
        }
        return armies;
    }

    private Victory victory(Armies armies) {
        Victory victory = top.choice("victory", Victory.LAST_TEAM_STANDING);
        if (victory == Victory.LAST_TEAM_STANDING) {
            requireOpponents(armies);
        }
        return victory;
    }

    private void requireOpponents(Armies armies) {
        List<Team> teams = words.roster().teams();
        if (teams.stream().allMatch(team -> team.side() == 0)) {
            throw top.required("teams")
                    .error("last-team-standing needs two sides; add an enemy or set \"victory: none\"");
        }
        for (int team = 0; team < teams.size(); team++) {
            if (!armies.hasUnitsOn(teams.get(team).side())) {
                throw words.roster()
                        .entry(team)
                        .node()
                        .error("the side of " + Wording.quote(teams.get(team).name())
                                + " has no units, so it has lost already; give it some or set \"victory: none\"");
            }
        }
    }

    private EmptySeat emptySeat() {
        return top.optional("emptySeat")
                .map(node -> node.fields(ScenarioFormat.EmptySeatEntry.class))
                .map(entry -> new EmptySeat(
                        entry.required("policy").choice(EmptySeat.Policy.class, "policy"),
                        entry.optional("after")
                                .map(after -> words.timing().positive(after, Timing.MAX_WAIT))
                                .orElse(DEFAULT_EMPTY_SEAT.after())))
                .orElse(DEFAULT_EMPTY_SEAT);
    }

    private @Nullable Waiting waiting() {
        Node node = top.entries().get("waitForPlayers");
        if (node == null || !node.isMapping()) {
            return top.bool("waitForPlayers", false) ? DEFAULT_WAITING : null;
        }
        Fields waiting = node.fields(ScenarioFormat.WaitingEntry.class);
        return new Waiting(
                waiting.optional("timeout")
                        .map(timeout -> words.timing().positive(timeout, Timing.MAX_WAIT))
                        .orElse(DEFAULT_WAITING.timeout()),
                waiting.choice("noShow", DEFAULT_WAITING.noShow()));
    }
}
