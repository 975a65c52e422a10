package dev.warhost.protocol.wire;

/** The figures that both ends of a connection rely on. */
public final class Limits {
    public static final int PROTOCOL = 1;

    /** Well inside the smallest inbound buffer of the game engines that we know: Godot's 65,535 bytes. */
    public static final int MAX_SERVER_MESSAGE_BYTES = 16 * 1024;

    /** Holds an order to {@link #MAX_ORDER_UNITS} units. */
    public static final int MAX_CLIENT_MESSAGE_BYTES = 128 * 1024;

    /** A smaller window could not take the largest message. */
    public static final int MIN_WINDOW = MAX_SERVER_MESSAGE_BYTES;

    public static final int MAX_CLIENT_ID_CHARS = 64;
    public static final int MAX_ORDER_UNITS = 10_000;
    public static final int MAX_SIGNAL_NAME_CHARS = 32;
    public static final int MAX_SIGNAL_TEXT_CHARS = 200;

    /** In a {@code moved} event. */
    public static final int MAX_MOVED_POINTS = 64;

    /** With the next, this keeps the answer to a {@code reach} within one message. */
    public static final int MAX_REACH_SIDE_CELLS = 41;

    public static final int MAX_REACH_PATH_POINTS = 160;

    /** How deep objects and arrays may nest in a client's message. */
    public static final int MAX_NESTING = 8;

    /** The largest integer that a double holds exactly, and so the largest that every client can count to. */
    public static final long MAX_INTEGER = (1L << 53) - 1;

    private Limits() {}
}
