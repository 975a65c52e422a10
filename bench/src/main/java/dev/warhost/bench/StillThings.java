package dev.warhost.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Measures what 10,000 still props, lamps and mud cells add to a tick, with replication to 100 clients.
 *
 * <p>The same battle runs with and without them, a second of each in turn on one thread, and the result is the median of
 * those pairs' ratios. JMH would run the two apart, and runs differ by more than the few percent in question.
 */
public final class StillThings {
    private static final int DEFAULT_SECONDS = 120;

    private StillThings() {}

    /** Arguments, all optional: the seconds of battle to measure, after as many to warm up; then names of loads. */
    public static void main(String[] args) {
        int seconds = args.length == 0 ? DEFAULT_SECONDS : Integer.parseInt(args[0]);
        if (seconds < 1) {
            throw new IllegalArgumentException("measure at least 1 second, not " + seconds);
        }
        List<Load> loads = args.length <= 1
                ? List.of(Load.values())
                : Stream.of(args)
                        .skip(1)
                        .map(name -> Load.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList();
        for (Load load : loads) {
            compare(load, seconds);
        }
    }

    private static void compare(Load load, int seconds) {
        WatchedBattle bare = new WatchedBattle(load.scenario(false), load.camerasPan());
        WatchedBattle furnished = new WatchedBattle(load.scenario(true), load.camerasPan());
        ratios(bare, furnished, seconds);
        bare.resetMeters();
        furnished.resetMeters();
        double[] ratios = ratios(bare, furnished, seconds);

        Arrays.sort(ratios);
        System.out.printf(
                Locale.ROOT,
                "%n%s: ratio %.3f, quartiles %.3f and %.3f%n%-26s %9s %9s%n",
                load.name().toLowerCase(Locale.ROOT),
                ratios[seconds / 2],
                ratios[seconds / 4],
                ratios[seconds * 3 / 4],
                "",
                "without",
                "with");
        Map<String, Double> with = furnished.readings();
        bare.readings()
                .forEach((name, without) ->
                        System.out.printf(Locale.ROOT, "%-26s %9.1f %9.1f%n", name, without, with.get(name)));
    }

    private static double[] ratios(WatchedBattle bare, WatchedBattle furnished, int seconds) {
        double[] ratios = new double[seconds];
        for (int second = 0; second < seconds; second++) {
            long without = bare.playSecond();
            ratios[second] = (double) furnished.playSecond() / without;
        }
        return ratios;
    }
}
