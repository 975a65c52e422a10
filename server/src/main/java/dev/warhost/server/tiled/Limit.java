package dev.warhost.server.tiled;

import java.util.Locale;

/** What one map may use, with its tilesets and templates. */
enum Limit {
    FILES(1024, "files"),
    CHARACTERS(32 << 20, "characters in its files"),
    ELEMENTS(500_000, "elements"),
    LAYERS(1024, "layers and groups"),
    /** Counted from the sizes that the layers declare, before any is decompressed. */
    LAYER_CELLS(32 << 20, "cells in its tile layers"),
    CORNERS(2_000_000, "corners in its objects"),
    SHAPE_WORK(64 << 20, "steps in laying its objects on the cells");

    /** Of elements, and so of groups. */
    static final int MAX_DEPTH = 32;

    private final int max;
    private final String what;

    Limit(int max, String what) {
        this.max = max;
        this.what = what;
    }

    /** One map's use of every limit. */
    static final class Budget {
        private final long[] used = new long[values().length];

        void charge(Limit limit, long amount, Element where) {
            used[limit.ordinal()] += amount;
            if (used[limit.ordinal()] > limit.max) {
                throw where.error(
                        String.format(Locale.ROOT, "the map has more than the limit of %,d %s", limit.max, limit.what));
            }
        }

        /** For each element as it is parsed. */
        void admit(Element element, int depth) {
            charge(ELEMENTS, 1, element);
            if (depth > MAX_DEPTH) {
                throw element.error("is nested deeper than the limit of " + MAX_DEPTH + " levels");
            }
        }
    }
}
