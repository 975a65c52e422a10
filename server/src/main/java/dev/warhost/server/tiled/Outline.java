package dev.warhost.server.tiled;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;

/**
 * An object's shape in cells: a polygon, a line or a point.
 *
 * <p>It covers the cells whose centres it holds. Where it passes between two neighbouring centres and holds neither, it
 * covers the cell in which it does so, and so a wall has no holes however thin it is drawn. A shape too small for
 * either covers the cell that it lies in.
 */
public final class Outline {
    private static final int X = 0;
    private static final int Y = 1;
    private static final double FLATNESS = 0.01;

    /** Coordinates are rounded to millionths, so that a quarter turn leaves an edge exactly on its grid line. */
    private static final double STEPS_PER_CELL = 1e6;

    /** x and y by turns. */
    private final double[] corners;

    private final boolean closed;
    private final Rectangle2D box;

    Outline(Shape shape, AffineTransform toCells) {
        DoubleStream.Builder coordinates = DoubleStream.builder();
        boolean closes = false;
        double[] corner = new double[6];
        for (PathIterator path = shape.getPathIterator(toCells, FLATNESS); !path.isDone(); path.next()) {
            if (path.currentSegment(corner) == PathIterator.SEG_CLOSE) {
                closes = true;
            } else {
                coordinates.add(rounded(corner[X])).add(rounded(corner[Y]));
            }
        }
        corners = coordinates.build().toArray();
        closed = closes;
        box = new Rectangle2D.Double(corners[X], corners[Y], 0, 0);
        for (int i = 0; i < corners.length; i += 2) {
            box.add(corners[i + X], corners[i + Y]);
        }
    }

    static Point2D rounded(Point2D point) {
        return new Point2D.Double(rounded(point.getX()), rounded(point.getY()));
    }

    private static double rounded(double coordinate) {
        double held = Math.max(-Element.MAX_NUMBER, Math.min(coordinate, Element.MAX_NUMBER));
        return Math.rint(held * STEPS_PER_CELL) / STEPS_PER_CELL;
    }

    int cornerCount() {
        return corners.length / 2;
    }

    Point2D middle() {
        return rounded(new Point2D.Double(box.getCenterX(), box.getCenterY()));
    }

    /** The longer side of the box around it, in cells. */
    public double extent() {
        return Math.max(box.getWidth(), box.getHeight());
    }

    /** Whether it is a point, or fills the box around it. */
    public boolean isBox() {
        for (int from = 0; from < corners.length; from += 2) {
            int to = (from + 2) % corners.length;
            boolean alongSide = corners[from + X] == corners[to + X]
                    && (corners[to + X] == box.getMinX() || corners[to + X] == rounded(box.getMaxX()));
            boolean alongEnd = corners[from + Y] == corners[to + Y]
                    && (corners[to + Y] == box.getMinY() || corners[to + Y] == rounded(box.getMaxY()));
            if (!alongSide && !alongEnd) {
                return false;
            }
        }
        return true;
    }

    /** The cells whose centres lie in the box around it: at least one each way. */
    public Bounds area() {
        int x = first(box.getMinX(), box.getMaxX());
        int y = first(box.getMinY(), box.getMaxY());
        return new Bounds(x, y, Math.max(1, nextCentre(box.getMaxX()) - x), Math.max(1, nextCentre(box.getMaxY()) - y));
    }

    /** What {@link #cover} costs at most. */
    long work(Bounds map) {
        Bounds area = area();
        Bounds reach = new Bounds(area.x() - 1, area.y() - 1, area.width() + 2, area.height() + 2).within(map);
        return reach.cells() + (long) cornerCount() * (reach.width() + reach.height());
    }

    /** Gives the index in {@code map} of each cell that it covers, some of them more than once. */
    void cover(Bounds map, IntConsumer visitor) {
        boolean meetsRow = nextCentre(box.getMinY()) < nextCentre(box.getMaxY());
        boolean meetsColumn = nextCentre(box.getMinX()) < nextCentre(box.getMaxX());
        Bounds area = area();
        if (!meetsRow && !meetsColumn && map.contains(area.x(), area.y())) {
            visitor.accept(map.indexOf(area.x(), area.y()));
        }
        if (!box.intersects(map.x(), map.y(), map.width(), map.height())
                && area.within(map).cells() == 0) {
            return;
        }
        int bottom = Math.min(nextCentre(box.getMaxY()), map.y() + map.height());
        for (int y = Math.max(nextCentre(box.getMinY()), map.y()); y < bottom; y++) {
            int row = y;
            scan(X, row, map.x(), map.width(), x -> visitor.accept(map.indexOf(x, row)));
        }
        int right = Math.min(nextCentre(box.getMaxX()), map.x() + map.width());
        for (int x = Math.max(nextCentre(box.getMinX()), map.x()); x < right; x++) {
            int column = x;
            scan(Y, column, map.y(), map.height(), y -> visitor.accept(map.indexOf(column, y)));
        }
    }

    /** Follows the line through the centres of one row or column, for {@code length} cells from {@code start}. */
    private void scan(int along, int line, int start, int length, IntConsumer visitor) {
        double[] crossings = crossings(along, line + 0.5);
        int step = closed ? 2 : 1;
        for (int i = 0; i < crossings.length; i += step) {
            double from = crossings[i];
            double to = crossings[i + step - 1];
            int first = first(from, to);
            int end = Math.min(Math.max(nextCentre(to), first + 1), start + length);
            for (int cell = Math.max(first, start); cell < end; cell++) {
                visitor.accept(cell);
            }
        }
    }

    private double[] crossings(int along, double at) {
        int across = 1 - along;
        double[] found = new double[cornerCount()];
        int count = 0;
        for (int from = 0; from < corners.length - (closed ? 0 : 2); from += 2) {
            int to = (from + 2) % corners.length;
            if (corners[from + across] <= at != corners[to + across] <= at) {
                double share = (at - corners[from + across]) / (corners[to + across] - corners[from + across]);
                found[count++] = corners[from + along] + share * (corners[to + along] - corners[from + along]);
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.copyOf(found, count);
    }

    /** The first cell whose centre a stretch holds or, if it holds none, the cell of its middle. */
    private static int first(double from, double to) {
        return nextCentre(from) < nextCentre(to) ? nextCentre(from) : (int) Math.floor((from + to) / 2);
    }

    /** The first cell whose centre is not before a coordinate. */
    private static int nextCentre(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }
}
