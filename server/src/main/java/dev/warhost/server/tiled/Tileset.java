package dev.warhost.server.tiled;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The tiles of one tileset, by local id. The ids of an image collection have gaps, and may pass its tile count. */
final class Tileset {
    private final Map<Integer, Tile> described = new HashMap<>();
    private final Tile plain;

    Tileset(Element tileset) {
        Optional<Element> offset = tileset.child("tileoffset");
        Tile.Image image = new Tile.Image(
                tileset.integer("tilewidth", 0, 0),
                tileset.integer("tileheight", 0, 0),
                offset.map(by -> by.number("x", 0)).orElse(0.0),
                offset.map(by -> by.number("y", 0)).orElse(0.0),
                tileset.word("objectalignment"));
        plain = new Tile("", CustomProperties.NONE, false, image);
        tileset.children("tile").forEach(tile -> described.put(idOf(tile), describe(tile, image)));
        for (Element late : tileset.children(JsonSyntax.TILE_PROPERTIES)) {
            Tile known = tile(idOf(late));
            described.put(idOf(late), new Tile(known.className(), late.properties(), known.hasShapes(), known.image()));
        }
    }

    Tile tile(int id) {
        return described.getOrDefault(id, plain);
    }

    private static int idOf(Element tile) {
        return (int) tile.whole("id", 0, Tilesets.ID_BITS);
    }

    private static Tile describe(Element tile, Tile.Image usual) {
        return new Tile(
                tile.className(),
                tile.properties(),
                tile.child("objectgroup")
                        .flatMap(shapes -> shapes.child("object"))
                        .isPresent(),
                usual.sized(side(tile, "width", usual.width()), side(tile, "height", usual.height())));
    }

    /** A tile of an image collection has an image of its own, and may use a part of it. */
    private static int side(Element tile, String name, int otherwise) {
        int ofImage = tile.child("image")
                .map(image -> image.integer(name, -1, otherwise))
                .orElseGet(() -> tile.integer("image" + name, -1, otherwise));
        return Math.max(0, tile.integer(name, -1, ofImage));
    }
}
