package dev.warhost.server.tiled;

import java.nio.IntBuffer;
import java.util.List;

/** The tiles of one layer. They are decoded for each visit, so a map of many layers holds only one at a time. */
public final class TileData {
    public interface Visitor {
        void visit(int cellX, int cellY, Tile tile);
    }

    /** A chunk of an infinite map, or the whole of a fixed one's layer. */
    record Block(Bounds bounds, Element data) {}

    private final List<Block> blocks;
    private final TileDecoder decoder;
    private final Tilesets tilesets;

    TileData(List<Block> blocks, TileDecoder decoder, Tilesets tilesets) {
        this.blocks = blocks;
        this.decoder = decoder;
        this.tilesets = tilesets;
    }

    /** Visits the cells that are not empty, and counts them. The layer's offset may have moved some off the map. */
    public int forEach(Visitor visitor) {
        int count = 0;
        int lastId = 0;
        Tile tile = Tile.UNKNOWN;
        for (Block block : blocks) {
            Bounds bounds = block.bounds();
            IntBuffer numbers = decoder.decode(block.data(), (int) bounds.cells());
            for (int y = bounds.y(); y < bounds.y() + bounds.height(); y++) {
                for (int x = bounds.x(); x < bounds.x() + bounds.width(); x++) {
                    int id = numbers.get() & Tilesets.ID_BITS;
                    if (id != 0) {
                        tile = id == lastId ? tile : tilesets.tile(id);
                        lastId = id;
                        visitor.visit(x, y, tile);
                        count++;
                    }
                }
            }
        }
        return count;
    }
}
