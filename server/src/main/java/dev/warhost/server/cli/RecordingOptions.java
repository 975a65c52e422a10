package dev.warhost.server.cli;

import dev.warhost.server.recording.RecorderSettings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How much of a battle is recorded for watching. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RecordingOptions {
    private static final int KIB = 1024;
    private static final int MAX_KIB = 1 << 20;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--record-frames",
            paramLabel = "N",
            description = "Frames a second in a recording; with 0 it cannot be watched. Default: 2.")
    private double framesPerSecond = RecorderSettings.DEFAULT.framesPerSecond();

    @Option(
            names = "--record-rate",
            paramLabel = "KIB",
            description = "The most KiB a second that a recording's frames and events take. Default: ${DEFAULT-VALUE}.")
    private int kibPerSecond = RecorderSettings.DEFAULT.bytesPerSecond() / KIB;

    RecorderSettings settings() {
        if (!(framesPerSecond >= 0)) {
            throw new ParameterException(command.commandLine(), "--record-frames must be 0 or more");
        }
        if (kibPerSecond < 1 || kibPerSecond > MAX_KIB) {
            throw new ParameterException(command.commandLine(), "--record-rate must be from 1 to " + MAX_KIB);
        }
        return new RecorderSettings(framesPerSecond, kibPerSecond * KIB);
    }
}
