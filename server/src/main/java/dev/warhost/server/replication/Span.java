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

    boolean overlaps(Span other) {
        return overlaps(other.left, other.top, other.right, other.bottom);
    }

    boolean overlaps(int otherLeft, int otherTop, int otherRight, int otherBottom) {
        return left <= otherRight && right >= otherLeft && top <= otherBottom && bottom >= otherTop;
    }

    /** The smallest that holds every chunk of this that is not in another. */
    Span beyond(Span other) {
        boolean allRows = other.top <= top && other.bottom >= bottom;
        boolean allColumns = other.left <= left && other.right >= right;
        Span rest = new Span(
                allRows && other.left <= left ? Math.max(left, other.right + 1) : left,
                allColumns && other.top <= top ? Math.max(top, other.bottom + 1) : top,
                allRows && other.right >= right ? Math.min(right, other.left - 1) : right,
                allColumns && other.bottom >= bottom ? Math.min(bottom, other.top - 1) : bottom);
        return rest.isEmpty() ? EMPTY : rest;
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
