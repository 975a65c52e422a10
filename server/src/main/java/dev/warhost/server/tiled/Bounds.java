package dev.warhost.server.tiled;

/** A rectangle of cells, numbered as in the editor, where those of an infinite map may be negative. */
public record Bounds(int x, int y, int width, int height) {
    public boolean contains(int cellX, int cellY) {
        return cellX >= x && cellY >= y && cellX < x + width && cellY < y + height;
    }

    /** The number of a cell within, counting row by row from 0. */
    public int indexOf(int cellX, int cellY) {
        return (cellY - y) * width + cellX - x;
    }

    public long cells() {
        return (long) width * height;
    }

    /** It has no {@link #cells} if the two do not meet. */
    public Bounds within(Bounds other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Bounds(
                left,
                top,
                Math.max(0, Math.min(x + width, other.x + other.width) - left),
                Math.max(0, Math.min(y + height, other.y + other.height) - top));
    }
}
