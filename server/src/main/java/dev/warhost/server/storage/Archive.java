package dev.warhost.server.storage;

import dev.warhost.server.storage.Store.Part;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A {@link Store} with the lanes that work on it. Any thread may call it; only the methods that say so block. */
public final class Archive {
    static final Duration SWEEP_PERIOD = Duration.ofMinutes(1);

    private static final Logger LOG = LoggerFactory.getLogger(Archive.class);

    final Store store;
    final Lanes lanes;
    final StorageMetrics metrics;
    final Health health;
    final Committer committer;

    private final Retention retention;
    private final InstantSource clock;
    private final BooleanSupplier sweeps;

    public Archive(Store store, Lanes lanes, Retention retention, InstantSource clock, MeterRegistry registry) {
        this(store, lanes, retention, clock, registry, () -> true);
    }

    /** @param sweeps whether it is for this one to delete old recordings, among several that share the store */
    public Archive(
            Store store,
            Lanes lanes,
            Retention retention,
            InstantSource clock,
            MeterRegistry registry,
            BooleanSupplier sweeps) {
        this.sweeps = sweeps;
        this.store = store;
        this.lanes = lanes;
        this.retention = retention;
        this.clock = clock;
        metrics = new StorageMetrics(registry);
        health = new Health(store.name(), metrics);
        metrics.watch(health);
        committer = new Committer(store, lanes.log(), health, metrics);
        lanes.files().run(this::sweep);
    }

    /** For reading. It blocks. */
    public Store store() {
        return store;
    }

    public Lane loading() {
        return lanes.loading();
    }

    /** Why nothing can be written just now, if that is so. */
    public Optional<String> trouble() {
        return Optional.ofNullable(health.trouble());
    }

    /** For another user of the same storage, who may learn of an outage before any battle writes. Null is a success. */
    public void report(Object user, @Nullable IOException failure) {
        if (failure == null) {
            health.succeeded(user);
        } else {
            health.failed(user, failure);
        }
    }

    /** Completes once every write of a file that waits for nothing else has been tried. */
    public CompletableFuture<Void> filesTried() {
        return CompletableFuture.runAsync(() -> {}, lanes.files()::run);
    }

    /** The way to write to a battle whose log has that length. A battle has one in use at a time. */
    public Dossier dossier(String battle, long logBytes) {
        return new Dossier(this, battle, logBytes);
    }

    /**
     * Blocks until a new battle is safe.
     *
     * @throws IOException with a message that is fit for a caller of the API
     */
    public void enrol(String battle, byte[] plan) throws IOException {
        try {
            store.truncate(battle, Part.LOG, 0); // First, so that a plan without a log is known for damage.
            store.replace(battle, Part.PLAN, plan);
            metrics.wrote(Part.PLAN, plan);
        } catch (IOException e) {
            metrics.failures.increment();
            LOG.error("A new battle is refused, as it cannot be stored: {}", e.toString());
            dossier(battle, 0).discard(Part.PLAN, Part.LOG);
            throw new IOException(health.describe(e), e);
        }
    }

    /** Blocks. */
    public void setAside(String battle, Part... parts) throws IOException {
        store.setAside(battle, parts);
        metrics.setAside.increment();
    }

    /** Blocks. */
    public void cutTornTail(String battle, long intactBytes) throws IOException {
        LOG.warn("The log of battle {} has a torn tail, which is cut off at byte {}", battle, intactBytes);
        store.truncate(battle, Part.LOG, intactBytes);
        store.sync(battle, Part.LOG);
        metrics.tornTails.increment();
    }

    /** A recording as it is once all that has been handed over so far is written. */
    public CompletableFuture<Optional<Download>> download(String battle) {
        return Download.on(lanes.files(), () -> store.size(battle, Part.RECORDING))
                .thenApply(bytes -> bytes <= 0 ? Optional.empty() : Optional.of(download(battle, bytes)));
    }

    /** The beginning of a recording that is known to have that many bytes. */
    public Download download(String battle, long bytes) {
        return new Download(store, loading(), battle, bytes);
    }

    private void sweep() {
        lanes.files().runAfter(SWEEP_PERIOD, this::sweep);
        if (!sweeps.getAsBoolean()) {
            metrics.recordingsBytes.set(0);
            return;
        }
        try {
            // In this order: a battle has its plan before it has a recording.
            List<Store.Stored> recordings = store.list(Part.RECORDING, "");
            Set<String> unfinished =
                    store.list(Part.PLAN, "").stream().map(Store.Stored::battle).collect(Collectors.toSet());
            metrics.recordingsBytes.set(
                    recordings.stream().mapToLong(Store.Stored::bytes).sum());
            for (Store.Stored old : retention.expired(recordings, unfinished, clock.instant())) {
                store.expire(old.battle());
                metrics.recordingsBytes.addAndGet(-old.bytes());
                metrics.expired.increment();
            }
        } catch (IOException e) {
            LOG.warn("Old recordings could not be deleted: {}", e.toString());
        }
    }
}
