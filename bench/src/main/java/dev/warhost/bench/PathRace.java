package dev.warhost.bench;

import dev.warhost.server.content.MapFiles;
import dev.warhost.server.content.PathQueries;
import dev.warhost.server.content.PathQueries.Query;
import dev.warhost.server.pathbench.PathBenchmark;
import dev.warhost.sim.space.Terrain;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** The battle's pathfinder and gdx-ai's A* on the same rows. Each argument is a Moving AI map, with its .scen beside it. */
public final class PathRace {
    private static final int WARM_UP_STRIDE = 5;

    /** They take turns by so many rows, so that a noisy machine slows both and each still keeps its cache. */
    private static final int ROWS_A_TURN = 100;

    private PathRace() {}

    public static void main(String[] args) {
        System.out.println(
                "map                    rows  solved  gdx-ai, us   ratio  Warhost, us   ratio   times faster");
        for (String map : args) {
            race(Path.of(map));
        }
    }

    private static void race(Path map) {
        Terrain terrain = MapFiles.read(map);
        List<Query> rows = PathQueries.read(Path.of(map + ".scen"), terrain).stream()
                .filter(row -> terrain.walkable(row.fromX(), row.fromY()) && terrain.walkable(row.toX(), row.toY()))
                .toList();
        GdxAStar theirs = new GdxAStar(terrain);
        PathBenchmark warmUp = new PathBenchmark(terrain);
        for (int row = 0; row < rows.size(); row += WARM_UP_STRIDE) {
            theirs.solve(rows.get(row));
            warmUp.solve(rows.get(row));
        }

        PathBenchmark ours = new PathBenchmark(terrain); // A new one, which remembers no route of the warm-up.
        DoubleSummaryStatistics theirRatios = new DoubleSummaryStatistics();
        long theirNs = 0;
        for (int first = 0; first < rows.size(); first += ROWS_A_TURN) {
            List<Query> turn = rows.subList(first, Math.min(rows.size(), first + ROWS_A_TURN));
            long startNs = System.nanoTime();
            turn.forEach(row -> theirRatios.accept(row.length() == 0 ? 1 : theirs.solve(row) / row.length()));
            theirNs += System.nanoTime() - startNs;
            turn.forEach(ours::solve);
        }

        PathBenchmark.Report report = ours.report();
        double theirMicros = theirNs / 1e3 / rows.size();
        System.out.printf(
                Locale.ROOT,
                "%-20s %6d %7d %11.0f %7.3f %12.0f %7.3f %14.1f%n",
                map.getFileName(),
                rows.size(),
                report.solved(),
                theirMicros,
                theirRatios.getAverage(),
                report.microsPerQuery(),
                report.meanRatio(),
                theirMicros / report.microsPerQuery());
    }
}
