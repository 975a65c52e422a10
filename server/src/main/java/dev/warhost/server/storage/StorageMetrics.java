package dev.warhost.server.storage;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** What storage reports. Any thread may call it. */
final class StorageMetrics {
    private static final Duration[] BUCKETS = IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000, 3000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    final AtomicInteger queuedPages = new AtomicInteger();
    final AtomicInteger queuedChores = new AtomicInteger();
    final AtomicLong recordingsBytes = new AtomicLong();
    final Counter failures;
    final Counter setAside;
    final Counter tornTails;
    final Counter expired;

    private final MeterRegistry registry;
    private final Timer commits;
    private final Timer checkpoints;
    private final Counter pages;
    private final Map<Store.Part, Counter> written = new EnumMap<>(Store.Part.class);

    StorageMetrics(MeterRegistry registry) {
        this.registry = registry;
        commits = timer("warhost.log.commit", "The time that one group takes to write and sync");
        checkpoints = timer("warhost.checkpoint", "The time that a checkpoint takes to compress, write and sync");
        pages = counter("warhost.log.pages", "Pages committed to battles' logs; a page is one tick's news");
        failures = counter("warhost.storage.failures", "Writes to storage that failed");
        setAside = counter("warhost.storage.set.aside", "Times that damaged files were set aside");
        tornTails = counter("warhost.storage.torn.tails", "Battles' logs whose torn tail was cut off");
        expired = counter("warhost.recordings.expired", "Recordings deleted for their age or for room");
        queue("log", queuedPages);
        queue("files", queuedChores);
        Gauge.builder("warhost.recordings", recordingsBytes::get)
                .baseUnit("bytes")
                .description("The size of all recordings, as of the last sweep")
                .register(registry);
        for (Store.Part part : Store.Part.values()) {
            written.put(
                    part,
                    Counter.builder("warhost.storage.written")
                            .baseUnit("bytes")
                            .tag("part", part.name().toLowerCase(Locale.ROOT))
                            .description("Bytes written to storage, by the kind of file")
                            .register(registry));
        }
    }

    void watch(Health health) {
        Gauge.builder("warhost.storage.failing", () -> health.trouble() == null ? 0 : 1)
                .description("1 while storage cannot be written")
                .register(registry);
    }

    void timeCommit(List<Store.Append> group, Chore commit) throws IOException {
        time(commits, commit);
        pages.increment(group.size());
        group.forEach(append -> wrote(Store.Part.LOG, append.bytes()));
    }

    void timeCheckpoint(Chore write) throws IOException {
        time(checkpoints, write);
    }

    void wrote(Store.Part part, byte[] bytes) {
        requireNonNull(written.get(part)).increment(bytes.length);
    }

    private void time(Timer timer, Chore chore) throws IOException {
        Timer.Sample sample = Timer.start(registry);
        chore.run();
        sample.stop(timer);
    }

    private Timer timer(String name, String description) {
        return Timer.builder(name)
                .description(description)
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    private Counter counter(String name, String description) {
        return Counter.builder(name).description(description).register(registry);
    }

    private void queue(String name, AtomicInteger length) {
        Gauge.builder("warhost.storage.queue", length::get)
                .tag("queue", name)
                .description("What waits to be written: pages of logs, and jobs on other files")
                .register(registry);
    }
}
