package dev.warhost.sim.light;

import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;

/**
 * The cells that one kind of light reaches where nothing is in the way, as offsets from its owner's cell. Distances are
 * from centre to centre, as for sight. The shape is convex, so each row is one span.
 */
final class Footprint {
    // The bounds, inclusive.
    final int left;
    final int top;
    final int right;
    final int bottom;

    final LightKind kind;
    private final int[] from;
    private final int[] to;

    Footprint(LightKind kind) {
        this.kind = kind;
        left = -Fixed.cell(kind.radius() - Math.min(0, kind.beamX()));
        top = -Fixed.cell(kind.radius() - Math.min(0, kind.beamY()));
        right = Fixed.cell(kind.radius() + Math.max(0, kind.beamX()));
        bottom = Fixed.cell(kind.radius() + Math.max(0, kind.beamY()));
        from = new int[bottom - top + 1];
        to = new int[from.length];
        for (int row = 0; row < from.length; row++) {
            from[row] = left;
            while (from[row] <= right && !reaches(from[row], top + row)) {
                from[row]++;
            }
            to[row] = right;
            while (to[row] > from[row] && !reaches(to[row], top + row)) {
                to[row]--;
            }
        }
    }

    boolean hasBeam() {
        return kind.beamX() != 0 || kind.beamY() != 0;
    }

    /** Adds the cells that it lights within a rectangle of the map, whose bounds are inclusive. */
    void stamp(int cellX, int cellY, int minX, int minY, int maxX, int maxY, CellSet onto) {
        for (int y = Math.max(minY, cellY + top); y <= Math.min(maxY, cellY + bottom); y++) {
            int fromX = Math.max(minX, cellX + from[y - cellY - top]);
            int toX = Math.min(maxX, cellX + to[y - cellY - top]);
            if (fromX <= toX) {
                onto.addSpan(fromX, toX, y);
            }
        }
    }

    private boolean reaches(int offsetX, int offsetY) {
        int x = offsetX * Fixed.CELL;
        int y = offsetY * Fixed.CELL;
        if (hasBeam()) {
            int length = Fixed.length(kind.beamX(), kind.beamY());
            long projected = ((long) x * kind.beamX() + (long) y * kind.beamY()) / length;
            int along = (int) Math.max(0, Math.min(length, projected));
            x -= Fixed.scale(kind.beamX(), along, length);
            y -= Fixed.scale(kind.beamY(), along, length);
        }
        return Fixed.squared(x, y) <= Fixed.squared(kind.radius());
    }
}
