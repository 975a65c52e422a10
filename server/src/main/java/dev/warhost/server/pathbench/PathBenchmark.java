package dev.warhost.server.pathbench;

import dev.warhost.server.content.PathQueries.Query;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;

/** Asks for each route as a lone unit does, from one cell's centre to another's, and then checks it leg by leg. */
public final class PathBenchmark {
    private static final int SLOT = 0;
    private static final int SIDE = 0;

    /**
     * The totals. A ratio is our length over the published one, for solved rows where that is not 0. It can be below 1,
     * because published paths keep to eight directions.
     *
     * @param queries rows with two open ends
     * @param skipped rows that start or end in a wall
     * @param microsPerQuery planning alone, without building the graph or checking the result
     * @param workPerQuery in the units of the tick's path budget
     */
    public record Report(
            int queries,
            int solved,
            int skipped,
            double meanRatio,
            double worstRatio,
            double microsPerQuery,
            long workPerQuery) {}

    private final Terrain terrain;
    private final Navigator navigator;
    private final DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
    private int queries;
    private int solved;
    private int skipped;
    private long planningNs;

    public PathBenchmark(Terrain terrain) {
        this.terrain = terrain;
        navigator = new Navigator(terrain, 1, 1, false, Navigator.DEFAULT_BUDGET);
        navigator.add(SLOT, SIDE, 0);
    }

    public void solve(Query query) {
        if (!terrain.walkable(query.fromX(), query.fromY()) || !terrain.walkable(query.toX(), query.toY())) {
            skipped++;
            return;
        }
        queries++;
        long from = Point.of(Fixed.centre(query.fromX()), Fixed.centre(query.fromY()));
        long to = Point.of(Fixed.centre(query.toX()), Fixed.centre(query.toY()));
        plan(from, to);
        walk(from, to).ifPresent(length -> {
            solved++;
            if (query.length() > 0) {
                ratios.accept(length / query.length());
            }
        });
    }

    public Report report() {
        int divisor = Math.max(1, queries);
        return new Report(
                queries,
                solved,
                skipped,
                ratios.getAverage(),
                Math.max(0, ratios.getMax()),
                planningNs / 1e3 / divisor,
                navigator.workDone() / divisor);
    }

    private void plan(long from, long to) {
        long startNs = System.nanoTime();
        navigator.route(SLOT, Point.x(from), Point.y(from), Point.x(to), Point.y(to));
        while (navigator.status(SLOT) == Status.PENDING) {
            navigator.work();
        }
        planningNs += System.nanoTime() - startNs;
    }

    /** The route's length in cells, if it gets there and touches no wall. */
    private OptionalDouble walk(long from, long to) {
        long at = from;
        long length = 0;
        for (; navigator.status(SLOT) == Status.READY; navigator.advance(SLOT)) {
            long next = navigator.waypoint(SLOT, 0);
            if (!terrain.walkableLine(Point.x(at), Point.y(at), Point.x(next), Point.y(next))) {
                return OptionalDouble.empty();
            }
            length += Fixed.length(Point.x(next) - Point.x(at), Point.y(next) - Point.y(at));
            at = next;
        }
        return at == to ? OptionalDouble.of(Fixed.toCells(length)) : OptionalDouble.empty();
    }
}
