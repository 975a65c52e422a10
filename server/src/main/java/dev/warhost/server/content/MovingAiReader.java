package dev.warhost.server.content;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Moving AI map: the lines {@code type octile}, {@code height H}, {@code width W} and {@code map}, then rows. */
final class MovingAiReader {
    private final TextFile file;
    private final Iterator<String> lines;
    private int lineNumber;

    private MovingAiReader(TextFile file) {
        this.file = file;
        lines = file.text().lines().iterator();
    }

    static Grid read(TextFile file, Legend legend) {
        return new MovingAiReader(file).grid(legend);
    }

    private Grid grid(Legend legend) {
        header("type\\s+octile", "\"type octile\", which starts a Moving AI map");
        int height = side("height");
        int width = side("width");
        Grid grid = new Grid(width, height, legend, this::error);
        header("map", "\"map\"");
        for (int y = 0; y < height; y++) {
            String row = nextLine();
            if (row.isEmpty()) {
                throw error("the map ends after " + y + " of its " + height + " rows");
            }
            grid.setRow(y, row, this::error);
        }
        if (!nextLine().isEmpty()) {
            throw error("the map has more rows than its height of " + height);
        }
        return grid;
    }

    private int side(String name) {
        return Integer.parseInt(
                header(name + "\\s+(\\d{1,9})", '"' + name + "\" and a number").group(1));
    }

    private Matcher header(String pattern, String expected) {
        String line = nextLine();
        Matcher matcher = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(line);
        if (!matcher.matches()) {
            throw error("expected " + expected + ", but found " + (line.isEmpty() ? "nothing" : Wording.quote(line)));
        }
        return matcher;
    }

    /** The next line that is not blank, or an empty one at the end. */
    private String nextLine() {
        String line = "";
        while (line.isEmpty() && lines.hasNext()) {
            line = lines.next().strip();
            lineNumber++;
        }
        return line;
    }

    private ContentException error(String cause) {
        return file.error(Math.max(1, lineNumber), cause);
    }
}
