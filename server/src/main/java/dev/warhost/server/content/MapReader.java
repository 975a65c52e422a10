package dev.warhost.server.content;

import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.stream.Stream;

/** Reads the ground of a scenario's {@code map}: open ground of a size, rows of symbols, or a file. */
final class MapReader {
    private MapReader() {}

    static Grid read(Fields map, Vocabulary words, Locator locator) {
        boolean sized = map.has("width") || map.has("height");
        if (Stream.of(sized, map.has("rows"), map.has("file"))
                        .filter(given -> given)
                        .count()
                != 1) {
            throw map.node().error("give just one of: width and height, rows, or file");
        }
        TiledFormat.KEYS.forEach(key -> map.forbid(key, "only a Tiled map has this"));
        Legend base = map.has("file") ? Legend.MOVING_AI : Legend.ROWS;
        Legend legend = map.optional("legend").map(own -> base.with(own, words)).orElse(base);
        if (sized) {
            return open(map, legend);
        }
        return map.has("rows")
                ? rows(map.required("rows"), legend)
                : MovingAiReader.read(locator.open(map.required("file")), legend);
    }

    private static Grid open(Fields map, Legend legend) {
        int width = map.required("width").integer(1, Terrain.MAX_SIDE);
        int height = map.required("height").integer(1, Terrain.MAX_SIDE);
        Grid grid = new Grid(width, height, legend, map.node()::error);
        String row = String.valueOf(Legend.OPEN).repeat(width);
        for (int y = 0; y < height; y++) {
            grid.setRow(y, row, map.node()::error);
        }
        return grid;
    }

    static Grid rows(Node list, Legend legend) {
        List<Node> rows = list.items(Terrain.MAX_SIDE);
        int width = rows.isEmpty() ? 0 : rows.get(0).text().length();
        Grid grid = new Grid(width, rows.size(), legend, list::error);
        for (int y = 0; y < rows.size(); y++) {
            grid.setRow(y, rows.get(y).text(), rows.get(y)::error);
        }
        return grid;
    }
}
