package dev.warhost.server.cluster;

import dev.warhost.server.cluster.Message.Report;
import dev.warhost.server.hosting.Headroom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses nodes by what they last reported. Load shows in a report only seconds after it was given, so a burst would all go to
 * the idlest node; instead, nodes take turns, each as often as its share of the headroom. Any thread may call it.
 */
final class Placement {
    /** A node that has been silent for longer gets no work. */
    static final Duration FRESH = Duration.ofMillis(2500);

    /** How long work takes to show in a node's headroom. */
    static final Duration LAG = Duration.ofSeconds(5);

    /** Smaller differences in headroom are noise, and the number of battles decides. */
    private static final int STEP_PERCENT = 10;

    private record Heard(Report report, long atNs) {}

    private record Gift(String address, long atNs) {}

    private final LongSupplier clock;
    private final Map<String, Heard> byAddress = new TreeMap<>();
    private final Deque<Gift> recent = new ArrayDeque<>();

    Placement(LongSupplier clock) {
        this.clock = clock;
    }

    synchronized void hear(Report report) {
        byAddress.put(report.from().address(), new Heard(report, clock.getAsLong()));
    }

    /** Those that are heard from, and not leaving. */
    synchronized List<Peer> open() {
        return fresh().map(Report::from).toList();
    }

    /** The best first, and those without headroom last. The first is taken to get the work. */
    synchronized List<Peer> choose(Predicate<Peer> eligible) {
        long nowNs = clock.getAsLong();
        while (!recent.isEmpty() && nowNs - recent.getFirst().atNs() > LAG.toNanos()) {
            recent.removeFirst();
        }
        Map<String, Long> gifts = recent.stream().collect(Collectors.groupingBy(Gift::address, Collectors.counting()));
        List<Peer> ranked = fresh().filter(report -> eligible.test(report.from()))
                .sorted(Comparator.comparingDouble((Report report) -> burden(
                                report.headroom(),
                                gifts.getOrDefault(report.from().address(), 0L)))
                        .thenComparingInt(report -> report.headroom().battles()))
                .map(Report::from)
                .toList();
        ranked.stream().limit(1).forEach(first -> recent.add(new Gift(first.address(), nowNs)));
        return ranked;
    }

    private Stream<Report> fresh() {
        long nowNs = clock.getAsLong();
        byAddress.values().removeIf(heard -> nowNs - heard.atNs() > FRESH.toNanos());
        return byAddress.values().stream().map(Heard::report).filter(report -> !report.leaving());
    }

    /** A full node comes after any other, but even full ones take turns, as a dead node's lots must go somewhere. */
    private static double burden(Headroom headroom, long gifts) {
        double steps = headroom.percent() == 0 ? 1e-9 : Math.ceil(headroom.percent() / (double) STEP_PERCENT);
        return (1 + gifts) / steps;
    }
}
