package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The plain answers. Costs are in cells of open ground. */
final class GridOracle {
    private record Visit(int cell, double cost) {}

    private GridOracle() {}

    /** Dijkstra's algorithm over eight neighbours, cutting no corner: each cell's cost to the nearest goal. */
    static double[] costsTo(Terrain terrain, int... goals) {
        int width = terrain.width();
        double[] costs = new double[width * terrain.height()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        Arrays.stream(goals).forEach(goal -> queue.add(new Visit(goal, 0)));
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            if (visit.cost() >= costs[visit.cell()]) {
                continue;
            }
            costs[visit.cell()] = visit.cost();
            int x = visit.cell() % width;
            int y = visit.cell() / width;
            for (int toY = y - 1; toY <= y + 1; toY++) {
                for (int toX = x - 1; toX <= x + 1; toX++) {
                    if (terrain.walkable(toX, toY)
                            && terrain.walkable(toX, y)
                            && terrain.walkable(x, toY)
                            && Double.isInfinite(costs[toY * width + toX])) {
                        double ground = (terrain.costPercent(x, y) + terrain.costPercent(toX, toY)) / 200.0;
                        queue.add(new Visit(toY * width + toX, visit.cost() + ground * Math.hypot(toX - x, toY - y)));
                    }
                }
            }
        }
        return costs;
    }

    /** Open wherever a square of open cells has its top left one. */
    static Terrain roomFor(int span, Terrain terrain) {
        Terrain room = Terrain.open(terrain.width(), terrain.height());
        for (int cell = 0; cell < terrain.width() * terrain.height(); cell++) {
            int x = cell % terrain.width();
            int y = cell / terrain.width();
            boolean fits = IntStream.range(0, span * span).allMatch(i -> terrain.walkable(x + i % span, y + i / span));
            room.obstruct(x, y, !fits, false);
        }
        return room;
    }

    /** Whether a disc stays off the walls all along a trail. Routes may take a unit a fifth of a cell too near. */
    static boolean keepsClear(Terrain terrain, List<? extends Long> trail, double radius) {
        for (int i = 1; i < trail.size(); i++) {
            long from = trail.get(i - 1);
            int length = Point.distance(from, trail.get(i));
            for (int walked = 0; walked < length; walked += Fixed.CELL / 4) {
                if (touchesWall(terrain, Geometry.towards(from, trail.get(i), walked), radius - 0.21)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean touchesWall(Terrain terrain, long point, double radius) {
        double x = Fixed.toCells(Point.x(point));
        double y = Fixed.toCells(Point.y(point));
        for (int cellY = (int) Math.floor(y - radius); cellY <= y + radius; cellY++) {
            for (int cellX = (int) Math.floor(x - radius); cellX <= x + radius; cellX++) {
                double gapX = Math.max(0, Math.abs(x - cellX - 0.5) - 0.5);
                double gapY = Math.max(0, Math.abs(y - cellY - 0.5) - 0.5);
                if (!terrain.walkable(cellX, cellY) && Math.hypot(gapX, gapY) < radius) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Samples the ground along each leg. */
    static double costOf(Terrain terrain, List<Long> trail) {
        double cost = 0;
        for (int i = 1; i < trail.size(); i++) {
            long from = trail.get(i - 1);
            double dx = Point.x(trail.get(i)) - Point.x(from);
            double dy = Point.y(trail.get(i)) - Point.y(from);
            double length = Math.hypot(dx, dy) / Fixed.CELL;
            int samples = 1 + (int) (length * 8);
            for (int sample = 0; sample < samples; sample++) {
                double part = (sample + 0.5) / samples;
                int x = Fixed.cell(Point.x(from) + (int) (dx * part));
                int y = Fixed.cell(Point.y(from) + (int) (dy * part));
                cost += length / samples * terrain.costPercent(x, y) / 100;
            }
        }
        return cost;
    }
}
