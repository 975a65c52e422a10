package dev.warhost.server.tiled;

import java.awt.geom.Point2D;

/**
 * An object, with what it has from its template and its tile.
 *
 * @param id 0 in files from before Tiled 0.11
 * @param line of the map's file
 * @param hasShapes whether it is a tile on which collision shapes were drawn
 * @param position where it stands, in cells: its middle, or the foot of a tile's image
 */
public record MapObject(
        int id,
        int line,
        String name,
        String className,
        CustomProperties properties,
        boolean hasShapes,
        Point2D position,
        Outline outline) {}
