package dev.warhost.server.loadtest;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a load test measured after its warm-up, while the battles ran.
 *
 * @param tickRate of the slowest battle
 * @param bytesPerClientSecond message payloads, without the headers of WebSocket and TCP
 * @param unitsInView the mean over time, and over the clients that decode
 * @param orders null without bots
 * @param disconnects since joining, the warm-up included
 * @param state at the end, as is {@code units}. Of a battle that has stopped, if there is one
 * @param finishedEarly a battle ended first, so {@code seconds} may be less than was asked for
 * @param nodes in a cluster: those that ran the battles. {@code tickMs} and {@code latenessMs} are over them all
 */
public record LoadReport(
        int battles,
        int clients,
        double seconds,
        double tickRate,
        int targetTickRate,
        Spread tickMs,
        Spread latenessMs,
        double bytesPerClientSecond,
        double unitsInView,
        @Nullable Orders orders,
        int disconnects,
        List<String> disconnectCauses,
        String state,
        int units,
        boolean finishedEarly,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<URI> nodes) {
    private static final double LEAST_SHARE_OF_TARGET = 0.995;

    public record Spread(double p50, double p99, double max) {
        String describe() {
            return String.format(Locale.ROOT, "p50 %.2f ms, p99 %.2f ms, max %.2f ms", p50, p99, max);
        }
    }

    /** An order is unseen if no frame showed its effect in time, as when the unit is hemmed in or leaves the view. */
    public record Orders(int answered, int refused, int seen, int unseen, Spread answerMs, Spread effectMs) {
        String describe() {
            return "  Orders       %d answered, %d of them refused: %s\n  Effects      %d seen, %d not: %s\n"
                    .formatted(answered, refused, answerMs.describe(), seen, unseen, effectMs.describe());
        }
    }

    /** Whether the server kept its tick rate, within its budget, and kept every client. */
    @JsonProperty
    public boolean holds() {
        // A sample sees whole ticks, so a short test may miss one.
        double leastRate = Math.min(LEAST_SHARE_OF_TARGET * targetTickRate, targetTickRate - 1 / seconds);
        return tickRate >= leastRate && tickMs.p99() + latenessMs.p99() < 1000.0 / targetTickRate && disconnects == 0;
    }

    public String describe() {
        return String.format(
                Locale.ROOT,
                """
                %d clients for %.1f s%s
                  Tick rate    %.2f a second: it %s %d Hz
                  Tick work    %s
                  Lateness     %s
                %s  Each client  %.0f bytes a second, %.1f units in view
                %s  Disconnects  %d%s
                  %s %s, with %d units
                """,
                clients,
                seconds,
                finishedEarly ? ": a battle ended early, so that is all that was measured" : "",
                tickRate,
                holds() ? "holds" : "does not hold",
                targetTickRate,
                tickMs.describe(),
                latenessMs.describe(),
                describeNodes(),
                bytesPerClientSecond,
                unitsInView,
                orders == null ? "" : orders.describe(),
                disconnects,
                disconnectCauses.isEmpty() ? "" : " (" + String.join("; ", disconnectCauses) + ")",
                battles == 1 ? "Battle      " : "Battles      " + battles + ",",
                state,
                units);
    }

    private String describeNodes() {
        return nodes.isEmpty()
                ? ""
                : nodes.stream().map(URI::toString).collect(Collectors.joining(", ", "  Measured on  ", "\n"));
    }

    static double rounded(double figure) {
        return Math.round(figure * 1000) / 1000.0;
    }
}
