package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;

/**
 * The ground for units of one size, as one side knows it. Its parts work in the coordinates of the {@link Footprint}'s
 * shrunken map, which for a unit of one cell is the map itself. A <em>place</em> is a point in those.
 */
final class Layer {
    /** How many cells a unit that is wedged where it does not fit may squeeze along to get out. */
    static final int MAX_SQUEEZE = 8;

    final int number;
    final Footprint footprint;
    final Patches patches;
    final Chart chart;
    final Regions regions;
    final Lines lines;
    final Closings closings;

    /** The same side's chart for units of one cell. */
    private final Chart cells;

    private final Rooms rooms;
    private final Shores shores;
    /** The closed patches again, but with a bit for each room, of which there are far fewer. */
    private final SlotSet closedRooms;

    /** For units of one cell, the two charts are the same. */
    Layer(int number, Footprint footprint, Rooms rooms, Chart chart, Chart cells, Work work) {
        this.number = number;
        this.footprint = footprint;
        this.chart = chart;
        this.cells = cells;
        this.rooms = rooms;
        patches = rooms.patches();
        closedRooms = new SlotSet(rooms.count());
        for (int room = 0; room < rooms.count(); room++) {
            closedRooms.set(room, chart.isClosed(rooms.firstPatch(room)));
        }
        regions = new Regions(rooms, chart, work);
        shores = new Shores(patches, regions, work);
        lines = new Lines(chart);
        closings = new Closings(patches.terrain());
    }

    /** Returns whether that joined or split regions. */
    boolean setOpen(int patch, boolean open) {
        chart.setOpen(patch, open);
        closedRooms.set(rooms.of(patch), !open);
        shores.forget();
        if (open) {
            return regions.open(patch);
        }
        closings.add(patches.left(patch), patches.top(patch));
        return regions.close(patch);
    }

    /** Whether there is a way between two places. Either may be {@link Point#NONE}. */
    boolean connected(long from, long to) {
        if (patches.featureless()) {
            return chart.walkable(from) && chart.walkable(to);
        }
        int region = regions.of(chart.at(from));
        return region != Regions.NONE && region == regions.of(chart.at(to));
    }

    /** The point of the map nearest to another that a unit can reach from a place. */
    long nearestReachable(long place, long point) {
        return footprint.toMap(shores.nearest(regions.of(chart.at(place)), footprint.fromMap(point)));
    }

    /** The nearest place from which a unit covers a point's cell, or {@link Point#NONE}. */
    long placeAt(long point) {
        long exact = footprint.fromMap(point);
        if (chart.walkable(exact)) {
            return exact;
        }
        int cellX = Fixed.cell(Point.x(point));
        int cellY = Fixed.cell(Point.y(point));
        long nearest = Point.NONE;
        int least = Integer.MAX_VALUE;
        for (int y = cellY - footprint.span() + 1; y <= cellY; y++) {
            for (int x = cellX - footprint.span() + 1; x <= cellX; x++) {
                long place = Geometry.pullInside(exact, x, y, x + 1, y + 1);
                if (chart.walkable(x, y) && Point.distance(exact, place) < least) {
                    least = Point.distance(exact, place);
                    nearest = place;
                }
            }
        }
        return nearest;
    }

    /** The place from which a unit at a point sets out, or {@link Point#NONE} if it is stuck. */
    long startAt(long point) {
        long place = placeAt(point);
        return place != Point.NONE ? place : placeAt(wayOut(point));
    }

    /** The nearest cell's centre, along a row or a column, that has a place. Or else {@link Point#NONE}. */
    long wayOut(long point) {
        int cellX = Fixed.cell(Point.x(point));
        int cellY = Fixed.cell(Point.y(point));
        long nearest = Point.NONE;
        int limit = cells.patches().under(cellX, cellY) == Patches.NONE ? 0 : MAX_SQUEEZE;
        for (int direction = 0; direction < 4; direction++) {
            int sign = direction % 2 == 0 ? 1 : -1;
            for (int steps = 1; steps <= limit; steps++) {
                int x = direction < 2 ? cellX + sign * steps : cellX;
                int y = direction < 2 ? cellY : cellY + sign * steps;
                if (!cells.walkable(x, y)) {
                    break;
                }
                if (placeAt(Point.ofCell(x, y)) != Point.NONE) {
                    nearest = Point.ofCell(x, y);
                    limit = steps - 1;
                }
            }
        }
        return nearest;
    }

    void traverse(StateSink sink) {
        closedRooms.traverse("closedRooms", sink);
        for (int room = 0; sink.isLoading() && room < rooms.count(); room++) {
            if (closedRooms.has(room) != chart.isClosed(rooms.firstPatch(room))) {
                setOpen(rooms.firstPatch(room), !closedRooms.has(room));
            }
        }
        closings.traverse(sink);
    }
}
