package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one entry of a list of {@code units}, in a scenario or in a command.
 *
 * @param blocked the cells on which a prop stands in the way
 */
record UnitReader(
        FigureReader figures,
        List<Kind> kinds,
        List<Team> teams,
        List<Seat> seats,
        Places places,
        BitSet blocked,
        boolean inTurns) {
    static final int MAX_DATA_BYTES = 512;

    /** With a deployment zone, the units must start in it, and need not say where. */
    Placement read(int team, Fields unit, @Nullable Zone deployment) {
        int kind = unit.required("kind").indexIn(kinds.stream().map(Kind::name).toList(), "kind");
        Figures own = figures.overlay(kinds.get(kind).figures(), unit);
        KindReader.requireHealthForEachMember(kinds.get(kind), own, unit.node());
        Placement.Where where = where(unit, deployment);
        return new Placement(
                team,
                kind,
                own,
                unit.integer("health", 1, own.maxHealth(), own.maxHealth()),
                where,
                unit.optional("owner").map(owner -> seat(team, owner)).orElse(Placement.ANY_SEAT),
                unit.optional("ref").map(ref -> ref(ref, where)).orElse(null),
                unit.optional("data").map(UnitReader::data).orElse(null));
    }

    /** Refuses an area that has no cell to stand on or, in turn play, fewer than it has units. */
    void requireRoom(Zone area, int units, Node source) {
        int needed = inTurns ? units : 1;
        int room = places.count(area, cell -> places.ground(cell).walkable() && !blocked.get(cell), needed);
        if (room == 0) {
            throw source.error("has no walkable cell");
        }
        if (room < needed) {
            throw source.error("turn play has one unit a cell, but " + Wording.count(units) + " units get "
                    + Wording.count(room) + " walkable cells");
        }
    }

    private Placement.Where where(Fields unit, @Nullable Zone deployment) {
        int count = unit.integer("count", 1, Scenario.MAX_UNITS, 1);
        if (deployment != null && !unit.has("at") && !unit.has("area")) {
            return spread(places.charged(deployment, unit.node()), count, unit.node());
        }
        if (unit.has("at") == unit.has("area")) {
            throw unit.node().error("give either at: [x, y] or area: [x, y, width, height]");
        }
        if (unit.has("at") && count > 1) {
            throw unit.required("count").error("\"at\" places one unit; give several an area");
        }
        Node node = unit.required(unit.has("at") ? "at" : "area");
        Placement.Where where = unit.has("at") ? at(node) : spread(places.area(node), count, node);
        if (deployment != null && !isWithin(where, deployment)) {
            throw node.error("is not within the team's deployment zone, " + Wording.quote(deployment.name()));
        }
        return where;
    }

    private Placement.Where at(Node node) {
        long point = places.point(node);
        int cell = places.cellOf(point);
        if (!places.ground(cell).walkable()) {
            throw node.error(places.describe(cell) + " is "
                    + Wording.quote(places.ground(cell).name()) + ", which is not walkable");
        }
        if (blocked.get(cell)) {
            throw node.error("a prop blocks " + places.describe(cell));
        }
        return new Placement.At(Point.x(point), Point.y(point));
    }

    private Placement.Where spread(Zone area, int count, Node source) {
        requireRoom(area, count, source);
        return new Placement.Area(area.cellX(), area.cellY(), area.width(), area.height(), count);
    }

    private static boolean isWithin(Placement.Where where, Zone zone) {
        if (where instanceof Placement.Area area) {
            return zone.contains(Fixed.centre(area.cellX()), Fixed.centre(area.cellY()))
                    && zone.contains(
                            Fixed.centre(area.cellX() + area.width() - 1),
                            Fixed.centre(area.cellY() + area.height() - 1));
        }
        return where instanceof Placement.At at && zone.contains(at.x(), at.y());
    }

    /** The index among all seats of one that belongs to {@code team}. */
    private int seat(int team, Node id) {
        List<String> own =
                seats.stream().filter(seat -> seat.team() == team).map(Seat::id).toList();
        String what = "seat of team " + Wording.quote(teams.get(team).name()) + ":";
        return seats.indexOf(new Seat(own.get(id.indexIn(own, what)), team));
    }

    private static String ref(Node ref, Placement.Where where) {
        if (where.count() > 1) {
            throw ref.error("a ref names a single unit, but this places " + where.count());
        }
        return ref.name();
    }

    private static String data(Node data) {
        String json = data.toJson();
        int bytes = json.getBytes(UTF_8).length;
        if (bytes > MAX_DATA_BYTES) {
            throw data.error("takes " + Wording.count(bytes) + " bytes as JSON; the limit is " + MAX_DATA_BYTES);
        }
        return json;
    }
}
