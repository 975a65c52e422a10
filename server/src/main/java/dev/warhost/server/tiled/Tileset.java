package dev.warhost.server.tiled;

import java.util.HashMap;
import java.util.Map;

/** The tiles of one tileset, by local id. The ids of an image collection have gaps, and may pass its tile count. */
final class Tileset {
    private final Map<Integer, Tile> described = new HashMap<>();
    private final Tile plain;

    Tileset(Element tileset) {
        plain = new Tile(
                "",
                CustomProperties.NONE,
                false,
                tileset.integer("tilewidth", 0, 0),
                tileset.integer("tileheight", 0, 0),
                tileset.word("objectalignment"));
        for (Element tile : tileset.children("tile")) {
            int id = (int) tile.whole("id", 0, Tilesets.ID_BITS);
            // Before Tiled 1.2, JSON described a tile in two places.
            described.put(id, describe(tile, tile(id)));
        }
    }

    Tile tile(int id) {
        return described.getOrDefault(id, plain);
    }

    private static Tile describe(Element tile, Tile known) {
        return new Tile(
                tile.className().isEmpty() ? known.className() : tile.className(),
                tile.properties().over(known.properties()),
                known.hasShapes()
                        || tile.child("objectgroup")
                                .flatMap(shapes -> shapes.child("object"))
                                .isPresent(),
                side(tile, "width", known.width()),
                side(tile, "height", known.height()),
                known.alignment());
    }

    /** A tile of an image collection has an image of its own, and may use a part of it. */
    private static int side(Element tile, String name, int otherwise) {
        int ofImage = tile.child("image")
                .map(image -> image.integer(name, -1, otherwise))
                .orElseGet(() -> tile.integer("image" + name, -1, otherwise));
        return Math.max(0, tile.integer(name, -1, ofImage));
    }
}
