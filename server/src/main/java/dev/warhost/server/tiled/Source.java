package dev.warhost.server.tiled;

/** The text of one file, and the path that refusals call it by. */
public record Source(String label, String text) {
    /** The only way from a map to another file, so its owner decides what can be reached. */
    public interface Finder {
        /** Opens what a line of the file {@code origin} names, counting from that file's folder, or throws. */
        Source open(String origin, int line, String path);
    }
}
