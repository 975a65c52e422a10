package dev.warhost.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Lines of tick time against units, with the budget at 20 Hz. They come in pairs of one colour, the second dashed. */
final class Chart {
    private static final int BUDGET_MS = 50;
    private static final int TOP_MS = 100;
    private static final int LEFT = 60;
    private static final int BOTTOM = 320;
    private static final int WIDTH = 520;
    private static final int HEIGHT = 290;
    private static final int GRID_LINES = 5;
    private static final List<String> COLOURS = List.of("#0b6bcb", "#c2410c");

    private record Point(double x, double y) {}

    private final int mostUnits;
    private final Map<String, List<Point>> lines = new LinkedHashMap<>();
    private final StringBuilder svg = new StringBuilder();

    Chart(int mostUnits) {
        this.mostUnits = mostUnits;
    }

    void add(String line, int units, double milliseconds) {
        lines.computeIfAbsent(line, name -> new ArrayList<>()).add(new Point(x(units), y(milliseconds)));
    }

    String svg() {
        svg.setLength(0);
        write("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 680 370' font-family='sans-serif' font-size='13'>");
        write("<title>Tick time against units</title><rect width='680' height='370' fill='white'/>");
        drawAxes();
        int index = 0;
        for (Map.Entry<String, List<Point>> line : lines.entrySet()) {
            drawLine(line.getKey(), line.getValue(), index++);
        }
        write("</svg>");
        return svg.toString();
    }

    private void drawAxes() {
        for (int step = 0; step <= GRID_LINES; step++) {
            int ms = TOP_MS * step / GRID_LINES;
            int units = mostUnits * step / GRID_LINES;
            write("<path d='M%d %.0fh%d' stroke='#ddd'/>", LEFT, y(ms), WIDTH);
            write("<text x='%d' y='%.0f' dy='4' text-anchor='end'>%d ms</text>", LEFT - 8, y(ms), ms);
            write("<text x='%.0f' y='%d' text-anchor='middle'>%,d</text>", x(units), BOTTOM + 20, units);
        }
        write("<path d='M%d %.0fh%d' stroke='#333'/>", LEFT, y(BUDGET_MS), WIDTH);
        write("<text x='%d' y='%.0f' dy='-6'>The budget at 20 Hz</text>", LEFT, y(BUDGET_MS));
        write("<text x='%d' y='%d' text-anchor='middle'>Units</text>", LEFT + WIDTH / 2, BOTTOM + 40);
    }

    private void drawLine(String name, List<Point> points, int index) {
        String colour = COLOURS.get(index / 2);
        String corners = points.stream()
                .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", point.x(), point.y()))
                .collect(Collectors.joining(" "));
        String dashes = index % 2 == 0 ? "none" : "5 4";
        Point end = points.get(points.size() - 1);
        write(
                "<polyline points='%s' fill='none' stroke='%s' stroke-width='2' stroke-dasharray='%s'/>",
                corners, colour, dashes);
        write(
                "<text x='%.0f' y='%.0f' dy='%d' fill='%s'>%s</text>",
                end.x() + 8, end.y(), index % 2 == 0 ? 20 - 7 * index : 0, colour, name);
    }

    private double x(int units) {
        return LEFT + (double) WIDTH * units / mostUnits;
    }

    private static double y(double milliseconds) {
        return BOTTOM - HEIGHT * milliseconds / TOP_MS;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void write(String format, Object... figures) {
        svg.append(String.format(Locale.ROOT, format, figures)).append('\n');
    }
}
