package dev.warhost.server.cli;

import dev.warhost.server.recording.RecorderSettings;
import dev.warhost.server.recovery.RecoverySettings;
import dev.warhost.server.storage.Retention;
import java.time.Duration;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How battles are stored, and for how long. */
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli sets the fields
final class RecoveryOptions {
    private static final long MIB = 1 << 20;
    private static final RecoverySettings DEFAULT = RecoverySettings.DEFAULT;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--checkpoint-seconds",
            paramLabel = "N",
            description = "The time between a battle's checkpoints. Default: ${DEFAULT-VALUE}.")
    private int checkpointSeconds = (int) DEFAULT.checkpointEvery().toSeconds();

    @Option(
            names = "--unload-seconds",
            paramLabel = "N",
            description = "How long a battle that waits without a client stays in memory. Default: ${DEFAULT-VALUE}.")
    private int unloadSeconds = (int) DEFAULT.unloadAfter().toSeconds();

    @Option(
            names = "--keep-recordings-days",
            paramLabel = "N",
            description = "How long the recording of a finished battle is kept. Default: ${DEFAULT-VALUE}.")
    private int keepDays = (int) DEFAULT.retention().age().toDays();

    @Option(
            names = "--keep-recordings-mib",
            paramLabel = "N",
            description = "The room for all recordings; beyond it the oldest go. Default: ${DEFAULT-VALUE}.")
    private int keepMib = (int) (DEFAULT.retention().bytes() / MIB);

    RecoverySettings settings(RecorderSettings recorder) {
        return new RecoverySettings(
                Duration.ofSeconds(atLeast(1, "--checkpoint-seconds", checkpointSeconds)),
                Duration.ofSeconds(atLeast(1, "--unload-seconds", unloadSeconds)),
                new Retention(
                        Duration.ofDays(atLeast(0, "--keep-recordings-days", keepDays)),
                        MIB * atLeast(0, "--keep-recordings-mib", keepMib)),
                recorder);
    }

    private int atLeast(int least, String option, int value) {
        if (value < least) {
            throw new ParameterException(command.commandLine(), option + " must be " + least + " or more");
        }
        return value;
    }
}
