package dev.warhost.sim.units;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.state.Shuffle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Works out where placed units stand. */
public final class Deployment {
    /** Enough to break up rows and to part units that share a cell, and too little to touch the next cell. */
    private static final int JITTER = Fixed.CELL / 10;

    public record Spot(Placement origin, int originIndex, int x, int y) {}

    private Deployment() {}

    /** Sorted by place: neighbours on the map get neighbouring slots, which keeps the tick's loops in the cache. */
    public static List<Spot> spots(List<Placement> placements, Terrain terrain, Dice dice, int tick) {
        List<Spot> spots = new ArrayList<>();
        for (int index = 0; index < placements.size(); index++) {
            Placement placement = placements.get(index);
            if (placement.where() instanceof Placement.At at) {
                spots.add(new Spot(placement, index, at.x(), at.y()));
            } else if (placement.where() instanceof Placement.Area area) {
                spread(
                        placement,
                        index,
                        area,
                        terrain,
                        dice.bits(Dice.Purpose.PLACEMENT, tick, 0, spots.size()),
                        spots);
            }
        }
        spots.sort(Comparator.comparingInt((Spot spot) -> spot.y() >> SpatialHash.BUCKET_BITS)
                .thenComparingInt(Spot::x));
        return spots;
    }

    /** A place close to the centre of a cell. */
    public static long jittered(long centre, long luck) {
        return Point.of(Point.x(centre) + (int) luck % JITTER, Point.y(centre) + (int) (luck >> 32) % JITTER);
    }

    /** Takes the area's open cells in a random order, and shares cells only when all are taken. */
    private static void spread(
            Placement origin, int index, Placement.Area area, Terrain terrain, long key, List<Spot> spots) {
        int cells = area.width() * area.height();
        Shuffle order = new Shuffle(cells, key);
        int first = spots.size();
        for (int i = 0; i < cells && spots.size() - first < area.count(); i++) {
            int cell = order.at(i);
            int cellX = area.cellX() + cell % area.width();
            int cellY = area.cellY() + cell / area.width();
            if (terrain.walkable(cellX, cellY)) {
                spots.add(inCell(origin, index, cellX, cellY, Mix.mix(key, spots.size())));
            }
        }
        for (int i = first; spots.size() - first < area.count(); i++) {
            Spot shared = spots.get(i);
            spots.add(
                    inCell(origin, index, Fixed.cell(shared.x()), Fixed.cell(shared.y()), Mix.mix(key, spots.size())));
        }
    }

    private static Spot inCell(Placement origin, int index, int cellX, int cellY, long luck) {
        long place = jittered(Point.ofCell(cellX, cellY), luck);
        return new Spot(origin, index, Point.x(place), Point.y(place));
    }
}
