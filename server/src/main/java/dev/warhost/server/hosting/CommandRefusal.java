package dev.warhost.server.hosting;

import java.util.Locale;

/** A backend's command is well formed, but the battle cannot take it. The message says why, and is for the backend. */
public final class CommandRefusal extends RuntimeException {
    public enum Reason {
        /** The battle's state does not allow it. */
        CONFLICT,
        /** Too many commands are waiting. The same one may succeed later. */
        BUSY,
        /** The battle failed while the command waited or ran. */
        FAILED;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Reason reason;

    CommandRefusal(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    static CommandRefusal conflict(String message) {
        return new CommandRefusal(Reason.CONFLICT, message);
    }

    static CommandRefusal over() {
        return conflict("the battle is over");
    }

    public Reason reason() {
        return reason;
    }
}
