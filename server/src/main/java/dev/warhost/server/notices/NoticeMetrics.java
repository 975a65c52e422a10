package dev.warhost.server.notices;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** What the notices report. Any thread may call it. */
final class NoticeMetrics {
    enum Fate {
        DELIVERED,
        OUTDATED,
        EXPIRED,
        DROPPED
    }

    private final List<Counter> fates;
    private final Counter failedAttempts;

    NoticeMetrics(MeterRegistry registry, Supplier<Number> waiting) {
        fates = Arrays.stream(Fate.values())
                .map(fate -> Counter.builder("warhost.notices")
                        .tag("fate", fate.name().toLowerCase(Locale.ROOT))
                        .description("Notices that were delivered or given up")
                        .register(registry))
                .toList();
        failedAttempts = Counter.builder("warhost.notice.failures")
                .description("Attempts to deliver a notice that failed")
                .register(registry);
        Gauge.builder("warhost.waiting.notices", waiting)
                .description("Notices that the backend has not taken yet")
                .register(registry);
    }

    @SuppressWarnings("EnumOrdinal") // The list was made from the same enum.
    void count(Fate fate) {
        fates.get(fate.ordinal()).increment();
    }

    void countFailedAttempt() {
        failedAttempts.increment();
    }
}
