package dev.warhost.server.tiled;

import java.util.Map;
import java.util.TreeMap;

/** The tilesets of a map or a template, which share one range of global tile ids. */
final class Tilesets {
    /** The four bits above these flip or turn the tile's image. */
    static final int ID_BITS = 0x0FFF_FFFF;

    private final TreeMap<Integer, Tileset> byFirstId = new TreeMap<>();

    void add(Element entry, Tileset tileset) {
        byFirstId.put(entry.has("firstgid") ? (int) entry.whole("firstgid", 0, ID_BITS) : 1, tileset);
    }

    /** Of a global id without its flip bits. */
    Tile tile(int id) {
        Map.Entry<Integer, Tileset> owner = byFirstId.floorEntry(id);
        return owner == null ? Tile.UNKNOWN : owner.getValue().tile(id - owner.getKey());
    }
}
