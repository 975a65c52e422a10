package dev.warhost.sim.field;

import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Opens and closes the props that are doors. Doors of one kind that stand side by side are the leaves of one gate, which
 * is known by its first leaf, and they swing together. No gate closes on a unit: it waits until its doorway is empty.
 */
public final class Doors {
    private static final int NONE = Props.NONE;

    private final Props props;
    private final CellLife life;
    private final int[] gateOfLeaf;
    private final int[] nextLeaf;
    private final IntList chosen = new IntList();
    private final SlotSet isChosen;

    private final Columns columns;
    private final SlotSet waiting;
    private int waitingCount;

    Doors(Props props, CellLife life) {
        this.props = props;
        this.life = life;
        int size = IntStream.range(0, props.count()).anyMatch(this::isDoor) ? props.count() : 0;
        gateOfLeaf = new int[size];
        nextLeaf = new int[size];
        isChosen = new SlotSet(size);
        columns = new Columns(size);
        waiting = columns.set("waiting");
        Arrays.fill(gateOfLeaf, NONE);
        for (int prop = 0; prop < size; prop++) {
            if (isDoor(prop) && gateOfLeaf[prop] == NONE) {
                hang(prop);
            }
        }
    }

    /** Whether a door stands in a cell of the map. */
    public boolean standsAt(int cellX, int cellY) {
        int leaf = leafAt(cellX, cellY);
        return leaf != NONE && props.stands(leaf);
    }

    /** Adds the gate of a cell, if it has one, to those of the next {@link #swingChosen}. Twice is the same as once. */
    public void choose(int cellX, int cellY) {
        int gate = standsAt(cellX, cellY) ? gateOfLeaf[leafAt(cellX, cellY)] : NONE;
        if (gate != NONE && !isChosen.has(gate)) {
            isChosen.add(gate);
            chosen.add(gate);
        }
    }

    public void swingChosen(Swing swing, Terrain.CellTest occupied) {
        for (int i = 0; i < chosen.size(); i++) {
            int gate = chosen.get(i);
            isChosen.remove(gate);
            // That a gate is waiting cannot be seen, so a toggle goes by how it looks.
            swing(gate, swing == Swing.TOGGLE ? !hasOpenLeaf(gate) : swing == Swing.OPEN, occupied);
        }
        chosen.clear();
    }

    /** After a tick's last move: closes the waiting gates whose doorways are now empty. */
    public void closeWaiting(Terrain.CellTest occupied) {
        for (int gate = waitingCount == 0 ? NONE : waiting.first(); gate >= 0; gate = waiting.after(gate)) {
            swing(gate, false, occupied);
        }
    }

    void traverse(StateSink sink) {
        sink.section("doors");
        columns.traverse(sink);
        waitingCount = waiting.count();
    }

    private void swing(int gate, boolean opens, Terrain.CellTest occupied) {
        boolean waits = !opens && props.kindOf(gate).blocks() && isHeldOpen(gate, occupied);
        waitingCount += Boolean.compare(waits, waiting.has(gate));
        waiting.set(gate, waits);
        for (int leaf = gate; leaf != NONE && !waits; leaf = nextLeaf[leaf]) {
            if (props.setOpen(leaf, opens)) {
                life.followProp(cellX(leaf), cellY(leaf));
            }
        }
    }

    private boolean hasOpenLeaf(int gate) {
        int leaf = gate;
        while (leaf != NONE && !props.isOpen(leaf)) {
            leaf = nextLeaf[leaf];
        }
        return leaf != NONE;
    }

    private boolean isHeldOpen(int gate, Terrain.CellTest occupied) {
        int leaf = gate;
        while (leaf != NONE && !(props.isOpen(leaf) && occupied.holdsAt(cellX(leaf), cellY(leaf)))) {
            leaf = nextLeaf[leaf];
        }
        return leaf != NONE;
    }

    /** The list of a gate's leaves is also the queue of the search that finds them. */
    private void hang(int gate) {
        gateOfLeaf[gate] = gate;
        nextLeaf[gate] = NONE;
        for (int leaf = gate; leaf != NONE; leaf = nextLeaf[leaf]) {
            hangBeside(leaf, 1, 0);
            hangBeside(leaf, -1, 0);
            hangBeside(leaf, 0, 1);
            hangBeside(leaf, 0, -1);
        }
    }

    private void hangBeside(int leaf, int stepX, int stepY) {
        int x = cellX(leaf) + stepX;
        int y = cellY(leaf) + stepY;
        int other = props.terrain().contains(x, y) ? leafAt(x, y) : NONE;
        if (other != NONE && gateOfLeaf[other] == NONE && props.kind(other) == props.kind(leaf)) {
            gateOfLeaf[other] = gateOfLeaf[leaf];
            nextLeaf[other] = nextLeaf[leaf];
            nextLeaf[leaf] = other;
        }
    }

    private int leafAt(int cellX, int cellY) {
        int prop = props.firstAt(cellX, cellY);
        while (prop != NONE && !isDoor(prop)) {
            prop = props.nextAt(prop);
        }
        return prop;
    }

    private boolean isDoor(int prop) {
        return props.kindOf(prop).door();
    }

    private int cellX(int prop) {
        return Fixed.cell(props.x(prop));
    }

    private int cellY(int prop) {
        return Fixed.cell(props.y(prop));
    }
}
