package dev.warhost.server.content;

import static dev.warhost.server.tiled.CustomProperties.fold;

import dev.warhost.server.tiled.CustomProperties;
import dev.warhost.server.tiled.Layer;
import dev.warhost.server.tiled.MapObject;
import dev.warhost.server.tiled.Tile;

/** A tile or an object on its layer, as the rules for the ground see it. The names that it is asked about are folded. */
record TiledPiece(Layer layer, String className, CustomProperties properties, boolean hasShapes) {
    static TiledPiece of(Layer layer, Tile tile) {
        return new TiledPiece(layer, tile.className(), tile.properties(), tile.hasShapes());
    }

    static TiledPiece of(Layer layer, MapObject object) {
        return new TiledPiece(layer, object.className(), object.properties(), object.hasShapes());
    }

    boolean isOn(String layerName) {
        return layer.names().stream().anyMatch(name -> fold(name).equals(layerName))
                || fold(layer.path()).equals(layerName);
    }

    boolean isOfClass(String name) {
        return fold(className).equals(name) || fold(layer.className()).equals(name);
    }
}
