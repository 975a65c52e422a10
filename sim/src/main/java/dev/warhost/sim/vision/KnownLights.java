package dev.warhost.sim.vision;

import dev.warhost.sim.light.LightTable;
import dev.warhost.sim.light.Lights;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.List;

/**
 * Lights, each known exactly as well as its owner. To a side, a light is dynamic only if it saw the last move and has
 * had the light in view ever since: otherwise the flag would tell what a unit did while it was hidden.
 */
final class KnownLights implements Fixtures {
    private final List<LightKind> kinds;
    private final int width;
    private final Lights lights;
    private final LightTable table;
    private final Units units;
    private final Views views;
    private final PropMemory memory;
    private final Ids ids;
    private final Columns columns;

    /** For each side, of the units whose light is dynamic: those that it knows to be. */
    private final SlotSet[] seenMoving;

    KnownLights(Scenario scenario, Lights lights, Units units, Views views, PropMemory memory, Ids ids) {
        this.lights = lights;
        this.units = units;
        this.views = views;
        this.memory = memory;
        this.ids = ids;
        kinds = scenario.setting().lightKinds();
        width = scenario.terrain().width();
        table = lights.table();
        columns = new Columns(units.capacity());
        seenMoving = new SlotSet[lights.arePossible() ? views.count() : 0];
        Arrays.setAll(seenMoving, side -> columns.set("seenMoving." + side));
    }

    @Override
    public Type type() {
        return Type.LIGHT;
    }

    @Override
    public int slots() {
        return table.slots();
    }

    @Override
    public int changedCount() {
        return table.changedCount();
    }

    @Override
    public int changed(int index) {
        return table.changed(index);
    }

    @Override
    public boolean followsFog(int slot) {
        return lights.ownerType(slot) != Lights.Owner.PROP;
    }

    @Override
    public Presence describe(int slot, int side, Fixture into) {
        Presence presence = presence(slot, side);
        if (presence == Presence.PRESENT) {
            int ownerKey = ownerKey(slot);
            into.id = ids.of(Ids.lightKey(ownerKey));
            into.source = ids.of(ownerKey);
            into.kind = table.kind(slot);
            into.x = table.x(slot);
            into.y = table.y(slot);
            into.baked = !table.isDynamic(slot) || !(views.seesAll(side) || seenMoving[side].has(lights.owner(slot)));
            LightKind kind = kinds.get(into.kind);
            into.bound(
                    Math.min(0, kind.beamX()),
                    Math.min(0, kind.beamY()),
                    Math.max(0, kind.beamX()),
                    Math.max(0, kind.beamY()),
                    kind.radius());
        }
        return presence;
    }

    /** Notes who sees the dynamic lights now. */
    void watch() {
        for (int side = 0; side < seenMoving.length; side++) {
            for (int slot = table.dynamicAfter(-1); slot >= 0; slot = table.dynamicAfter(slot)) {
                int unit = lights.owner(slot);
                boolean knew = seenMoving[side].has(unit);
                boolean knows = (knew || lights.hasJustMoved(slot)) && views.seesUnit(side, unit);
                if (knows != knew) {
                    seenMoving[side].set(unit, knows);
                    table.touch(slot);
                }
            }
        }
    }

    void traverse(StateSink sink) {
        columns.traverse(sink);
    }

    private Presence presence(int slot, int side) {
        return switch (lights.ownerType(slot)) {
            case PROP -> memory.isLit(side, slot) ? Presence.PRESENT : Presence.GONE;
            case UNIT -> views.seesUnit(side, lights.owner(slot)) ? asItIs(slot) : Presence.HIDDEN;
            case CELL -> views.seesPlace(side, table.x(slot), table.y(slot)) ? asItIs(slot) : Presence.HIDDEN;
        };
    }

    private Presence asItIs(int slot) {
        return lights.isOn(slot) ? Presence.PRESENT : Presence.GONE;
    }

    private int ownerKey(int slot) {
        return switch (lights.ownerType(slot)) {
            case PROP -> Ids.propKey(slot);
            case UNIT -> units.key[lights.owner(slot)];
            case CELL -> Ids.cellKey(Fixed.cell(table.y(slot)) * width + Fixed.cell(table.x(slot)));
        };
    }
}
