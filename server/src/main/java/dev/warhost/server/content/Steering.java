package dev.warhost.server.content;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import java.util.BitSet;
import java.util.List;

/** Reads the parts of a backend's command that are written as in a scenario. A mistake is a {@link ContentException}. */
public final class Steering {
    private static final String LABEL = "command";

    private record Spawn(List<ScenarioFormat.UnitEntry> units) {}

    private Steering() {}

    /**
     * Only the ground is checked, because props fall and units move. So are refs only against each other.
     *
     * @param seats the battle's, with any that were added
     * @param unitsJson a list, as in a team's {@code units}
     */
    public static List<Placement> placements(Scenario scenario, List<Seat> seats, String team, String unitsJson) {
        Fields spawn = Document.parse(new TextFile(LABEL, "{\"units\":" + unitsJson + "}"), false)
                .fields(Spawn.class);
        Armies armies = new Armies(new UnitReader(
                new FigureReader(Timing.of(scenario)),
                scenario.kinds(),
                scenario.teams(),
                seats,
                new Places(scenario.terrain(), scenario.script().zones()),
                new BitSet(),
                scenario.turns() != null));
        armies.add(team(scenario, team), spawn, null);
        if (armies.units() == 0) {
            throw spawn.required("units").error("needs at least one unit");
        }
        return List.copyOf(armies.placements());
    }

    public static int team(Scenario scenario, String name) {
        return value("team", name)
                .indexIn(scenario.teams().stream().map(Team::name).toList(), "team");
    }

    public static int status(Scenario scenario, String name) {
        return value("status", name)
                .indexIn(scenario.statuses().stream().map(Status::name).toList(), "status");
    }

    /** Of a duration above zero, such as {@code 2s} or {@code 3 rounds}. */
    public static int ticks(Scenario scenario, String duration) {
        return Timing.of(scenario).ticks(value("duration", duration));
    }

    private static Node value(String key, String text) {
        TextFile file = new TextFile(LABEL, text);
        return new Node(new Node.Place(file, 1, new Node.Place(file, 1, null, null, 0), key, 0), text);
    }
}
