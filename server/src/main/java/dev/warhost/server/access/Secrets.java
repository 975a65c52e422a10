package dev.warhost.server.access;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.Supplier;

/** Generates the secrets that the operator did not give, and keeps them so that a restart honours old keys and tickets. */
public final class Secrets {
    private static final int RANDOM_BYTES = 32;

    private final Path folder;

    /** Creates the data folder if it is missing. */
    public Secrets(Path dataFolder) {
        folder = dataFolder;
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new SecretException("cannot create the data folder " + folder + ": " + reason(e), e);
        }
        if (!Files.isWritable(folder)) {
            throw new SecretException("cannot write to the data folder " + folder);
        }
    }

    /** A new secret that is kept nowhere. */
    public static String random() {
        return HexFormat.of().formatHex(randomBytes());
    }

    public String apiKey() {
        return kept(folder.resolve("api-key"), Secrets::random);
    }

    public String ticketSecret() {
        return kept(folder.resolve("ticket-secret"), Secrets::random);
    }

    public String noticeSecret() {
        return kept(folder.resolve("notice-secret"), () -> NoticeKey.secretOf(randomBytes()));
    }

    private static byte[] randomBytes() {
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        return random;
    }

    private String kept(Path file, Supplier<String> fresh) {
        try {
            if (!Files.exists(file)) {
                write(file, fresh.get());
            }
            // An editor may have added a byte order mark or a line ending.
            String secret = Files.readString(file).replace("\uFEFF", "").strip();
            if (secret.isEmpty()) {
                throw new SecretException(file + " is empty; delete it to have a new one generated");
            }
            return secret;
        } catch (IOException e) {
            throw new SecretException("cannot use " + file + ": " + reason(e), e);
        }
    }

    /** A temporary file is its owner's alone from the start, and moving it leaves no half-written secret. */
    private void write(Path file, String secret) throws IOException {
        Path draft = Files.createTempFile(folder, "secret", ".tmp");
        try {
            Files.writeString(draft, secret + "\n", StandardOpenOption.SYNC);
            Files.move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return "the file " + exists.getFile() + " is in the way";
        }
        return failure instanceof FileSystemException system && system.getReason() != null
                ? system.getReason()
                : failure.toString();
    }
}
