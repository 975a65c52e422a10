package dev.warhost.protocol.wire;

/** A client's message breaks the protocol. The text is short, names the cause, and is meant for that client. */
public sealed class BadMessageException extends Exception {
    private final ErrorCode code;
    private final String reason;

    BadMessageException(String reason) {
        this(ErrorCode.BAD_MESSAGE, reason);
    }

    BadMessageException(ErrorCode code, String reason) {
        // No stack trace: a client can cause these at will, and the fault is not in our code.
        super(reason, null, false, false);
        this.code = code;
        this.reason = reason;
    }

    /** It nests deeper than the reader allows. */
    public static final class TooDeep extends BadMessageException {
        TooDeep(int maxNesting) {
            super("a message may nest at most " + maxNesting + " levels deep");
        }
    }

    /** {@code BAD_MESSAGE}, or for a hello {@code BAD_HELLO} or {@code BAD_PROTOCOL}. */
    public ErrorCode code() {
        return code;
    }

    @Override
    public String getMessage() {
        return reason;
    }
}
