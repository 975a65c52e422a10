package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rectangle of chunks that one client is sent. */
final class View {
    /** Around a unit's body: a cell for its sprite and health bar, and two for a camera that is ahead of its last message. */
    static final int PADDING_CELLS = 3;

    /** A chunk is dropped this much farther out than it is added, so that a trembling camera changes nothing. */
    static final int HYSTERESIS_CELLS = 6;

    /** It goes on beyond the map's edge, as a prop's bounds and a light's reach may. */
    final Span span;

    /** Those that are on the map. */
    final int[] chunks;

    private final ChunkGrid grid;
    private final Span onMap;
    private @Nullable IntList shelves;

    private View(ChunkGrid grid, Span span) {
        this.grid = grid;
        this.span = span;
        onMap = span.intersection(new Span(0, 0, grid.columns - 1, grid.rows - 1));
        int across = onMap.right() - onMap.left() + 1;
        chunks = new int[onMap.isEmpty() ? 0 : across * (onMap.bottom() - onMap.top() + 1)];
        Arrays.setAll(chunks, i -> grid.chunk(onMap.left() + i % across, onMap.top() + i / across));
    }

    static View empty(ChunkGrid grid) {
        return new View(grid, Span.EMPTY);
    }

    static double padding(int largestRadius) {
        return PADDING_CELLS + Fixed.toCells(largestRadius);
    }

    Rectangle cells() {
        double side = ChunkGrid.SIDE;
        return onMap.isEmpty()
                ? new Rectangle(0, 0, 0, 0)
                : new Rectangle(
                        onMap.left() * side, topCell(), (onMap.right() - onMap.left() + 1) * side, heightInCells());
    }

    int topCell() {
        return onMap.top() * ChunkGrid.SIDE;
    }

    int heightInCells() {
        return Math.max(0, onMap.bottom() - onMap.top() + 1) * ChunkGrid.SIDE;
    }

    boolean contains(int chunk) {
        return onMap.contains(grid.column(chunk), grid.row(chunk));
    }

    /** Where to look for the fixtures that may show in this view. */
    IntList shelves() {
        if (shelves == null) {
            shelves = new IntList();
            grid.shelving.listNear(span, shelves);
        }
        return shelves;
    }

    /** The view for a camera: all that it needs, and what this view has that is still near. This, if that is the same. */
    View following(Camera camera, int largestRadius) {
        Span kept = span.intersection(around(camera, padding(largestRadius) + HYSTERESIS_CELLS));
        Span next = around(camera, padding(largestRadius)).union(kept);
        return next.equals(span) ? this : new View(grid, next);
    }

    private static Span around(Camera camera, double margin) {
        return new Span(
                line(camera.x() - margin),
                line(camera.y() - margin),
                line(camera.x() + camera.width() + margin),
                line(camera.y() + camera.height() + margin));
    }

    private static int line(double cells) {
        return (int) Math.max(-Span.FAR, Math.min(Span.FAR, Math.floor(cells / ChunkGrid.SIDE)));
    }
}
