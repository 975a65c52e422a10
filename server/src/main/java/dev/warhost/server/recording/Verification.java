package dev.warhost.server.recording;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of re-simulating a recording.
 *
 * @param agreedUntil the last tick at which the whole state had the recorded hashes, or -1
 * @param hashes how many recorded states agreed
 * @param cause says why, for a result that the other fields do not explain
 */
public record Verification(
        Result result,
        int agreedUntil,
        int hashes,
        int commands,
        @Nullable Divergence divergence,
        @Nullable String cause) {
    public enum Result {
        VERIFIED,
        DIVERGED,
        /** It was made, or went on, under rules that this release does not have. */
        OTHER_RULES,
        DAMAGED,
        /** The simulation threw, or there was no hash to compare. */
        FAILED
    }

    /**
     * Where a second run left the recorded one.
     *
     * @param tick the first that is known to differ
     * @param subsystem the first that differs on that tick: {@code units}, if it was the tick's pulse that differed
     * @param hashedTick the first tick from then on for which the whole state was hashed
     * @param subsystems all that differ on that one
     */
    public record Divergence(int tick, String subsystem, int hashedTick, List<String> subsystems) {}

    /** The result as it is written in a report. */
    public String word() {
        return Body.wordFor(result);
    }
}
