package dev.warhost.sim.field;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.ChangeList;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.StateSink;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The effects that lie on cells, each in a slot, and their counts. A slot stays with its cell through replacements, and
 * until the end of the tick in which the cell becomes bare. Which slot a cell gets depends on what happens out of sight.
 */
public final class CellEffects {
    public static final int NO_SLOT = CellIndex.NONE;

    private final List<CellKind> kinds;
    private final int width;
    private final Watchers watchers;
    private final CellIndex index;
    private final ChangeList changed = new ChangeList();

    /** The lowest is taken first, so that the free slots follow from the others and are no state of their own. */
    private final BitSet free = new BitSet();

    private int noneFreeBelow;

    private final IntList cell = new IntList();
    private final IntList kind = new IntList();
    private final IntList since = new IntList();

    private int count;
    private int burning;
    private int puddles;
    private int acting;
    private int slowing;

    CellEffects(List<CellKind> kinds, Terrain terrain, Watchers watchers) {
        this.kinds = kinds;
        this.watchers = watchers;
        width = terrain.width();
        index = new CellIndex(terrain);
    }

    /** Every slot in use is below this. */
    public int slots() {
        return cell.size();
    }

    /** Or {@link #NO_SLOT}. */
    public int slotAt(int cellX, int cellY) {
        return index.get(cellX, cellY);
    }

    /** An index into the setting's kinds, or {@link CellKind#NONE} once the effect is gone. */
    public int kind(int slot) {
        return kind.get(slot);
    }

    public int cellX(int slot) {
        return cell.get(slot) % width;
    }

    public int cellY(int slot) {
        return cell.get(slot) / width;
    }

    /** The rules time at which this kind came to the cell. */
    public int since(int slot) {
        return since.get(slot);
    }

    /** How many slots have changed their kind in this tick. */
    public int changedCount() {
        return changed.size();
    }

    public int changed(int index) {
        return changed.get(index);
    }

    public int count() {
        return count;
    }

    public int burning() {
        return burning;
    }

    public int puddles() {
        return puddles;
    }

    boolean actsOnUnits() {
        return acting > 0;
    }

    CellKind rules(int cellKind) {
        return kinds.get(cellKind);
    }

    boolean canBurn() {
        return kinds.stream().anyMatch(CellKind::burning);
    }

    /** {@code y * width + x}. */
    int cell(int slot) {
        return cell.get(slot);
    }

    int kindAt(int cellX, int cellY) {
        int slot = slotAt(cellX, cellY);
        return slot == NO_SLOT ? CellKind.NONE : kind(slot);
    }

    /** A cost, times that of the cell's effect. */
    int slowed(int costPercent, int cellX, int cellY) {
        int here = slowing == 0 ? CellKind.NONE : kindAt(cellX, cellY);
        return here == CellKind.NONE ? costPercent : costPercent * rules(here).costPercent() / Ground.BASE_COST;
    }

    void beginTick() {
        for (int i = 0; i < changed.size(); i++) {
            int slot = changed.get(i);
            if (kind(slot) == CellKind.NONE) {
                index.set(cellX(slot), cellY(slot), NO_SLOT);
                free.set(slot);
                noneFreeBelow = Math.min(noneFreeBelow, slot);
            }
        }
        changed.clear();
    }

    /** Gives a cell another kind, or {@link CellKind#NONE}, and returns its slot. */
    int set(int cellX, int cellY, int cellKind, int now) {
        int slot = slotAt(cellX, cellY);
        if (slot == NO_SLOT) {
            slot = takeSlot();
            cell.set(slot, cellY * width + cellX);
            index.set(cellX, cellY, slot);
        }
        tally(kind(slot), -1);
        tally(cellKind, 1);
        kind.set(slot, cellKind);
        since.set(slot, now);
        changed.add(slot);
        watchers.cellChanged(slot);
        return slot;
    }

    void traverse(StateSink sink) {
        sink.section("cells");
        if (sink.isLoading()) {
            removeAll();
        }
        cell.traverse("cell", sink);
        kind.traverse("kind", sink);
        since.traverse("since", sink);
        if (sink.isLoading()) {
            IntStream.range(0, slots()).forEach(this::enrol);
        }
    }

    private void removeAll() {
        for (int slot = 0; slot < slots(); slot++) {
            if (kind(slot) != CellKind.NONE) {
                set(cellX(slot), cellY(slot), CellKind.NONE, 0);
            }
        }
        beginTick();
        noneFreeBelow = 0;
    }

    /** Counts, indexes and announces a slot that has been loaded. */
    private void enrol(int slot) {
        free.set(slot, kind(slot) == CellKind.NONE);
        if (kind(slot) != CellKind.NONE) {
            index.set(cellX(slot), cellY(slot), slot);
            tally(kind(slot), 1);
            changed.add(slot);
            watchers.cellChanged(slot);
        }
    }

    private int takeSlot() {
        int slot = free.nextSetBit(noneFreeBelow);
        if (slot < 0) {
            slot = slots();
            cell.add(0);
            kind.add(CellKind.NONE);
            since.add(0);
        }
        free.clear(slot);
        noneFreeBelow = slot + 1;
        return slot;
    }

    private void tally(int cellKind, int change) {
        if (cellKind != CellKind.NONE) {
            CellKind rules = rules(cellKind);
            count += change;
            burning += rules.burning() ? change : 0;
            puddles += rules.wet() ? change : 0;
            acting += rules.effects().isEmpty() ? 0 : change;
            slowing += rules.costPercent() == Ground.BASE_COST ? 0 : change;
        }
    }
}
