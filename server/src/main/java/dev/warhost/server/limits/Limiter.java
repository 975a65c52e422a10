package dev.warhost.server.limits;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Map;

/** One server's limits, and the count of the times that each was hit. Any thread may call it. */
public final class Limiter {
    private final LimitSettings settings;
    private final Map<Limit, Counter> hits = new EnumMap<>(Limit.class);

    public Limiter(LimitSettings settings, MeterRegistry registry) {
        this.settings = settings;
        for (Limit limit : Limit.values()) {
            Gauge.builder("warhost.limit", () -> settings.get(limit))
                    .description("What each limit is set to")
                    .tag("limit", limit.label())
                    .register(registry);
            hits.put(
                    limit,
                    Counter.builder("warhost.limit.hits")
                            .description("Times that something went beyond a limit")
                            .tag("limit", limit.label())
                            .register(registry));
        }
    }

    public int get(Limit limit) {
        return settings.get(limit);
    }

    /** Counts a hit, and returns the rule that was broken, in words for whoever broke it. */
    public String hit(Limit limit) {
        requireNonNull(hits.get(limit)).increment();
        return limit.rule(Integer.toString(get(limit)));
    }

    /** A full bucket for a limit that is a rate. */
    public TokenBucket bucket(Limit perSecond, long nowNs) {
        return new TokenBucket(get(perSecond), nowNs);
    }
}
