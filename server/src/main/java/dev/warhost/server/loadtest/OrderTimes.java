package dev.warhost.server.loadtest;

import dev.warhost.server.loadtest.LoadReport.Orders;
import dev.warhost.server.loadtest.LoadReport.Spread;
import org.HdrHistogram.IntCountsHistogram;

/** What became of the bots' orders. Any thread may call it. */
final class OrderTimes {
    private static final int DIGITS = 5;

    private final IntCountsHistogram answersMicros = new IntCountsHistogram(DIGITS);
    private final IntCountsHistogram effectsMicros = new IntCountsHistogram(DIGITS);
    private int refused;
    private int unseen;

    synchronized void addAnswer(long ns, boolean ok) {
        answersMicros.recordValue(Math.round(ns / 1e3));
        refused += ok ? 0 : 1;
    }

    synchronized void addEffect(long ns) {
        effectsMicros.recordValue(Math.round(ns / 1e3));
    }

    synchronized void countUnseen() {
        unseen++;
    }

    /** Covers the time since the last call. */
    synchronized Orders take() {
        Orders orders = new Orders(
                (int) answersMicros.getTotalCount(),
                refused,
                (int) effectsMicros.getTotalCount(),
                unseen,
                spread(answersMicros),
                spread(effectsMicros));
        answersMicros.reset();
        effectsMicros.reset();
        refused = 0;
        unseen = 0;
        return orders;
    }

    private static Spread spread(IntCountsHistogram micros) {
        return new Spread(
                micros.getValueAtPercentile(50) / 1e3,
                micros.getValueAtPercentile(99) / 1e3,
                micros.getMaxValue() / 1e3);
    }
}
