package dev.warhost.server.replication;

/** A rectangle of chunks, both ends included. It may reach off the map. */
record Span(int left, int top, int right, int bottom) {
    /** Chunks this far off are beyond all that can show. It keeps sums of coordinates from overflowing. */
    static final int FAR = 1 << 20;

    /** It overlaps and holds nothing, and adds nothing to a union. */
    static final Span EMPTY = new Span(2 * FAR, 2 * FAR, -2 * FAR, -2 * FAR);

    boolean isEmpty() {
        return left > right || top > bottom;
    }

    boolean contains(int column, int row) {
        return column >= left && column <= right && row >= top && row <= bottom;
    }

    boolean overlaps(Span other) {
        return left <= other.right && right >= other.left && top <= other.bottom && bottom >= other.top;
    }

    Span intersection(Span other) {
        Span both = new Span(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
        return both.isEmpty() ? EMPTY : both;
    }

    /** The smallest that holds both. */
    Span union(Span other) {
        return new Span(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }
}
