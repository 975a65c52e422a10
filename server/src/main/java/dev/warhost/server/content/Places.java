package dev.warhost.server.content;

import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.function.IntPredicate;

/** Reads points and areas on one map. */
final class Places {
    /** Placing looks at every cell of every area. */
    static final int MAX_AREA_CELLS = 8 * Terrain.MAX_CELLS;

    private final Terrain terrain;
    private final List<Zone> zones;
    private int areaCells;

    Places(Terrain terrain, List<Zone> zones) {
        this.terrain = terrain;
        this.zones = zones;
    }

    static Places withZones(Terrain terrain, Section zones) {
        return new Places(terrain, zones.read((name, node) -> rectangle(name, node, terrain)));
    }

    Terrain terrain() {
        return terrain;
    }

    List<Zone> zones() {
        return zones;
    }

    long point(Node node) {
        List<Node> parts = node.tuple("x", "y");
        return Point.of(coordinate(parts.get(0), terrain.width()), coordinate(parts.get(1), terrain.height()));
    }

    /** A rectangle, or the name of a zone. */
    Zone area(Node node) {
        Zone area = node.isText()
                ? zones.get(node.indexIn(zones.stream().map(Zone::name).toList(), "zone"))
                : rectangle("", node, terrain);
        return charged(area, node);
    }

    /** Counts an area towards the limit. */
    Zone charged(Zone area, Node source) {
        areaCells += area.width() * area.height();
        if (areaCells > MAX_AREA_CELLS) {
            throw source.error(
                    "the areas add up to more than the limit of " + Wording.count(MAX_AREA_CELLS) + " cells");
        }
        return area;
    }

    /** A cell's number, counting row by row. */
    int cellOf(long point) {
        return Fixed.cell(Point.y(point)) * terrain.width() + Fixed.cell(Point.x(point));
    }

    /** The number of an area's nth cell. */
    int cellOf(Zone area, int nth) {
        return (area.cellY() + nth / area.width()) * terrain.width() + area.cellX() + nth % area.width();
    }

    int column(int cell) {
        return cell % terrain.width();
    }

    int row(int cell) {
        return cell / terrain.width();
    }

    Ground ground(int cell) {
        return terrain.grounds().get(terrain.groundAt(column(cell), row(cell)));
    }

    String describe(int cell) {
        return "cell (" + column(cell) + ", " + row(cell) + ")";
    }

    /** How many of an area's cells pass a test, counting no further than {@code enough}. */
    int count(Zone area, IntPredicate test, int enough) {
        int found = 0;
        for (int nth = 0; nth < area.width() * area.height() && found < enough; nth++) {
            found += test.test(cellOf(area, nth)) ? 1 : 0;
        }
        return found;
    }

    private static int coordinate(Node node, int side) {
        double cells = node.number(0, side);
        if (cells >= side) {
            throw node.error(side + " is just off the map; the centre of the last cell is " + (side - 0.5));
        }
        // Rounding must not carry 3.999999 into the next cell, which may be a wall.
        return Math.min(Fixed.fromCells(cells), ((int) cells + 1) * Fixed.CELL - 1);
    }

    private static Zone rectangle(String name, Node node, Terrain terrain) {
        List<Node> parts = node.tuple("x", "y", "width", "height");
        Zone area = new Zone(
                name,
                parts.get(0).integer(0, terrain.width() - 1),
                parts.get(1).integer(0, terrain.height() - 1),
                parts.get(2).integer(1, Terrain.MAX_SIDE),
                parts.get(3).integer(1, Terrain.MAX_SIDE));
        if (!terrain.contains(area.cellX() + area.width() - 1, area.cellY() + area.height() - 1)) {
            throw node.error("reaches beyond the " + terrain.width() + " x " + terrain.height()
                    + " map; an area is [x, y, width, height]");
        }
        return area;
    }
}
