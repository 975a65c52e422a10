package dev.warhost.server.notices;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.hosting.BattleStatus;
import dev.warhost.server.notices.NoticeMetrics.Fate;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes news from the tick threads to a thread of its own, and keeps each notice stored until it is settled. */
public final class Notices implements BattleListener, AutoCloseable {
    static final int MAX_WAITING = 10_000;

    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(10);
    private static final Duration CLOSE_LIMIT = Duration.ofSeconds(2);
    private static final Logger LOG = LoggerFactory.getLogger(Notices.class);

    private final Drawer drawer;
    private final ScheduledExecutorService thread;
    private final InstantSource clock;
    private final AtomicInteger waiting = new AtomicInteger();
    private final NoticeMetrics metrics;
    private final Deliveries deliveries;

    Notices(
            Deliveries.Attempt attempt,
            Drawer drawer,
            ScheduledExecutorService thread,
            InstantSource clock,
            MeterRegistry registry) {
        this.drawer = drawer;
        this.thread = thread;
        this.clock = clock;
        metrics = new NoticeMetrics(registry, waiting::get);
        deliveries = new Deliveries(attempt, thread, clock, metrics, this::settle);
    }

    /** Goes on with what another process left in the drawer, for the battles whose ids begin so. */
    public void takeUp(String prefix) throws IOException {
        Drawer.Contents<Notice> left = drawer.read(prefix, Notice::parse);
        for (String damaged : left.damaged()) {
            drawer.remove(damaged);
        }
        waiting.addAndGet(left.documents().size());
        thread.execute(() -> left.documents().stream()
                .sorted(Comparator.comparingInt(Notice::place))
                .forEach(deliveries::add));
    }

    public static Notices start(NoticeTarget target, Drawer drawer, MeterRegistry registry) {
        // What comes after the close is an answer or a retry, whose notice is still stored.
        ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
                1, new DefaultThreadFactory("warhost-notices", true), new ThreadPoolExecutor.DiscardPolicy());
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        thread.setRemoveOnCancelPolicy(true);
        InstantSource clock = InstantSource.system();
        return new Notices(new Sender(target, clock, ANSWER_LIMIT), drawer, thread, clock, registry);
    }

    @Override
    public void turnBegan(BattleStatus battle, WaitingTurn turn) {
        post(battle, now -> Notice.turn(battle, turn, now));
    }

    @Override
    public void ended(BattleStatus battle) {
        post(battle, now -> Notice.ended(battle, now));
    }

    /** Waits until what it has heard is stored, but not until that is delivered. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            if (!thread.awaitTermination(CLOSE_LIMIT.toMillis(), TimeUnit.MILLISECONDS)) {
                LOG.warn("Some notices may not have been saved");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void post(BattleStatus battle, Function<Instant, Notice> write) {
        if (waiting.incrementAndGet() > MAX_WAITING) {
            waiting.decrementAndGet();
            metrics.count(Fate.DROPPED);
            if (battle.outcome() != null) {
                LOG.error("The end of battle {} is not told: {} notices are waiting", battle.id(), MAX_WAITING);
            }
            return;
        }
        Instant now = clock.instant();
        thread.execute(() -> accept(write.apply(now)));
    }

    private void accept(Notice notice) {
        if (deliveries.hasAsLate(notice)) {
            waiting.decrementAndGet();
            return;
        }
        try {
            drawer.put(notice.id(), notice.body());
        } catch (IOException e) {
            LOG.warn("Notice {} will not outlive this process: {}", notice.id(), e.toString());
        }
        deliveries.add(notice);
    }

    private void settle(Notice notice, Fate fate) {
        try {
            drawer.remove(notice.id());
        } catch (IOException e) {
            LOG.warn("Notice {} will be sent again after a restart: {}", notice.id(), e.toString());
        }
        waiting.decrementAndGet();
        metrics.count(fate);
    }
}
