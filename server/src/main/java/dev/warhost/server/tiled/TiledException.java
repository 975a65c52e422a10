package dev.warhost.server.tiled;

/** A fault in a map, tileset or template. The message has the file, the line and the cause, and is not escaped. */
public final class TiledException extends RuntimeException {
    private static final int MAX_QUOTED_CHARS = 80;

    TiledException(String file, int line, String cause) {
        super(file + ":" + line + ": " + cause);
    }

    static String quote(String text) {
        return '"' + (text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text) + '"';
    }
}
