package dev.warhost.server.storage;

import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which writers are failing. It logs the first failure and the recovery, not each attempt. Any thread may call it. */
final class Health {
    static final Duration RETRY = Duration.ofSeconds(1);

    private static final Logger LOG = LoggerFactory.getLogger(Health.class);

    private final String storeName;
    private final StorageMetrics metrics;
    private final Set<Object> failing = Collections.newSetFromMap(new IdentityHashMap<>());
    private volatile @Nullable String trouble;

    Health(String storeName, StorageMetrics metrics) {
        this.storeName = storeName;
        this.metrics = metrics;
    }

    @Nullable
    String trouble() {
        return trouble;
    }

    synchronized void failed(Object writer, Throwable failure) {
        metrics.failures.increment();
        if (failing.isEmpty()) {
            LOG.error("Battles will halt until {} can be written: {}", storeName, failure.toString());
        }
        failing.add(writer);
        trouble = describe(failure);
    }

    synchronized void succeeded(Object writer) {
        if (failing.remove(writer) && failing.isEmpty()) {
            trouble = null;
            LOG.warn("Battles go on, as {} can be written again", storeName);
        }
    }

    /** Without a path, since anybody may ask {@code /readyz}. */
    String describe(Throwable failure) {
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return storeName + " cannot be written: "
                + (reason == null ? failure.getClass().getSimpleName() : reason);
    }
}
