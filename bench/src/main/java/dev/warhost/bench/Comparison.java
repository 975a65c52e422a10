package dev.warhost.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Runs a battle with and without something, a second of each in turn on one thread, and prints the ratio of their times.
 * JMH would run the two apart, and runs differ by more than the few percent in question.
 */
final class Comparison {
    private static final int DEFAULT_SECONDS = 120;

    private final WatchedBattle without;
    private final WatchedBattle with;
    private final long[] withoutNs;
    private final long[] withNs;

    private Comparison(WatchedBattle without, WatchedBattle with, int seconds) {
        this.without = without;
        this.with = with;
        withoutNs = new long[seconds];
        withNs = new long[seconds];
    }

    /** Arguments, all optional: the seconds of battle to measure, after as many to warm up; then names of loads. */
    static <L extends Enum<L>> void run(String[] args, Class<L> loads, BiFunction<L, Boolean, WatchedBattle> battles) {
        int seconds = args.length == 0 ? DEFAULT_SECONDS : Integer.parseInt(args[0]);
        if (seconds < 1) {
            throw new IllegalArgumentException("measure at least 1 second, not " + seconds);
        }
        for (L load : named(loads, Stream.of(args).skip(1).toList())) {
            Comparison comparison = new Comparison(battles.apply(load, false), battles.apply(load, true), seconds);
            comparison.play();
            comparison.without.resetMeters();
            comparison.with.resetMeters();
            comparison.play();
            comparison.print(load.name().toLowerCase(Locale.ROOT));
        }
    }

    /** All of them if there is no name. */
    static <L extends Enum<L>> List<L> named(Class<L> loads, List<String> names) {
        return names.isEmpty()
                ? List.of(loads.getEnumConstants())
                : names.stream()
                        .map(name -> Enum.valueOf(loads, name.toUpperCase(Locale.ROOT)))
                        .toList();
    }

    private void play() {
        for (int second = 0; second < withNs.length; second++) {
            withoutNs[second] = without.playSecond();
            withNs[second] = with.playSecond();
        }
    }

    /** The median resists a noisy machine, and the ratio of the totals shows work that comes only now and then. */
    private void print(String load) {
        int seconds = withNs.length;
        double[] ratios = IntStream.range(0, seconds)
                .mapToDouble(second -> (double) withNs[second] / withoutNs[second])
                .toArray();
        Arrays.sort(ratios);
        System.out.printf(
                Locale.ROOT,
                "%n%s: ratio %.3f, quartiles %.3f and %.3f, of the totals %.3f%n%-26s %9s %9s%n",
                load,
                ratios[seconds / 2],
                ratios[seconds / 4],
                ratios[seconds * 3 / 4],
                (double) LongStream.of(withNs).sum() / LongStream.of(withoutNs).sum(),
                "",
                "without",
                "with");
        Map<String, Double> readings = with.readings();
        without.readings()
                .forEach((name, reading) ->
                        System.out.printf(Locale.ROOT, "%-26s %9.1f %9.1f%n", name, reading, readings.get(name)));
    }
}
