package dev.warhost.server.loadtest;

import static dev.warhost.server.loadtest.LoadReport.rounded;

import dev.warhost.server.loadtest.LoadReport.Spread;
import dev.warhost.server.loadtest.ServerApi.Battle;
import dev.warhost.server.loadtest.ServerApi.Status;
import java.net.URI;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One load test: create battles, join them, warm up, measure, delete them. The calling thread pans the cameras, lets the
 * bots play and, once a second, takes a sample. Measuring stops early when a battle is found to have ended.
 */
public final class Loadtest {
    private static final Logger LOG = LoggerFactory.getLogger(Loadtest.class);
    private static final long SECOND_NS = 1_000_000_000;
    private static final int STEPS_PER_SECOND = 20;

    /** Each camera moves five times a second. */
    private static final int STEPS_PER_MOVE = 4;

    private final ServerApi api;
    private final Load load;
    private final Clock clock;
    private final Audience audience;
    private final List<Battle> battles = new CopyOnWriteArrayList<>();
    private int secondsPlayed;

    public Loadtest(URI url, String apiKey, Load load) {
        this(url, apiKey, load, Clock.SYSTEM);
    }

    Loadtest(URI url, String apiKey, Load load, Clock clock) {
        this.api = new ServerApi(url, apiKey);
        this.load = load;
        this.clock = clock;
        this.audience = new Audience(load, clock);
    }

    /** Tells {@code progress} how many seconds have passed, those of the warm-up included. */
    public LoadReport run(LongConsumer progress) throws LoadtestException, InterruptedException {
        // Ctrl-C must not leave a large battle running on the server.
        Thread onExit = new Thread(this::deleteBattles, "warhost-loadtest-cleanup");
        Runtime.getRuntime().addShutdownHook(onExit);
        try (audience) {
            byte[] request = ScenarioRequest.of(load.scenario());
            while (battles.size() < load.size().battles()) {
                battles.add(api.create(request, clock));
            }
            audience.join(battles);
            for (int second = 0; second < load.warmupSeconds(); second++) {
                playASecond(clock.nowNs(), progress);
            }
            return measure(progress);
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(onExit);
                deleteBattles();
            } catch (IllegalStateException exiting) {
                // The hook is already at work.
            }
        }
    }

    private LoadReport measure(LongConsumer progress) throws LoadtestException, InterruptedException {
        List<Pace> paces = new ArrayList<>();
        for (Battle battle : battles) {
            paces.add(new Pace(api, battle, clock));
        }
        List<URI> nodes = audience.owners.httpAddresses();
        String metricsBefore = api.metrics(nodes);
        audience.orderTimes.take();
        long startNs = clock.nowNs();
        long startBytes = audience.receivedBytes();
        double seconds = 0;
        long bytes = 0;
        DoubleSummaryStatistics unitsInView = new DoubleSummaryStatistics();
        for (int second = 0; second < load.seconds(); second++) {
            playASecond(startNs + second * SECOND_NS, progress);
            Pace pace = paces.get(second % paces.size()); // Asking them all would be a load of its own.
            if (!pace.sample()) {
                if (second == 0) {
                    throw nothingToMeasure(pace.status());
                }
                break;
            }
            seconds = (double) (clock.nowNs() - startNs) / SECOND_NS;
            bytes = audience.receivedBytes() - startBytes;
            unitsInView.accept(audience.meanUnitsInView());
        }
        String metricsAfter = api.metrics(nodes);
        LoadReport.Orders orders = audience.orderTimes.take();
        for (Pace pace : paces) {
            pace.sample();
        }
        Status last = paces.stream()
                .map(Pace::status)
                .filter(status -> !status.running())
                .findFirst()
                .orElse(paces.get(0).status());
        double tickRate = paces.stream()
                .filter(Pace::isKnown)
                .mapToDouble(Pace::ticksPerSecond)
                .min()
                .orElseThrow();
        return new LoadReport(
                battles.size(),
                load.size().clients(),
                rounded(seconds),
                rounded(tickRate),
                audience.tickRate(),
                spread("warhost_tick_seconds", metricsBefore, metricsAfter),
                spread("warhost_tick_lateness_seconds", metricsBefore, metricsAfter),
                rounded(bytes / seconds / load.size().clients()),
                rounded(unitsInView.getAverage()),
                load.clients().ordersPerSecond() == 0 ? null : orders,
                audience.outages.count(),
                audience.outages.causes(),
                last.state(),
                paces.stream().mapToInt(pace -> pace.status().units()).sum(),
                !last.running(),
                nodes);
    }

    private void playASecond(long startNs, LongConsumer progress) throws InterruptedException {
        // Each second is shifted within a step, or every order would reach the server at the same point of its tick.
        long stepNs = SECOND_NS / STEPS_PER_SECOND;
        long earlyNs = secondsPlayed * 7L % 10 * stepNs / 10;
        for (int step = 1; step <= STEPS_PER_SECOND; step++) {
            clock.sleepUntil(startNs + step * stepNs - (step < STEPS_PER_SECOND ? earlyNs : 0));
            audience.play();
            audience.pan(secondsPlayed + (double) step / STEPS_PER_SECOND, step % STEPS_PER_MOVE, STEPS_PER_MOVE);
        }
        progress.accept(++secondsPlayed);
    }

    private static Spread spread(String histogram, String before, String after) throws LoadtestException {
        return new Histogram(after, histogram).millisecondsSince(new Histogram(before, histogram));
    }

    private static LoadtestException nothingToMeasure(Status status) {
        return new LoadtestException(
                status.state().equals("waiting")
                        ? "the battle is waiting for its players; give --seats, and a client for every seat"
                        : "the battle " + status.state() + " at tick " + status.tick()
                                + ", before a second of it was measured; use a longer one, or a shorter --warmup");
    }

    /** A failure here must hide neither the figures nor the failure that cut the test short. */
    private void deleteBattles() {
        for (Battle battle : battles) {
            try {
                api.delete(battle);
            } catch (LoadtestException e) {
                LOG.warn("Battle {} was not deleted: {}", battle.id(), e.getMessage());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return;
            }
        }
    }
}
