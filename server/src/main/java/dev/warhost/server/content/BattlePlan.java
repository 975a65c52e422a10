package dev.warhost.server.content;

import dev.warhost.sim.rules.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file, read: what the simulation takes, and what only the host needs.
 *
 * @param waiting null when the battle starts at once
 * @param findings null unless it was read from a Tiled map
 */
public record BattlePlan(
        Scenario scenario,
        @Nullable Waiting waiting,
        EmptySeat emptySeat,
        ScenarioSource source,
        @Nullable MapFindings findings) {
    public BattlePlan withSeed(long seed) {
        return new BattlePlan(scenario.withSeed(seed), waiting, emptySeat, source, findings);
    }

    /** What is valid but seldom meant, a line for each. */
    public List<String> warnings() {
        Stream<String> ofMap = findings == null ? Stream.empty() : findings.warnings().stream();
        return Stream.concat(ofMap, Warnings.of(scenario).stream()).toList();
    }

    /** The battle starts when every seat is ready, or at the timeout. */
    public record Waiting(Duration timeout, NoShow noShow) {}

    /** What becomes of a seat that has had no client for that long. */
    public record EmptySeat(Policy policy, Duration after) {
        public enum Policy {
            WAIT,

            /** The computer plays until the player is back. */
            AI,

            FORFEIT
        }
    }

    /** What the timeout does when a seat is still not ready. */
    public enum NoShow {
        /** That seat resigns, and the battle starts. */
        FORFEIT,
        /** The battle starts, and the seat may join later. */
        START,
        /** The battle ends with no winners. */
        CANCEL
    }
}
