package dev.warhost.server.cli;

import static java.util.Objects.requireNonNullElse;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import dev.warhost.server.content.MapFiles;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads a scenario or a map as the server would, and says what it found. */
@Command(
        name = "check",
        description = "Validate a scenario or a map, and say what is in it.",
        footer = {
            "%nExamples:",
            "  warhost check ford.yaml",
            "  warhost check town.tmx --png town.png",
            "  warhost check arena.map --json"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CheckCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE",
            description = "A scenario in YAML or JSON, the name of a bundled one, a Tiled map or a Moving AI map.")
    private String file;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the map as a battle has it, into this file.")
    private @Nullable Path png;

    @Mixin
    private PluginsOption plugins;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (MapFiles.isMap(file)) {
            checkMap(MapFiles.survey(Path.of(file)));
        } else {
            checkScenario(new Library(null, plugins.load()).open(file));
        }
    }

    private void checkMap(MapFiles.Survey map) {
        if (png != null) {
            new MapPicture(map.terrain()).write(png);
        }
        MapReport report = MapReport.of(map.terrain(), map.findings());
        List<String> warnings = requireNonNullElse(report.warnings(), List.of());
        output.print(report, file + " is a valid map.\n" + report.describe() + lines("Warning", warnings));
    }

    private void checkScenario(BattlePlan plan) {
        if (png != null) {
            MapPicture.of(plan.scenario()).write(png);
        }
        ScenarioReport report = ScenarioReport.of(plan);
        output.print(report, file + " is a valid scenario.\n" + report.describe());
    }

    static String line(String label, String text) {
        return String.format("  %-10s %s\n", label, text.isEmpty() ? "none" : text);
    }

    static String lines(String label, List<String> texts) {
        return texts.stream().map(text -> line(label, text)).collect(Collectors.joining());
    }

    record TeamReport(String name, int side, List<String> seats, int units) {
        static TeamReport of(Scenario scenario, int index) {
            Team team = scenario.teams().get(index);
            return new TeamReport(
                    team.name(),
                    team.side(),
                    scenario.seats().stream()
                            .filter(seat -> seat.team() == index)
                            .map(Seat::id)
                            .toList(),
                    scenario.placements().stream()
                            .filter(placed -> placed.team() == index)
                            .mapToInt(placed -> placed.where().count())
                            .sum());
        }

        String describe() {
            return line("Team", name + ", side " + side + ", units: " + units + ", seats: " + seats);
        }
    }

    record ScenarioReport(
            String name,
            String pacing,
            int tickRate,
            boolean fog,
            String victory,
            List<String> goals,
            int timeLimitTicks,
            boolean waitForPlayers,
            MapReport map,
            int props,
            List<String> abilities,
            List<String> statuses,
            List<String> kinds,
            List<TeamReport> teams,
            int units,
            List<String> warnings) {
        static ScenarioReport of(BattlePlan plan) {
            Scenario scenario = plan.scenario();
            List<TeamReport> teams = IntStream.range(0, scenario.teams().size())
                    .mapToObj(team -> TeamReport.of(scenario, team))
                    .toList();
            return new ScenarioReport(
                    scenario.name(),
                    scenario.turns() == null ? "realtime" : "turns",
                    scenario.tickRate(),
                    scenario.fog(),
                    scenario.victory().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    scenario.script().goals().stream()
                            .map(new GoalText(scenario)::of)
                            .toList(),
                    scenario.timeLimitTicks(),
                    plan.waiting() != null,
                    MapReport.of(scenario.terrain(), plan.findings()),
                    scenario.setting().props().size(),
                    scenario.abilities().stream().map(Ability::name).toList(),
                    scenario.statuses().stream().map(Status::name).toList(),
                    scenario.kinds().stream().map(Kind::name).toList(),
                    teams,
                    teams.stream().mapToInt(TeamReport::units).sum(),
                    plan.warnings());
        }

        String describe() {
            return line("Name", name)
                    + line("Rules", pacing + ", " + tickRate + " ticks a second, " + (fog ? "fog" : "no fog"))
                    + line("Start", waitForPlayers ? "when the players are ready" : "at once")
                    + line("Victory", victory + (timeLimitTicks > 0 ? ", a draw at tick " + timeLimitTicks : ""))
                    + lines("Goal", goals)
                    + map.describe()
                    + line("Props", String.valueOf(props))
                    + line("Abilities", String.join(", ", abilities))
                    + line("Statuses", String.join(", ", statuses))
                    + line("Kinds", String.join(", ", kinds))
                    + teams.stream().map(TeamReport::describe).collect(Collectors.joining())
                    + lines("Warning", warnings);
        }
    }
}
