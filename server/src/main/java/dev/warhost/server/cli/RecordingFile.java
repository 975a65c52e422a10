package dev.warhost.server.cli;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Recording;
import dev.warhost.server.recording.RecordingWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Writes a recording on the calling thread, for a battle that no clock is waiting for. */
final class RecordingFile implements AutoCloseable {
    private final Path file;
    private final OutputStream out;

    RecordingFile(Path file, String battleId, BattlePlan plan) {
        this.file = file;
        try {
            if (Files.isRegularFile(file)
                    && Files.size(file) > 0
                    && !Recording.isOne(() -> Files.newInputStream(file))) {
                throw new CommandFailure(file + ": is not a recording, so it is not replaced");
            }
            out = new BufferedOutputStream(Files.newOutputStream(file));
        } catch (IOException e) {
            throw failure(e);
        }
        write(RecordingWriter.opening(battleId, plan, Instant.now().truncatedTo(ChronoUnit.SECONDS)));
    }

    void append(Entry entry) {
        write(RecordingWriter.encode(entry));
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private CommandFailure failure(IOException e) {
        String cause = e instanceof NoSuchFileException
                ? "its folder does not exist"
                : e instanceof AccessDeniedException
                        ? "permission denied"
                        : e instanceof FileSystemException named ? named.getReason() : e.getMessage();
        return new CommandFailure(file + ": the recording cannot be written: " + cause, e);
    }
}
