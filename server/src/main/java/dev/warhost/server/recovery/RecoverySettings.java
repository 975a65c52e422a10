package dev.warhost.server.recovery;

import dev.warhost.server.recording.RecorderSettings;
import dev.warhost.server.storage.Retention;
import java.time.Duration;

/**
 * How battles are stored. docs/recovery.md describes each setting under its flag.
 *
 * @param checkpointEvery bounds how much of a battle is played again after a crash
 * @param unloadAfter how long a battle that waits, and has no client, stays in memory
 */
public record RecoverySettings(
        Duration checkpointEvery, Duration unloadAfter, Retention retention, RecorderSettings recorder) {
    public static final RecoverySettings DEFAULT = new RecoverySettings(
            Duration.ofSeconds(30), Duration.ofMinutes(1), Retention.DEFAULT, RecorderSettings.DEFAULT);
}
