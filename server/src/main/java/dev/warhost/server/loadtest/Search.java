package dev.warhost.server.loadtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the largest load that a server holds: doubles it until it fails, then halves the gap to within a tenth. */
public final class Search {
    private static final Logger LOG = LoggerFactory.getLogger(Search.class);

    public enum Dimension {
        CLIENTS,
        BATTLES;

        int of(Load.Size size) {
            return this == CLIENTS ? size.clientsEach() : size.battles();
        }

        Load.Size with(Load.Size size, int count) {
            return this == CLIENTS ? new Load.Size(size.battles(), count) : new Load.Size(count, size.clientsEach());
        }
    }

    public interface Tester {
        LoadReport test(Load load) throws LoadtestException, InterruptedException;
    }

    /** It has a report, or else the reason why the server did not take the load. */
    public record Trial(
            int count,
            boolean holds,
            @Nullable LoadReport report,
            @Nullable String failure) {
        String describe() {
            return String.format(Locale.ROOT, "  %6d  %s  %s\n", count, holds ? "holds" : "fails", detail());
        }

        private String detail() {
            return report == null
                    ? String.valueOf(failure)
                    : String.format(
                            Locale.ROOT,
                            "%.2f ticks a second, p99 work %.1f ms and lateness %.1f ms, %d disconnects",
                            report.tickRate(),
                            report.tickMs().p99(),
                            report.latenessMs().p99(),
                            report.disconnects());
        }
    }

    /**
     * What a search found.
     *
     * @param largest 0 if not even one holds
     * @param atLimit it is as much as a load test can make, so the server may hold more
     */
    public record Findings(String searched, int largest, boolean atLimit, List<Trial> trials) {
        public String describe() {
            return "The server holds " + (atLimit ? "at least " : "") + largest + " " + searched + "\n"
                    + trials.stream().map(Trial::describe).collect(Collectors.joining());
        }
    }

    private final Load start;
    private final Dimension dimension;
    private final Tester tester;
    private final List<Trial> trials = new ArrayList<>();

    public Search(Load start, Dimension dimension, Tester tester) {
        this.start = start;
        this.dimension = dimension;
        this.tester = tester;
    }

    public Findings run() throws LoadtestException, InterruptedException {
        int limit = Load.Size.MAX_CLIENTS / dimension.with(start.size(), 1).clients();
        int held = 0;
        int failed = limit + 1;
        int count = dimension.of(start.size());
        do {
            if (attempt(count)) {
                held = count;
            } else {
                failed = count;
            }
            count = failed > limit ? Math.min(limit, 2 * held) : (held + failed) / 2;
        } while (held < limit && (failed > limit || failed - held > Math.max(1, held / 10)));
        return new Findings(dimension.name().toLowerCase(Locale.ROOT), held, held == limit, List.copyOf(trials));
    }

    private boolean attempt(int count) throws LoadtestException, InterruptedException {
        Trial trial;
        try {
            LoadReport report = tester.test(start.resized(dimension.with(start.size(), count)));
            trial = new Trial(count, report.holds(), report, null);
        } catch (LoadtestException failure) {
            if (trials.isEmpty()) {
                throw failure; // More likely a wrong key or scenario than too much load.
            }
            trial = new Trial(count, false, null, failure.getMessage());
        }
        trials.add(trial);
        LOG.info("Tried {}", trial.describe().strip()); // A search takes minutes, and may be cut short.
        return trial.holds();
    }
}
