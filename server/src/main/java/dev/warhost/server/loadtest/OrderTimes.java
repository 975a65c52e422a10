package dev.warhost.server.loadtest;

import dev.warhost.server.loadtest.LoadReport.Orders;
import dev.warhost.server.loadtest.LoadReport.Spread;
import java.util.ArrayList;
import java.util.List;

/** What became of the bots' orders. Any thread may call it. */
final class OrderTimes {
    private final List<Long> answersNs = new ArrayList<>();
    private final List<Long> effectsNs = new ArrayList<>();
    private int refused;
    private int unseen;

    synchronized void addAnswer(long ns, boolean ok) {
        answersNs.add(ns);
        refused += ok ? 0 : 1;
    }

    synchronized void addEffect(long ns) {
        effectsNs.add(ns);
    }

    synchronized void countUnseen() {
        unseen++;
    }

    /** Covers the time since the last call. */
    synchronized Orders take() {
        Orders orders =
                new Orders(answersNs.size(), refused, effectsNs.size(), unseen, spread(answersNs), spread(effectsNs));
        answersNs.clear();
        effectsNs.clear();
        refused = 0;
        unseen = 0;
        return orders;
    }

    private static Spread spread(List<Long> timesNs) {
        List<Long> sorted = timesNs.stream().sorted().toList();
        return new Spread(percentileMs(sorted, 50), percentileMs(sorted, 99), percentileMs(sorted, 100));
    }

    private static double percentileMs(List<Long> sortedNs, int percent) {
        return sortedNs.isEmpty()
                ? 0
                : LoadReport.rounded(sortedNs.get((int) Math.ceil(sortedNs.size() * percent / 100.0) - 1) / 1e6);
    }
}
