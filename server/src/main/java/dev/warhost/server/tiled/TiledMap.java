package dev.warhost.server.tiled;

import static dev.warhost.server.tiled.TiledException.quote;

import dev.warhost.sim.space.Terrain;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/** An orthogonal or isometric map. Reading it, its tiles or its objects' cells may throw a {@link TiledException}. */
public final class TiledMap {
    private static final String ORTHOGONAL = "orthogonal";
    private static final String ISOMETRIC = "isometric";

    private final Limit.Budget budget = new Limit.Budget();
    private final String file;
    private final String orientation;
    private final List<Layer> layers;
    private final Bounds bounds;

    public TiledMap(Source source, Source.Finder finder) {
        file = source.label();
        LinkedFiles files = new LinkedFiles(finder, budget);
        Element map = files.parse(source, "map");
        orientation = orientation(map);
        boolean infinite = List.of("1", "true").contains(map.word("infinite"));
        Bounds fixed = infinite ? null : declared(map);
        Projection projection = new Projection(
                orientation.equals(ISOMETRIC), map.integer("tilewidth", 1), map.integer("tileheight", 1));
        layers = LayerReader.read(map, new ObjectReader(projection, files.tilesetsOf(map), files, budget));
        bounds = fixed == null ? aroundTiles(layers, map) : fixed;
    }

    /** Whether JSON is the editor's, and so no scenario. */
    public static boolean isTiledJson(String text) {
        return JsonSyntax.hasKeysOfTiled(text);
    }

    public String orientation() {
        return orientation;
    }

    /** Bottom first. */
    public List<Layer> layers() {
        return layers;
    }

    /** Of an infinite map, the smallest rectangle around its tiles. */
    public Bounds bounds() {
        return bounds;
    }

    /** Gives the index in {@link #bounds} of each cell that an object's {@link Outline} covers, perhaps repeatedly. */
    public void cover(MapObject object, IntConsumer visitor) {
        budget.charge(Limit.SHAPE_WORK, object.outline().work(bounds), new Element(file, object.line(), "object"));
        object.outline().cover(bounds, visitor);
    }

    static String tooLarge(Bounds bounds) {
        return String.format(
                Locale.ROOT,
                "is %d x %d; a map has at most %,d cells a side, and %,d in all",
                bounds.width(),
                bounds.height(),
                Terrain.MAX_SIDE,
                Terrain.MAX_CELLS);
    }

    private static String orientation(Element map) {
        String orientation = map.has("orientation") ? map.word("orientation") : ORTHOGONAL;
        if (!orientation.equals(ORTHOGONAL) && !orientation.equals(ISOMETRIC)) {
            throw map.error(
                    "the map's orientation is " + quote(orientation)
                            + "; a battle has square cells in straight rows, so only orthogonal and isometric maps are supported");
        }
        return orientation;
    }

    private static Bounds declared(Element map) {
        return limited(new Bounds(0, 0, map.integer("width", 1), map.integer("height", 1)), "the map", map);
    }

    private static Bounds aroundTiles(List<Layer> layers, Element map) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (Layer layer : layers) {
            if (layer.tiles() != null) {
                layer.tiles().forEach((x, y, tile) -> {
                    xs.accept(x);
                    ys.accept(y);
                });
            }
        }
        if (xs.getCount() == 0) {
            return declared(map);
        }
        return limited(
                new Bounds(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1),
                "the rectangle around this infinite map's tiles",
                map);
    }

    private static Bounds limited(Bounds bounds, String what, Element map) {
        if (Math.max(bounds.width(), bounds.height()) > Terrain.MAX_SIDE || bounds.cells() > Terrain.MAX_CELLS) {
            throw map.error(what + " " + tooLarge(bounds));
        }
        return bounds;
    }
}
