package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;

/** Which {@link Patches} are open, as far as one side knows. All are, until they are closed. */
final class Chart {
    private final Patches patches;
    private final int width;
    private final int height;
    private final SlotSet walkable;
    private final SlotSet closed;

    Chart(Patches patches) {
        this.patches = patches;
        width = patches.terrain().width();
        height = patches.terrain().height();
        walkable = new SlotSet(width * height);
        walkable.addAll(patches.floor());
        closed = new SlotSet(patches.count());
    }

    Patches patches() {
        return patches;
    }

    boolean walkable(int cellX, int cellY) {
        return contains(cellX, cellY) && walkable.has(cellY * width + cellX);
    }

    boolean walkable(long point) {
        int cellX = Fixed.cell(Point.x(point));
        int cellY = Fixed.cell(Point.y(point));
        return patches.featureless() ? contains(cellX, cellY) : walkable(cellX, cellY);
    }

    /** The open patch under a point, or {@link Patches#NONE}. */
    int at(long point) {
        int cellX = Fixed.cell(Point.x(point));
        int cellY = Fixed.cell(Point.y(point));
        return walkable(cellX, cellY) ? patches.holding(cellX, cellY) : Patches.NONE;
    }

    boolean isClosed(int patch) {
        return closed.has(patch);
    }

    /** Of a patch that {@link Patches#canChange}. */
    void setOpen(int patch, boolean open) {
        closed.set(patch, !open);
        walkable.set(patches.top(patch) * width + patches.left(patch), open);
    }

    private boolean contains(int cellX, int cellY) {
        return cellX >= 0 && cellY >= 0 && cellX < width && cellY < height;
    }
}
