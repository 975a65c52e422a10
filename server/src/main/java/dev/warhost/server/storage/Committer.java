package dev.warhost.server.storage;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Commits all battles' logs in groups: whatever arrives during one commit goes into the next. A group that fails is
 * tried again for as long as it takes, so a future here never fails. Any thread may call it.
 */
final class Committer {
    /** Between commits. It bounds the syncs a second where they are quick, and so the processor time they take. */
    static final Duration GAP = Duration.ofMillis(4);

    /** How long what nobody is waiting for may wait for company. */
    static final Duration LEISURE = Duration.ofMillis(250);

    private record Waiting(Supplier<Store.@Nullable Append> page, CompletableFuture<Long> safe) {}

    private record Sealed(Store.Append append, CompletableFuture<Long> safe) {}

    private final Store store;
    private final Lane lane;
    private final Health health;
    private final StorageMetrics metrics;

    /** Those of a commit that has not yet succeeded. It belongs to the lane. */
    private final List<Sealed> group = new ArrayList<>();

    private final List<Waiting> waiting = new ArrayList<>();
    private boolean wanted;
    private boolean busy;
    private boolean timerSet;

    Committer(Store store, Lane lane, Health health, StorageMetrics metrics) {
        this.store = store;
        this.lane = lane;
        this.health = health;
        this.metrics = metrics;
    }

    /**
     * The page is made on the lane, once, and futures complete there in the order given, with the log's length. That of a
     * page which cannot be made, and so is null, never does.
     */
    synchronized void add(Supplier<Store.@Nullable Append> page, boolean urgent, CompletableFuture<Long> safe) {
        waiting.add(new Waiting(page, safe));
        metrics.queuedPages.incrementAndGet();
        if (urgent) {
            hurry();
        } else if (!timerSet) {
            timerSet = true;
            lane.runAfter(LEISURE, this::timeUp);
        }
    }

    synchronized void hurry() {
        wanted = true;
        if (!busy) {
            busy = true;
            lane.run(this::commitNext);
        }
    }

    private synchronized void timeUp() {
        timerSet = false;
        hurry();
    }

    private void commitNext() {
        if (!isWanted()) {
            return;
        }
        takeWaiting().forEach(this::seal);
        List<Store.Append> appends = group.stream().map(Sealed::append).toList();
        try {
            metrics.timeCommit(appends, () -> store.commit(appends));
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            health.failed(this, failure);
            hurry();
            lane.runAfter(Health.RETRY, this::commitNext);
            return;
        }
        health.succeeded(this);
        metrics.queuedPages.addAndGet(-group.size());
        lane.runAfter(GAP, this::commitNext);
        group.forEach(each -> each.safe().complete(each.append().end()));
        group.clear();
    }

    private void seal(Waiting next) {
        Store.Append append = next.page().get();
        if (append == null) {
            metrics.queuedPages.decrementAndGet();
        } else {
            group.add(new Sealed(append, next.safe()));
        }
    }

    private synchronized boolean isWanted() {
        busy = wanted && !(waiting.isEmpty() && group.isEmpty());
        wanted = false;
        return busy;
    }

    private synchronized List<Waiting> takeWaiting() {
        List<Waiting> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }
}
