package dev.warhost.server.content;

import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Zone;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code activation} and {@code spawners}. */
final class HordeReader {
    private static final int DEFAULT_GRID = 32;
    private static final Duration DEFAULT_CHECKS = Duration.ofSeconds(1);
    private static final Duration MAX_CHECKS = Duration.ofSeconds(10);
    private static final Duration DEFAULT_LINGER = Duration.ofSeconds(5);

    private final Fields top;
    private final Vocabulary words;
    private final Armies armies;
    private final Timing timing;

    HordeReader(Fields top, Vocabulary words, Armies armies) {
        this.top = top;
        this.words = words;
        this.armies = armies;
        timing = words.timing();
    }

    /** Null unless the scenario asks for it. */
    @Nullable
    Activation activation() {
        Node node = top.entries().get("activation");
        if (node == null || (!node.isMapping() && !node.bool())) {
            return null;
        }
        Fields rule = node.isMapping() ? node.fields(HordeFormat.ActivationEntry.class) : new Fields(node, Map.of());
        Duration every = rule.optional("every")
                .map(period -> timing.positive(period, MAX_CHECKS))
                .orElse(DEFAULT_CHECKS);
        return new Activation(
                sleepingTeams(rule),
                rule.integer("grid", Activation.MIN_GRID, Activation.MAX_GRID, DEFAULT_GRID),
                rule.items("areas", Activation.MAX_AREAS).stream()
                        .map(armies.places()::area)
                        .toList(),
                timing.ticks(every),
                rule.distance("margin", Activation.MAX_MARGIN, 0),
                timing.ticks(rule, "linger", timing.ticks(DEFAULT_LINGER)));
    }

    List<Spawner> spawners() {
        return new Section(top, "spawners", "spawner", Spawner.MAX_COUNT)
                .read((name, node) -> spawner(name, node.fields(HordeFormat.SpawnerEntry.class)));
    }

    /** A side that has players would see its units wake, and so learn of enemies in the fog. That must be asked for. */
    private List<Integer> sleepingTeams(Fields rule) {
        if (rule.has("teams")) {
            List<Node> names = rule.oneOrMore("teams", Scenario.MAX_TEAMS);
            if (names.isEmpty()) {
                throw rule.required("teams").error("needs at least one team");
            }
            return names.stream().map(words::team).distinct().toList();
        }
        List<Team> teams = words.roster().teams();
        List<Integer> unseated = IntStream.range(0, teams.size())
                .filter(team -> words.roster().seats().stream()
                        .noneMatch(seat ->
                                teams.get(seat.team()).side() == teams.get(team).side()))
                .boxed()
                .toList();
        if (unseated.isEmpty()) {
            throw rule.node()
                    .error("nobody would sleep, as every side has a seat for a player;"
                            + " give the AI's team \"seats: []\", or name it in \"activation: {teams: [...]}\"");
        }
        return unseated;
    }

    private Spawner spawner(String name, Fields entry) {
        Spawner.Mode mode = entry.choice("mode", Spawner.Mode.STEADY);
        int cap = entry.required("cap").integer(1, Scenario.MAX_UNITS);
        int total = entry.integer("total", 1, Spawner.MAX_TOTAL, Spawner.ENDLESS);
        boolean outOfSight = entry.bool("outOfSight", false);
        if (outOfSight && !top.bool("fog", true)) {
            throw entry.required("outOfSight").error("needs fog: without it, every cell is in sight");
        }
        entry.optional("source").ifPresent(armies::teamOf);
        Spawner spawner = new Spawner(
                name,
                words.team(entry.required("team")),
                words.kinds().indexOf(entry.required("kind")),
                area(entry),
                mode,
                cap,
                upTo(entry, "count", 1, "cap", cap, mode == Spawner.Mode.WAVES ? cap : 1),
                timing.period(entry),
                timing.ticksOrZero(entry, "delay", 0),
                upTo(entry, "initial", 0, total < cap ? "total" : "cap", Math.min(cap, total), 0),
                total,
                outOfSight,
                entry.optional("source").map(Node::text).orElse(null));
        armies.add(spawner, entry);
        return spawner;
    }

    private Zone area(Fields entry) {
        if (entry.has("at") == entry.has("area")) {
            throw entry.node().error("give either at: [x, y] or area: [x, y, width, height]");
        }
        Places places = armies.places();
        if (entry.has("area")) {
            return places.area(entry.required("area"));
        }
        int cell = places.cellOf(places.point(entry.required("at")));
        return new Zone("", places.column(cell), places.row(cell), 1, 1);
    }

    private static int upTo(Fields entry, String key, int min, String limitKey, int limit, int otherwise) {
        int value = entry.integer(key, min, Scenario.MAX_UNITS, otherwise);
        if (value > limit) {
            throw entry.required(key).error("is more than the spawner's " + limitKey + " of " + Wording.count(limit));
        }
        return value;
    }
}
