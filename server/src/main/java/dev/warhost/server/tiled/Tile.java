package dev.warhost.server.tiled;

/**
 * What a tileset says of one tile.
 *
 * @param hasShapes whether shapes were drawn on it in the collision editor
 */
public record Tile(String className, CustomProperties properties, boolean hasShapes, Image image) {
    /** For a number that belongs to no tileset. It still fills its cell. */
    static final Tile UNKNOWN = new Tile("", CustomProperties.NONE, false, new Image(0, 0, 0, 0, ""));

    /**
     * In pixels. The offset moves it from where it would be drawn.
     *
     * @param alignment the point of it that a tile object's position stands for
     */
    record Image(int width, int height, double offsetX, double offsetY, String alignment) {
        Image sized(int newWidth, int newHeight) {
            return new Image(newWidth, newHeight, offsetX, offsetY, alignment);
        }
    }
}
