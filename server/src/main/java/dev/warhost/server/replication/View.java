package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.IntList;
import org.jspecify.annotations.Nullable;

/** The rectangle of chunks that one client is sent. It is refitted in place, so a camera that pans allocates nothing. */
final class View {
    /** Around a unit's body: a cell for its sprite and health bar, and two for a camera that is ahead of its last message. */
    static final int PADDING_CELLS = 3;

    /** A chunk is dropped this much farther out than it is added, so that a trembling camera changes nothing. */
    static final int HYSTERESIS_CELLS = 6;

    /** Those that are on the map. */
    final IntList chunks = new IntList();

    private final ChunkGrid grid;
    private final IntList shelves = new IntList();

    // Columns and rows, both ends included. They go on beyond the map's edge, as a prop's bounds and a light's reach
    // may.
    private int left;
    private int top;
    private int right;
    private int bottom;

    /** Null until the scenery needs it, which a bare map never does. The shelves are listed with it. */
    private @Nullable Span span;

    View(ChunkGrid grid) {
        this.grid = grid;
        clear();
    }

    static double padding(int largestRadius) {
        return PADDING_CELLS + Fixed.toCells(largestRadius);
    }

    Rectangle cells() {
        if (chunks.size() == 0) {
            return new Rectangle(0, 0, 0, 0);
        }
        int columns = lastColumn() - firstColumn() + 1;
        return new Rectangle(firstColumn() * ChunkGrid.SIDE, topCell(), columns * ChunkGrid.SIDE, heightInCells());
    }

    int topCell() {
        return firstRow() * ChunkGrid.SIDE;
    }

    int heightInCells() {
        return chunks.size() == 0 ? 0 : (lastRow() - firstRow() + 1) * ChunkGrid.SIDE;
    }

    boolean contains(int chunk) {
        int column = grid.column(chunk);
        int row = grid.row(chunk);
        return chunk != ChunkGrid.NOWHERE && column >= left && column <= right && row >= top && row <= bottom;
    }

    boolean hasSameChunks(View other) {
        int last = chunks.size() - 1;
        return chunks.size() == other.chunks.size()
                && (last < 0 || (chunks.get(0) == other.chunks.get(0) && chunks.get(last) == other.chunks.get(last)));
    }

    Span span() {
        return span != null ? span : locate();
    }

    /** Where to look for the fixtures that may show in this view. */
    IntList shelves() {
        if (span == null) {
            locate();
        }
        return shelves;
    }

    void clear() {
        set(Span.EMPTY.left(), Span.EMPTY.top(), Span.EMPTY.right(), Span.EMPTY.bottom());
    }

    /** Whether it has all that a camera needs, and nothing that is no longer near. */
    boolean suits(Camera camera, int largestRadius) {
        double padding = padding(largestRadius);
        return left == start(left, camera.x(), padding)
                && top == start(top, camera.y(), padding)
                && right == end(right, camera.x() + camera.width(), padding)
                && bottom == end(bottom, camera.y() + camera.height(), padding);
    }

    /** Takes all that a camera needs, and what a former view has that is still near. */
    void fit(Camera camera, int largestRadius, View former) {
        double padding = padding(largestRadius);
        double near = padding + HYSTERESIS_CELLS;
        double farX = camera.x() + camera.width();
        double farY = camera.y() + camera.height();
        if (former.left > line(farX + near)
                || former.top > line(farY + near)
                || former.right < line(camera.x() - near)
                || former.bottom < line(camera.y() - near)) {
            set(line(camera.x() - padding), line(camera.y() - padding), line(farX + padding), line(farY + padding));
        } else {
            set(
                    start(former.left, camera.x(), padding),
                    start(former.top, camera.y(), padding),
                    end(former.right, farX, padding),
                    end(former.bottom, farY, padding));
        }
    }

    private Span locate() {
        span = new Span(left, top, right, bottom);
        shelves.clear();
        grid.shelving.listNear(span, shelves);
        return span;
    }

    private void set(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
        span = null;
        chunks.clear();
        for (int row = firstRow(); row <= lastRow(); row++) {
            for (int column = firstColumn(); column <= lastColumn(); column++) {
                chunks.add(grid.chunk(column, row));
            }
        }
    }

    private int firstColumn() {
        return Math.max(0, left);
    }

    private int lastColumn() {
        return Math.min(grid.columns - 1, right);
    }

    private int firstRow() {
        return Math.max(0, top);
    }

    private int lastRow() {
        return Math.min(grid.rows - 1, bottom);
    }

    /** The nearest line to a former one that takes in the padding before a camera's edge, and little more. */
    private static int start(int former, double edge, double padding) {
        return Math.min(line(edge - padding), Math.max(former, line(edge - padding - HYSTERESIS_CELLS)));
    }

    private static int end(int former, double edge, double padding) {
        return Math.max(line(edge + padding), Math.min(former, line(edge + padding + HYSTERESIS_CELLS)));
    }

    private static int line(double cells) {
        return (int) Math.max(-Span.FAR, Math.min(Span.FAR, Math.floor(cells / ChunkGrid.SIDE)));
    }
}
