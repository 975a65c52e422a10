package dev.warhost.server.recovery;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Future;

/** Writes that complete in order, and since when the oldest has been waiting. */
final class Unwritten {
    private record Write(long sinceNs, Future<?> done) {}

    private final Deque<Write> oldestFirst = new ArrayDeque<>();

    void add(long nowNs, Future<?> done) {
        oldestFirst.add(new Write(nowNs, done));
    }

    /** When the oldest will have waited that long, or {@link Long#MAX_VALUE} if all are done. */
    long overdueNs(Duration allowed) {
        while (!oldestFirst.isEmpty() && oldestFirst.getFirst().done().isDone()) {
            oldestFirst.removeFirst();
        }
        return oldestFirst.isEmpty() ? Long.MAX_VALUE : oldestFirst.getFirst().sinceNs() + allowed.toNanos();
    }
}
