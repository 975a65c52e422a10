package dev.warhost.server.cli;

import dev.warhost.server.recording.BadRecordingException;
import dev.warhost.server.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The file that a {@code replay} command reads. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RecordingArgument {
    @Parameters(paramLabel = "FILE", description = "A recording.")
    private Path file;

    interface Use<T> {
        T of(Recording recording) throws IOException;
    }

    <T> T read(Use<T> use) {
        if (!Files.isRegularFile(file)) {
            // A recording is read twice, which a pipe does not allow.
            throw new CommandFailure(says(Files.exists(file) ? "is not a plain file" : "no such file"));
        }
        try {
            return use.of(Recording.scan(() -> Files.newInputStream(file)));
        } catch (BadRecordingException e) {
            throw new CommandFailure(says(String.valueOf(e.getMessage())), e);
        } catch (IOException e) {
            throw new CommandFailure(says("is not a file that can be read"), e);
        }
    }

    /** Text from a recording must not steer the terminal that shows it. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\r\\n]]", "?");
    }

    String says(Object sentence) {
        return printable(file + ": " + sentence);
    }
}
