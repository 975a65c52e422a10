package dev.warhost.sim.light;

import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.state.ChangeList;
import dev.warhost.sim.state.IntList;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The kind and place of each light, by slot. A lamp keeps its entry while it is out, for those who believe it lit. */
public final class LightTable {
    /** Hears of each change to what a light shines on, or to whether it is baked. A lamp's entry never changes. */
    public interface Listener {
        /** The light can still be read as it was. */
        void withdrawing(int slot);

        void placed(int slot);
    }

    private final IntList kinds = new IntList();
    private final IntList xs = new IntList();
    private final IntList ys = new IntList();
    private final BitSet dynamic = new BitSet();
    private final ChangeList changed = new ChangeList();
    private @Nullable Listener listener;
    private int dynamicCount;

    LightTable() {}

    /** Tells the one listener of the lights that are there already, and then of every change. */
    public void listen(Listener next) {
        listener = next;
        IntStream.range(0, slots()).filter(this::has).forEach(next::placed);
    }

    /** Every slot in use is below this. It may grow. */
    public int slots() {
        return kinds.size();
    }

    public boolean has(int slot) {
        return kind(slot) != LightKind.NONE;
    }

    public int kind(int slot) {
        return kinds.get(slot);
    }

    public int x(int slot) {
        return xs.get(slot);
    }

    public int y(int slot) {
        return ys.get(slot);
    }

    public boolean isDynamic(int slot) {
        return dynamic.get(slot);
    }

    public int dynamicCount() {
        return dynamicCount;
    }

    /** The lowest dynamic light above a slot, or -1. Start from -1. */
    public int dynamicAfter(int slot) {
        return dynamic.nextSetBit(slot + 1);
    }

    /** How many slots have changed in this tick. */
    public int changedCount() {
        return changed.size();
    }

    public int changed(int index) {
        return changed.get(index);
    }

    /** Lists a slot as changed. */
    public void touch(int slot) {
        changed.add(slot);
    }

    void forgetChanges() {
        changed.clear();
    }

    void growTo(int slots) {
        while (slots() < slots) {
            kinds.add(LightKind.NONE);
            xs.add(0);
            ys.add(0);
        }
    }

    /** Puts a light in a slot, in place of any that is there. */
    void place(int slot, int kind, int x, int y, boolean moving) {
        withdraw(slot);
        kinds.set(slot, kind);
        nudge(slot, x, y);
        if (moving) {
            dynamic.set(slot);
            dynamicCount++;
        }
        if (listener != null) {
            listener.placed(slot);
        }
    }

    /** Moves a light within its cell, which changes nothing that it shines on. */
    void nudge(int slot, int x, int y) {
        xs.set(slot, x);
        ys.set(slot, y);
        touch(slot);
    }

    void withdraw(int slot) {
        if (!has(slot)) {
            return;
        }
        if (listener != null) {
            listener.withdrawing(slot);
        }
        kinds.set(slot, LightKind.NONE);
        dynamicCount -= isDynamic(slot) ? 1 : 0;
        dynamic.clear(slot);
        touch(slot);
    }
}
