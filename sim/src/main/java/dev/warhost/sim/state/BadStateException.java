package dev.warhost.sim.state;

/** Saved state that is cut short, malformed, or not that of this scenario. */
public final class BadStateException extends RuntimeException {
    public BadStateException(String message) {
        super(message);
    }

    public BadStateException(String message, Throwable cause) {
        super(message, cause);
    }
}
