package dev.warhost.sim.light;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/**
 * Every light of a battle, as it truly is. A light has no life of its own: its slot follows from its owner's, first the
 * props, then the units, then the cell effects. A type of owner that can give off no light takes no slots and no work.
 *
 * <p>A light is baked until its owner moves, and again after {@link #STILL_TICKS} ticks without a move.
 */
public final class Lights {
    public static final int STILL_TICKS = 10;

    public enum Owner {
        PROP,
        UNIT,
        CELL
    }

    private final LightTable table = new LightTable();
    private final Lamps lamps;
    private final Torches torches;
    private final Glows glows;
    private final int firstTorch;
    private final int firstGlow;

    public Lights(Scenario scenario, Units units, Field field, GameTime time, Counters counters) {
        lamps = new Lamps(field, table);
        firstTorch = table.slots();
        torches = new Torches(scenario, units, table, time, counters);
        firstGlow = table.slots();
        glows = new Glows(scenario.setting().cellKinds(), field, table);
    }

    /** Where each light is, and of what kind. */
    public LightTable table() {
        return table;
    }

    /** Whether the battle can have any light. */
    public boolean arePossible() {
        return firstGlow > 0 || glows.arePossible();
    }

    public Owner ownerType(int slot) {
        if (slot >= firstGlow) {
            return Owner.CELL;
        }
        return slot >= firstTorch ? Owner.UNIT : Owner.PROP;
    }

    /** The number of the prop, or the slot of the unit or cell effect. A prop's light has the prop's number. */
    public int owner(int slot) {
        return slot - (slot >= firstGlow ? firstGlow : slot >= firstTorch ? firstTorch : 0);
    }

    /** Whether the owner gives it off now. */
    public boolean isOn(int slot) {
        return switch (ownerType(slot)) {
            case PROP -> lamps.isOn(slot);
            case UNIT -> torches.isOn(owner(slot));
            case CELL -> table.has(slot);
        };
    }

    /** Whether the owner of a dynamic light has moved in this tick. */
    public boolean hasJustMoved(int slot) {
        return torches.hasJustMoved(owner(slot));
    }

    public int countOn() {
        return lamps.countOn() + torches.countOn() + glows.countOn();
    }

    /** Those that are on, and the lamps that stand unlit. */
    public int countAll() {
        return lamps.countStanding() + torches.countOn() + glows.countOn();
    }

    public void beginTick() {
        table.forgetChanges();
        torches.beginTick();
    }

    /** Catches up with the units. Props and cell effects are followed as they change. */
    public void track() {
        torches.track();
    }

    /** Whether ticks can pass without a change to any light. */
    public boolean areSettled() {
        return torches.areSettled();
    }

    /** Only the units' lights have state that does not follow from their owners'. */
    public void traverse(StateSink sink) {
        sink.derivedSection("lights");
        torches.traverse(sink);
    }
}
