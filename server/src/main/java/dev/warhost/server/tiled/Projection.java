package dev.warhost.server.tiled;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;

/**
 * The three spaces of a map. Objects are written in pixels. Offsets, rotations and the images of tile objects are on
 * the screen. On an orthogonal map the two are the same; on an isometric one, pixels run along the axes of the grid,
 * and a cell is one tile height long on both.
 */
record Projection(boolean isometric, int tileWidth, int tileHeight) {
    AffineTransform pixelsToScreen() {
        double across = tileWidth / (2.0 * tileHeight);
        return isometric ? new AffineTransform(across, 0.5, -across, 0.5, 0, 0) : new AffineTransform();
    }

    AffineTransform screenToCells() {
        double x = 1.0 / tileWidth;
        double y = 1.0 / tileHeight;
        return isometric ? new AffineTransform(x, -x, y, y, 0, 0) : AffineTransform.getScaleInstance(x, y);
    }

    Point2D inCells(Point2D onScreen) {
        return screenToCells().transform(onScreen, null);
    }
}
