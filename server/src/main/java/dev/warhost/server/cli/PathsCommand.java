package dev.warhost.server.cli;

import dev.warhost.server.content.MapFiles;
import dev.warhost.server.content.PathQueries;
import dev.warhost.server.content.PathQueries.Query;
import dev.warhost.server.pathbench.PathBenchmark;
import dev.warhost.server.pathbench.PathBenchmark.Report;
import dev.warhost.sim.space.Terrain;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs the battle's pathfinder on a published benchmark. */
@Command(
        name = "paths",
        description = {
            "Solve a Moving AI scenario file with the battle's own pathfinder.",
            "A ratio is our length over the published one. Rows that start or end in a wall are skipped;"
                    + " if any other is not solved, the exit status is 1."
        },
        footer = {"%nExample:", "  warhost paths arena.map arena.map.scen --json"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class PathsCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "MAP", description = "A Moving AI or Tiled map.")
    private Path map;

    @Parameters(index = "1", paramLabel = "SCEN", description = "The .scen file with queries for that map.")
    private Path scen;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Terrain terrain = MapFiles.read(map);
        List<Query> queries = PathQueries.read(scen, terrain);
        PathBenchmark benchmark = new PathBenchmark(terrain);
        try (Progress progress = new Progress("Solving", queries.size())) {
            for (int i = 0; i < queries.size(); i++) {
                benchmark.solve(queries.get(i));
                progress.stepTo(i + 1L);
            }
        }
        Report report = benchmark.report();
        if (report.queries() == 0) {
            throw new CommandFailure("every row of " + scen + " starts or ends in a wall of " + map);
        }
        output.print(report, describe(report));
        if (report.solved() < report.queries()) {
            throw new CommandFailure("found no way for " + (report.queries() - report.solved()) + " of "
                    + report.queries() + " queries");
        }
    }

    private static String describe(Report report) {
        return String.format(
                Locale.ROOT,
                """
                Solved %,d of %,d queries, and skipped %,d with an end in a wall.
                  Length over published  mean %.3f, worst %.3f
                  For each query         %,.1f microseconds, %,d units of work
                """,
                report.solved(),
                report.queries(),
                report.skipped(),
                report.meanRatio(),
                report.worstRatio(),
                report.microsPerQuery(),
                report.workPerQuery());
    }
}
