package dev.warhost.server.content;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import java.util.BitSet;
import java.util.List;

/** Reads the body of {@code POST /api/battles/ID/commands}. A mistake is a {@link ContentException}. Any thread may call it. */
public final class CommandReader {
    public static final int MAX_BYTES = 1 << 20;

    /** A spawn is made within one tick, and its answer lists every id. */
    static final int MAX_SPAWNED_UNITS = 1000;

    private static final String DEFAULT_REASON = "decided";

    private static final int USUAL_DURATION = 0;

    private enum Type {
        SPAWN,
        STATUS,
        DOOR,
        ADD_SEAT,
        END
    }

    private record SpawnKeys(String type, String team, List<Object> units) {}

    private record StatusKeys(String type, String status, int unit, String ref, String duration) {}

    private record DoorKeys(String type, List<Double> at, String action) {}

    private record AddSeatKeys(String type, String seat, String team) {}

    private record EndKeys(String type, List<String> winners, String reason) {}

    private final Scenario scenario;

    public CommandReader(Scenario scenario) {
        this.scenario = scenario;
    }

    /** The seats are those that the battle has now, among which a spawned unit's owner is looked for. */
    public BackendCommand read(byte[] json, List<Seat> seats) {
        Node root = Document.parse(TextFile.decode("request", json), false);
        Node type = new Fields(root, root.named(Integer.MAX_VALUE)).required("type");
        return switch (type.choice(Type.class, "command")) {
            case SPAWN -> spawn(root.fields(SpawnKeys.class), seats);
            case STATUS -> afflict(root.fields(StatusKeys.class));
            case DOOR -> door(root.fields(DoorKeys.class));
            case ADD_SEAT -> addSeat(root.fields(AddSeatKeys.class));
            case END -> end(root.fields(EndKeys.class));
        };
    }

    /** Places are checked against the ground alone, because props fall and units move. */
    private BackendCommand spawn(Fields command, List<Seat> seats) {
        Armies armies = new Armies(new UnitReader(
                new FigureReader(Timing.of(scenario)),
                scenario.kinds(),
                scenario.teams(),
                seats,
                new Places(scenario.terrain(), scenario.script().zones()),
                new BitSet(),
                scenario.turns() != null));
        Node units = command.required("units");
        armies.add(team(command.required("team")), command, null);
        if (armies.units() < 1 || armies.units() > MAX_SPAWNED_UNITS) {
            throw units.error("a spawn places from 1 to " + Wording.count(MAX_SPAWNED_UNITS) + " units, not "
                    + Wording.count(armies.units()));
        }
        return new BackendCommand.Spawn(List.copyOf(armies.placements()));
    }

    private BackendCommand afflict(Fields command) {
        if (command.has("unit") == command.has("ref")) {
            throw command.node().error("give either \"unit\", which is an id, or \"ref\"");
        }
        List<String> names = scenario.statuses().stream().map(Status::name).toList();
        int status = command.required("status").indexIn(names, "status");
        return new BackendCommand.Afflict(
                command.integer("unit", 1, Integer.MAX_VALUE, 0),
                command.optional("ref").map(Node::name).orElse(null),
                status,
                command.optional("duration").map(Timing.of(scenario)::ticks).orElse(USUAL_DURATION));
    }

    private BackendCommand door(Fields command) {
        long at = new Places(scenario.terrain(), scenario.script().zones()).point(command.required("at"));
        return new BackendCommand.Door(
                Fixed.cell(Point.x(at)),
                Fixed.cell(Point.y(at)),
                command.required("action").choice(Swing.class, "action"));
    }

    private BackendCommand addSeat(Fields command) {
        return new BackendCommand.AddSeat(new Seat(command.required("seat").name(), team(command.required("team"))));
    }

    private BackendCommand end(Fields command) {
        return new BackendCommand.End(
                command.required("winners").items(Scenario.MAX_TEAMS).stream()
                        .map(this::team)
                        .distinct()
                        .sorted()
                        .toList(),
                command.optional("reason").map(Node::name).orElse(DEFAULT_REASON));
    }

    private int team(Node name) {
        return name.indexIn(scenario.teams().stream().map(Team::name).toList(), "team");
    }
}
