package dev.warhost.server.tiled;

/**
 * What a tileset says of one tile.
 *
 * @param hasShapes whether shapes were drawn on it in the collision editor
 * @param width of its image in pixels, as is {@code height}
 * @param alignment the point of the image that a tile object's position stands for
 */
public record Tile(
        String className, CustomProperties properties, boolean hasShapes, int width, int height, String alignment) {
    /** For a number that belongs to no tileset. It still fills its cell. */
    static final Tile UNKNOWN = new Tile("", CustomProperties.NONE, false, 0, 0, "");
}
