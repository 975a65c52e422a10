package dev.warhost.server.replication;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The pieces on one shelf. Their spans are copied end to end, so that a search fetches only the pieces that it finds. */
final class Shelf {
    private static final int EDGES = 4;

    private final List<Piece> pieces = new ArrayList<>();
    private int[] edges = {};

    void add(Piece piece) {
        piece.placeOnShelf = pieces.size();
        pieces.add(piece);
        int at = piece.placeOnShelf * EDGES;
        if (at == edges.length) {
            edges = Arrays.copyOf(edges, 2 * at + EDGES);
        }
        edges[at] = piece.span.left();
        edges[at + 1] = piece.span.top();
        edges[at + 2] = piece.span.right();
        edges[at + 3] = piece.span.bottom();
    }

    void remove(Piece piece) {
        Piece last = pieces.remove(pieces.size() - 1);
        if (piece.placeOnShelf < pieces.size()) {
            System.arraycopy(edges, pieces.size() * EDGES, edges, piece.placeOnShelf * EDGES, EDGES);
            pieces.set(piece.placeOnShelf, last);
            last.placeOnShelf = piece.placeOnShelf;
        }
    }

    /** Adds those that overlap one area and not another. */
    void collect(Span within, Span outside, List<Piece> into) {
        for (int i = 0; i < pieces.size(); i++) {
            if (overlaps(i * EDGES, within) && !overlaps(i * EDGES, outside)) {
                into.add(pieces.get(i));
            }
        }
    }

    private boolean overlaps(int at, Span area) {
        return area.overlaps(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
    }
}
