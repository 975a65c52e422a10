package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;

/** Arithmetic on packed {@link Point}s. */
final class Geometry {
    /** How far waypoints keep from walls. Under half a cell, so that a gap of one cell still has a width. */
    static final int CLEARANCE = Fixed.CELL * 2 / 5;

    private Geometry() {}

    /** The cost of a straight walk over one type of ground: its length times the ground's percentage. */
    static long cost(long from, long to, int costPercent) {
        return (long) Point.distance(from, to) * costPercent;
    }

    /** Seen from {@code eye}, positive if {@code point} is left of {@code mark}, where y is left of x. */
    static long leftOf(long eye, long point, long mark) {
        return (long) (Point.x(mark) - Point.x(eye)) * (Point.y(point) - Point.y(eye))
                - (long) (Point.y(mark) - Point.y(eye)) * (Point.x(point) - Point.x(eye));
    }

    /** Whether {@code point} is level with or in front of an {@code eye} that faces {@code mark}. */
    static boolean ahead(long eye, long point, long mark) {
        return (long) (Point.x(mark) - Point.x(eye)) * (Point.x(point) - Point.x(eye))
                        + (long) (Point.y(mark) - Point.y(eye)) * (Point.y(point) - Point.y(eye))
                >= 0;
    }

    /** The point that is {@code length} along the way between two different points. */
    static long towards(long from, long to, int length) {
        int whole = Point.distance(from, to);
        return Point.of(
                Point.x(from) + Fixed.scale(Point.x(to) - Point.x(from), length, whole),
                Point.y(from) + Fixed.scale(Point.y(to) - Point.y(from), length, whole));
    }

    /** The point nearest to {@code point} that is in a rectangle of cells and clear of its edges. */
    static long pullInside(long point, int left, int top, int right, int bottom) {
        return Point.of(
                clamp(Point.x(point), (left << Fixed.BITS) + CLEARANCE, (right << Fixed.BITS) - CLEARANCE),
                clamp(Point.y(point), (top << Fixed.BITS) + CLEARANCE, (bottom << Fixed.BITS) - CLEARANCE));
    }

    static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }
}
