package dev.warhost.server.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;

/** A store that is elsewhere did not do as asked. That says nothing against what it holds, so trying again may help. */
public final class StoreAwayException extends IOException {
    /** Anybody may read the message, so only the cause names a host. */
    public StoreAwayException(String message, Throwable cause) {
        super(message, cause);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // The log gets more than the message may hold.
    public String toString() {
        return getMessage() + " (" + requireNonNull(getCause()).getMessage() + ")";
    }
}
