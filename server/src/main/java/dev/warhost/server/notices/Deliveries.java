package dev.warhost.server.notices;

import dev.warhost.server.notices.NoticeMetrics.Fate;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides when each notice is tried. A battle's notices go one at a time and in order, and hold up no other battle's. A
 * turn that could not be told is given up once there is later news, so an outage leaves one notice for each battle.
 * All of it belongs to one thread.
 */
final class Deliveries {
    static final int MAX_IN_FLIGHT = 16;
    static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);
    static final Duration GIVEN_UP_AFTER = Duration.ofDays(3);

    private static final Duration WARNING_INTERVAL = Duration.ofMinutes(1);
    private static final Logger LOG = LoggerFactory.getLogger(Deliveries.class);

    interface Attempt {
        /** Gives the cause of a failure, or nothing if the notice was taken. */
        CompletableFuture<Optional<String>> make(Notice notice);
    }

    /** One battle's notices. It is ready, in flight or pausing. */
    private static final class Line {
        final Deque<Notice> notices = new ArrayDeque<>();
        long pauseMs = FIRST_PAUSE.toMillis();

        @Nullable
        Future<?> pause;
    }

    private final Attempt attempt;
    private final ScheduledExecutorService thread;
    private final InstantSource clock;
    private final NoticeMetrics metrics;
    private final BiConsumer<Notice, Fate> onSettled;
    private final Map<String, Line> byBattle = new HashMap<>();
    private final Deque<Line> ready = new ArrayDeque<>();
    private int inFlight;
    private long nextWarningMs = Long.MIN_VALUE;

    Deliveries(
            Attempt attempt,
            ScheduledExecutorService thread,
            InstantSource clock,
            NoticeMetrics metrics,
            BiConsumer<Notice, Fate> onSettled) {
        this.attempt = attempt;
        this.thread = thread;
        this.clock = clock;
        this.metrics = metrics;
        this.onSettled = onSettled;
    }

    boolean hasAsLate(Notice notice) {
        Line line = byBattle.get(notice.battle());
        return line != null && line.notices.getLast().place() >= notice.place();
    }

    void add(Notice notice) {
        Line line = byBattle.computeIfAbsent(notice.battle(), battle -> new Line());
        line.notices.add(notice);
        if (line.pause != null) {
            line.pause.cancel(false);
            settleFirst(line, Fate.OUTDATED);
            resume(line);
        } else if (line.notices.size() == 1) {
            resume(line);
        }
    }

    private void resume(Line line) {
        line.pause = null;
        ready.add(line);
        dispatch();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An attempt's failure is its value.
    private void dispatch() {
        while (inFlight < MAX_IN_FLIGHT && !ready.isEmpty()) {
            Line line = ready.remove();
            inFlight++;
            attempt.make(line.notices.getFirst()).thenAcceptAsync(failure -> conclude(line, failure), thread);
        }
    }

    private void conclude(Line line, Optional<String> failure) {
        inFlight--;
        Notice tried = line.notices.getFirst();
        failure.ifPresentOrElse(cause -> failed(line, cause), () -> settleFirst(line, Fate.DELIVERED));
        if (line.notices.isEmpty()) {
            byBattle.remove(tried.battle());
        } else if (line.pause == null) {
            ready.add(line);
        }
        dispatch();
    }

    private void failed(Line line, String cause) {
        Notice tried = line.notices.getFirst();
        metrics.countFailedAttempt();
        if (clock.millis() >= nextWarningMs) {
            nextWarningMs = clock.millis() + WARNING_INTERVAL.toMillis();
            LOG.warn("Notice {} was not delivered: {}", tried.id(), cause);
        }
        if (line.notices.size() > 1) {
            while (line.notices.size() > 1) {
                settleFirst(line, Fate.OUTDATED);
            }
        } else if (clock.instant().isAfter(tried.created().plus(GIVEN_UP_AFTER))) {
            LOG.error("Notice {} is given up after {} days: {}", tried.id(), GIVEN_UP_AFTER.toDays(), cause);
            settleFirst(line, Fate.EXPIRED);
        } else {
            // Spread out, so that a backend which comes back is not met by every notice at once.
            long pauseMs = ThreadLocalRandom.current().nextLong(line.pauseMs * 3 / 4, line.pauseMs + 1);
            line.pause = thread.schedule(() -> resume(line), pauseMs, TimeUnit.MILLISECONDS);
            line.pauseMs = Math.min(2 * line.pauseMs, LONGEST_PAUSE.toMillis());
        }
    }

    private void settleFirst(Line line, Fate fate) {
        line.pauseMs = FIRST_PAUSE.toMillis();
        onSettled.accept(line.notices.removeFirst(), fate);
    }
}
