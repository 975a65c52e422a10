package dev.warhost.sim.units;

import static java.util.Objects.requireNonNull;

import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.SlotLists;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import org.jspecify.annotations.Nullable;

/** The dormant units, filed by area. {@link Units} keeps it true. Without activation it is empty, and takes no room. */
public final class Sleepers {
    private static final int MIXED = -1;

    private final @Nullable Areas areas;
    private final int[] sides;
    private final SlotLists lists;
    private final Columns bySlot;
    private final int[] areaOfSlots;
    private final Columns byArea;
    private final SlotSet occupied;
    private final SlotSet withNewcomers;

    /** Of an occupied area. It stays mixed until the area is empty. */
    private final int[] soleSide;

    private int count;

    Sleepers(Scenario scenario, SpatialHash hash, int[] sides) {
        this.sides = sides;
        Activation rule = scenario.script().activation();
        areas = rule == null ? null : new Areas(scenario.terrain(), hash, rule);
        int areaCount = areas == null ? 0 : areas.count();
        int capacity = areas == null ? 0 : sides.length;
        lists = new SlotLists(areaCount, capacity);
        bySlot = new Columns(capacity);
        areaOfSlots = bySlot.ints("area");
        byArea = new Columns(areaCount);
        occupied = byArea.set("occupied");
        withNewcomers = byArea.set("withNewcomers");
        soleSide = byArea.ints("soleSide");
    }

    public int count() {
        return count;
    }

    /** In a battle with activation. */
    public Areas areas() {
        return requireNonNull(areas);
    }

    public int areaOf(int slot) {
        return areaOfSlots[slot];
    }

    /** The first sleeper in an area, or {@link Units#NOBODY}. */
    public int first(int area) {
        return lists.first(area);
    }

    public int next(int slot) {
        return lists.next(slot);
    }

    public boolean mayHoldEnemyOf(int side, int area) {
        return occupied.has(area) && soleSide[area] != side;
    }

    /** The areas in which a sleeper has been filed. Whoever reads it clears it. */
    public SlotSet withNewcomers() {
        return withNewcomers;
    }

    /**
     * With {@link #sampleAfter}, goes through one sleeper of each area: enough for a brain to know where a horde is, at a
     * cost that does not grow with it.
     */
    public int firstSample() {
        return sampleOf(occupied.first());
    }

    public int sampleAfter(int slot) {
        return sampleOf(occupied.after(areaOfSlots[slot]));
    }

    void add(int slot, int bucket) {
        int area = areas().ofBucket(bucket);
        areaOfSlots[slot] = area;
        soleSide[area] = mayHoldEnemyOf(sides[slot], area) ? MIXED : sides[slot];
        occupied.add(area);
        withNewcomers.add(area);
        lists.add(area, slot);
        count++;
    }

    void remove(int slot) {
        int area = areaOfSlots[slot];
        lists.remove(area, slot);
        occupied.set(area, lists.first(area) != SlotLists.END);
        count--;
    }

    /** A sleeper has been pushed into another bucket. */
    void follow(int slot, int bucket) {
        if (areas().ofBucket(bucket) != areaOfSlots[slot]) {
            remove(slot);
            add(slot, bucket);
        }
    }

    void traverse(StateSink sink) {
        sink.derivedSection("sleepers");
        count = sink.value("count", count);
        bySlot.traverse(sink);
        byArea.traverse(sink);
        lists.traverse(sink);
    }

    private int sampleOf(int area) {
        return area < 0 ? Units.NOBODY : lists.first(area);
    }
}
