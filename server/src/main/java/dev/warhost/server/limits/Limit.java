package dev.warhost.server.limits;

import dev.warhost.protocol.wire.Limits;
import dev.warhost.server.content.Library;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Every limit that can be set. A row gives the option, the variable, the help, the label of the metrics and the words
 * of the refusal. docs/limits.md says what happens beyond each.
 */
public enum Limit {
    CONNECTIONS(20_000, 1, 1_000_000, "the server takes at most %s connections"),
    CONNECTIONS_PER_ADDRESS(256, 1, 1_000_000, "one address may have at most %s connections"),
    HELLO_SECONDS(10, 1, 600, "a hello must come within %s seconds"),
    // The least has room for a hello with the longest ticket.
    MESSAGE_BYTES(Limits.MAX_CLIENT_MESSAGE_BYTES, 8192, 1 << 20, "a message may have at most %s bytes"),
    MESSAGE_RATE(200, 1, 100_000, "a client may send at most %s messages a second"),
    NESTING(Limits.MAX_NESTING, 2, 64, "a message may nest at most %s levels deep"),
    CAMERA(128, 1, 4096, "a camera may be at most %1$s by %1$s cells"),
    CAMERA_JUMPS(8, 1, 1000, "a camera may uncover at most %s times its largest area a second"),
    QUERY_RATE(100, 1, 100_000, "a client may ask for at most %s previews and reaches a second"),
    ORDER_UNITS(Limits.MAX_ORDER_UNITS, 1, Limits.MAX_ORDER_UNITS, "an order may name at most %s units"),
    SCENARIO_BYTES(
            Library.MAX_SCENARIO_BYTES, 64, Library.MAX_SCENARIO_BYTES, "a posted scenario may have at most %s bytes"),
    MAP_CELLS(Terrain.MAX_CELLS, 1, Terrain.MAX_CELLS, "a map may have at most %s cells"),
    UNITS(Scenario.MAX_UNITS, 1, Scenario.MAX_UNITS, "a battle may have room for at most %s units"),
    BATTLES(10_000, 1, 1_000_000, "the server hosts at most %s battles at once"),
    HEAP_PERCENT(60, 1, 1000, "battles may take at most %s percent of the heap"),
    LOAD_PERCENT(85, 1, 100, "a new battle needs a tick thread that is at most %s percent busy"),
    TICK_SECONDS(10, 1, 3600, "a healthy tick thread spends at most %s seconds on one tick");

    public final int byDefault;
    public final int least;
    public final int most;
    private final String rule;

    Limit(int byDefault, int least, int most, String rule) {
        this.byDefault = byDefault;
        this.least = least;
        this.most = most;
        this.rule = rule;
    }

    /** Throws an {@link IllegalArgumentException} for a label that no limit has. */
    public static Limit labelled(String label) {
        List<String> labels = Arrays.stream(values()).map(Limit::label).toList();
        if (!labels.contains(label)) {
            throw new IllegalArgumentException("there is no limit '" + label + "'; use one of " + labels);
        }
        return values()[labels.indexOf(label)];
    }

    /** Such as {@code message-rate}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String option() {
        return "--max-" + label();
    }

    /** The limit as a sentence, with that figure in it. */
    public String rule(String figure) {
        return rule.formatted(figure);
    }
}
