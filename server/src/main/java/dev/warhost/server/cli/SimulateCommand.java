package dev.warhost.server.cli;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.PooledCrew;
import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Recorder;
import dev.warhost.server.recording.RecorderSettings;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.victory.Outcome;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "simulate",
        header = "Run a battle with no network, as fast as it can go.",
        description =
                "Nobody gives orders, so only brains fight, and no turn waits for a player. Stops early if the battle ends. The same scenario, seed and ticks give the same hash.",
        footer = "%nExample: warhost simulate skirmish --ticks 1200 --seed 7")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class SimulateCommand implements Runnable {
    private static final double NS_PER_MS = 1e6;
    private static final String BATTLE_ID = "simulated";

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SCENARIO", description = "A scenario file, or the name of a bundled one.")
    private String scenarioName;

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "How many ticks to run.")
    private int ticks;

    @Option(names = "--seed", paramLabel = "S", description = "Takes the place of the scenario's seed.")
    private @Nullable Long seed;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a recording, in place of an earlier one.")
    private @Nullable Path recording;

    @Mixin
    private RecordingOptions recordingOptions;

    @Mixin
    private PluginsOption plugins;

    @Mixin
    private Output output;

    /** Winners and reason are null while the battle goes on. A draw has no winners. A phase's time is its mean for a tick. */
    record Report(
            int ticks,
            String seed,
            String hash,
            @Nullable List<String> winners,
            @Nullable String reason,
            int units,
            TickMs tickMs,
            Map<String, Double> phaseMs,
            Map<String, Long> counters) {}

    record TickMs(double p50, double p99, double max) {}

    @Override
    public void run() {
        if (ticks < 1) {
            throw new ParameterException(spec.commandLine(), "--ticks must be at least 1");
        }
        RecorderSettings settings = recordingOptions.settings();
        BattlePlan read = new Library(null, plugins.load()).open(scenarioName);
        BattlePlan plan = seed == null ? read : read.withSeed(seed);
        Battle battle = new Battle(plan.scenario(), PooledCrew.ALL_CORES);
        Timings timings = new Timings();
        if (recording == null) {
            play(battle, timings, () -> {});
        } else {
            try (RecordingFile file = new RecordingFile(recording, BATTLE_ID, plan)) {
                playRecorded(battle, timings, settings, file);
            }
        }
        Outcome outcome = battle.outcome();
        Report report = new Report(
                battle.tick(),
                Long.toString(battle.scenario().seed()),
                HexFormat.of().toHexDigits(battle.hash()),
                winners(battle),
                outcome == null ? null : outcome.reason(),
                battle.units().count(),
                timings.tickMs(),
                timings.phaseMs(),
                counters(battle));
        output.print(report, forPeople(report));
    }

    private void play(Battle battle, Timings timings, Runnable afterTick) {
        try (Progress progress = new Progress("Simulating", ticks)) {
            while (battle.tick() < ticks && battle.outcome() == null) {
                timings.step(battle);
                afterTick.run();
                progress.stepTo(battle.tick());
            }
        }
    }

    private void playRecorded(Battle battle, Timings timings, RecorderSettings settings, RecordingFile file) {
        Recorder recorder = new Recorder(BATTLE_ID, battle, settings, file::append);
        file.append(new Entry.Command(1, new Input.Autoplay()));
        play(battle, timings, () -> recorder.afterTick(battle.tick() == 1));
        Outcome outcome = battle.outcome();
        if (outcome == null) {
            recorder.pause();
        } else {
            recorder.finish(requireNonNull(winners(battle)), outcome.reason());
        }
    }

    private static @Nullable List<String> winners(Battle battle) {
        Outcome outcome = battle.outcome();
        return outcome == null
                ? null
                : outcome.winners().stream()
                        .map(team -> battle.scenario().teams().get(team).name())
                        .toList();
    }

    private static Map<String, Long> counters(Battle battle) {
        Counters counters = battle.counters();
        Map<String, Long> named = new LinkedHashMap<>();
        named.put("awake", (long) battle.units().countAwake());
        named.put("dormant", (long) battle.units().sleepers.count());
        named.put("wakeChecks", counters.wakeChecks);
        named.put("maxWakeChecksPerTick", counters.maxWakeChecksPerTick);
        named.put("areaSurveys", counters.areaSurveys);
        named.put("wakes", counters.wakes);
        named.put("sleeps", counters.sleeps);
        named.put("spawns", counters.spawns);
        named.put("deferredSpawns", counters.deferredSpawns);
        named.put("thinks", counters.thinks);
        named.put("maxThinksPerTick", counters.maxThinksPerTick);
        named.put("targetSearches", counters.targetSearches);
        named.put("distanceChecks", counters.distanceChecks);
        named.put("separationChecks", counters.separationChecks);
        named.put("detours", counters.detours);
        named.put("deferredDetours", counters.deferredDetours);
        named.put("crowdWaits", counters.crowdWaits);
        named.put("crowdPushes", counters.crowdPushes);
        named.put("crowdSwaps", counters.crowdSwaps);
        named.put("crowdReroutes", counters.crowdReroutes);
        named.put("blockedWalks", counters.blockedWalks);
        named.put("placeTrades", counters.placeTrades);
        named.put("unplacedUnits", counters.unplacedUnits);
        named.put("unitSteps", counters.unitSteps);
        Navigator navigator = battle.navigator();
        if (navigator != null) {
            named.put("pathSearches", navigator.searches());
            named.put("pathFields", navigator.fields());
            named.put("pathWork", navigator.workDone());
            named.put("maxPathWorkPerTick", navigator.mostWorkInATick());
            named.put("pathBudgetPerTick", (long) navigator.budgetPerTick());
            named.put("pathUpkeep", navigator.upkeep());
            named.put("pathBacklogTicks", navigator.ticksOverBudget());
        }
        named.put("fogRefreshes", counters.fogRefreshes);
        named.put("shadowCasts", counters.shadowCasts);
        named.put("abilityUses", counters.abilityUses);
        named.put("deaths", counters.deaths);
        named.put("timersFired", counters.timersFired);
        named.put("triggersFired", counters.triggersFired);
        named.put("auraChecks", counters.auraChecks);
        named.put("cellSpreads", counters.cellSpreads);
        named.put("firesDoused", counters.firesDoused);
        named.put("raindrops", counters.raindrops);
        named.put("propsDestroyed", counters.propsDestroyed);
        named.put("doorSwings", counters.doorSwings);
        named.put("lightCasts", counters.lightCasts);
        named.put("lightAreasRebuilt", counters.lightAreasRebuilt);
        named.put("lightsBaked", counters.lightsBaked);
        named.put("lightsOn", (long) battle.fog().lightsOn());
        named.put("lights", (long) battle.fog().lightsTotal());
        named.put("cellEffects", (long) battle.field().cells().count());
        named.put("burningCells", (long) battle.field().cells().burning());
        named.put("puddles", (long) battle.field().cells().puddles());
        named.put("extensionCalls", counters.extensionCalls);
        named.put("refusedIntents", counters.refusedIntents);
        named.put("droppedEvents", counters.droppedEvents);
        named.put("droppedReactions", counters.droppedReactions);
        named.put("droppedStatuses", counters.droppedStatuses);
        named.put("droppedSummons", counters.droppedSummons);
        named.put("droppedCellEffects", counters.droppedCellEffects);

        return named;
    }

    private static String forPeople(Report report) {
        List<String> winners = report.winners();
        String result =
                winners == null ? "still going" : winners.isEmpty() ? "a draw" : "won by " + String.join(", ", winners);
        TickMs tick = report.tickMs();
        StringBuilder text = new StringBuilder();
        text.append(String.format(
                Locale.ROOT, "After %,d ticks: %s, with %,d units alive.%n", report.ticks(), result, report.units()));
        text.append(String.format("Seed %s, hash %s%n%n", report.seed(), report.hash()));
        text.append(String.format(
                Locale.ROOT,
                "A tick, in ms: p50 %.3f, p99 %.3f, max %.3f. The mean of each phase:%n",
                tick.p50(),
                tick.p99(),
                tick.max()));
        report.phaseMs().forEach((phase, ms) -> text.append(String.format(Locale.ROOT, "  %-22s%,14.3f%n", phase, ms)));
        text.append(String.format("%nCounters:%n"));
        report.counters()
                .forEach((name, count) -> text.append(String.format(Locale.ROOT, "  %-22s%,14d%n", name, count)));
        return text.toString();
    }

    private static final class Timings implements Phase.Listener {
        private final Histogram tickNs = new Histogram(3);
        private final long[] phaseNs = new long[Phase.values().length];
        private long lapNs;

        void step(Battle battle) {
            long startNs = System.nanoTime();
            lapNs = startNs;
            battle.step(battle.tick() == 0 ? Commands::autoplay : Commands.Source.NONE, this);
            tickNs.recordValue(lapNs - startNs);
        }

        @Override
        public void finished(Phase phase) {
            long nowNs = System.nanoTime();
            phaseNs[phase.ordinal()] += nowNs - lapNs;
            lapNs = nowNs;
        }

        TickMs tickMs() {
            return new TickMs(
                    ms(tickNs.getValueAtPercentile(50)), ms(tickNs.getValueAtPercentile(99)), ms(tickNs.getMaxValue()));
        }

        Map<String, Double> phaseMs() {
            Map<String, Double> means = new LinkedHashMap<>();
            for (Phase phase : Phase.values()) {
                means.put(phase.name().toLowerCase(Locale.ROOT), ms(phaseNs[phase.ordinal()] / tickNs.getTotalCount()));
            }
            return means;
        }

        private static double ms(long ns) {
            return ns / NS_PER_MS;
        }
    }
}
