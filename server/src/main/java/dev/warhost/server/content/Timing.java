package dev.warhost.server.content;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Status;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scenario's measures of time, which turn {@code 500ms} or {@code 3 rounds} into ticks. */
record Timing(int tickRate, Duration round) {
    static final Pattern DURATION = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,20})?) ?(ms|s|m|h|rounds?)");

    static final String FOREVER = "forever";

    /** As long as a ticket lasts, and still an int of ticks at the highest rate. */
    static final Duration MAX_WAIT = Duration.ofDays(30);

    private static final Duration MAX_RULE = Duration.ofHours(24);
    private static final int DEFAULT_TICK_RATE = 20;
    private static final Duration DEFAULT_ROUND = Duration.ofSeconds(6);
    private static final Duration MAX_ROUND = Duration.ofHours(1);
    private static final long NS_PER_SECOND = 1_000_000_000;

    static Timing read(Fields scenario) {
        int tickRate = scenario.integer("tickRate", 1, Scenario.MAX_TICK_RATE, DEFAULT_TICK_RATE);
        Timing timing = new Timing(tickRate, DEFAULT_ROUND);
        Duration round = scenario.optional("roundLength")
                .map(length -> timing.positive(notInRounds(length, "a round"), MAX_ROUND))
                .orElse(DEFAULT_ROUND);
        return of(tickRate, timing.ticks(round));
    }

    static Timing of(Scenario scenario) {
        return of(scenario.tickRate(), scenario.roundTicks());
    }

    /** A round is a whole number of ticks, so that any number of rounds is exactly that many times as long. */
    private static Timing of(int tickRate, int roundTicks) {
        return new Timing(tickRate, Duration.ofNanos(roundTicks * NS_PER_SECOND / tickRate));
    }

    static Node notInRounds(Node duration, String what) {
        if (match(duration).group(2).startsWith("round")) {
            throw duration.error(what + " cannot be measured in rounds; use ms, s, m or h");
        }
        return duration;
    }

    static boolean isForever(Node duration) {
        return duration.isText() && duration.text().equalsIgnoreCase(FOREVER);
    }

    int roundTicks() {
        return ticks(round);
    }

    /** Of a rule's duration, which is above zero. */
    int ticks(Node duration) {
        return ticks(positive(duration, MAX_RULE));
    }

    int ticks(Fields fields, String key, int otherwise) {
        return fields.has(key) ? ticks(fields.required(key)) : otherwise;
    }

    int ticksOrZero(Fields fields, String key, int otherwise) {
        return fields.optional(key)
                .map(node -> duration(node, MAX_RULE))
                .map(duration -> duration.isZero() ? 0 : ticks(duration))
                .orElse(otherwise);
    }

    /** A duration, or {@code forever}. */
    int lifetime(Node duration) {
        return isForever(duration) ? Status.LASTING : ticks(duration);
    }

    int lifetime(Fields fields) {
        return fields.optional("duration").map(this::lifetime).orElse(Status.LASTING);
    }

    int period(Fields fields) {
        return ticks(fields, "every", roundTicks());
    }

    /** Rounds up, and to at least one. */
    int ticks(Duration duration) {
        return (int) Math.max(1, (duration.toNanos() * tickRate + NS_PER_SECOND - 1) / NS_PER_SECOND);
    }

    Duration positive(Node node, Duration max) {
        Duration duration = duration(node, max);
        if (duration.isZero()) {
            throw node.expected("a duration above zero");
        }
        return duration;
    }

    private Duration duration(Node node, Duration max) {
        Matcher parts = match(node);
        Duration unit = switch (parts.group(2)) {
            case "ms" -> Duration.ofMillis(1);
            case "s" -> Duration.ofSeconds(1);
            case "m" -> Duration.ofMinutes(1);
            case "h" -> Duration.ofHours(1);
            default -> round;
        };
        BigDecimal ns = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit.toNanos()));
        if (ns.compareTo(BigDecimal.valueOf(max.toNanos())) > 0) {
            throw node.expected("at most " + (max.toHours() > 0 ? max.toHours() + "h" : max.toSeconds() + "s"));
        }
        return Duration.ofNanos(ns.setScale(0, RoundingMode.DOWN).longValueExact());
    }

    private static Matcher match(Node node) {
        Matcher parts = DURATION.matcher(node.isText() ? node.text().toLowerCase(Locale.ROOT) : "");
        if (!parts.matches()) {
            throw node.expected("a duration such as 500ms, 1.5s, 2m, 1h or 3 rounds");
        }
        return parts;
    }
}
