package dev.warhost.sim.space;

/** A fixed-point position packed into a long, so that a method can return one without allocating. */
public final class Point {
    /** No position on a map packs to this. */
    public static final long NONE = -1;

    private Point() {}

    public static long of(int x, int y) {
        return (long) x << 32 | (y & 0xFFFFFFFFL);
    }

    /** The centre of the cell that a point is in. {@link #NONE} stays so. */
    public static long centreOfCell(long point) {
        return point == NONE ? NONE : ofCell(Fixed.cell(x(point)), Fixed.cell(y(point)));
    }

    /** A cell's centre. */
    public static long ofCell(int cellX, int cellY) {
        return of(Fixed.centre(cellX), Fixed.centre(cellY));
    }

    public static int x(long point) {
        return (int) (point >> 32);
    }

    public static int y(long point) {
        return (int) point;
    }

    public static int distance(long from, long to) {
        return Fixed.length(x(to) - x(from), y(to) - y(from));
    }
}
