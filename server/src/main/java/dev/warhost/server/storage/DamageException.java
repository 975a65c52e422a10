package dev.warhost.server.storage;

import java.io.IOException;

/** Stored bytes were read, and are not what was written. Unlike other failures to read, trying again will not help. */
public final class DamageException extends IOException {
    public DamageException(String message) {
        super(message);
    }

    public DamageException(String message, Throwable cause) {
        super(message, cause);
    }
}
