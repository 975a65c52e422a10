package dev.warhost.sim.path;

/** A rectangle of sectors, both ends included, packed into a long. */
final class Extent {
    static final long EMPTY = pack(Character.MAX_VALUE, Character.MAX_VALUE, 0, 0);

    private Extent() {}

    static long of(int column, int row) {
        return pack(column, row, column, row);
    }

    static long union(long one, long other) {
        return pack(
                Math.min(firstColumn(one), firstColumn(other)),
                Math.min(firstRow(one), firstRow(other)),
                Math.max(lastColumn(one), lastColumn(other)),
                Math.max(lastRow(one), lastRow(other)));
    }

    static int firstColumn(long extent) {
        return (char) (extent >> 48);
    }

    static int firstRow(long extent) {
        return (char) (extent >> 32);
    }

    static int lastColumn(long extent) {
        return (char) (extent >> 16);
    }

    static int lastRow(long extent) {
        return (char) extent;
    }

    private static long pack(long firstColumn, long firstRow, long lastColumn, long lastRow) {
        return firstColumn << 48 | firstRow << 32 | lastColumn << 16 | lastRow;
    }
}
