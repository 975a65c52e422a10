package dev.warhost.sim.reactions;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Resolver;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.List;

/** Lets a cell's effect act on a unit that enters it or under which it appears, and again for each period that it stays. */
final class Hazards {
    private final Units units;
    private final Field field;
    private final GameTime time;
    private final Timers timers;
    private final Resolver resolver;
    private final Backlog backlog;
    private final Use use;
    private final List<CellKind> kinds;
    private final Ability[] actions;
    private final Backlog.Reaction act = (unused, slot, nobody) -> act(slot);
    private final Columns columns;
    /** When the one timer that counts is due. */
    private final int[] dueAt;

    Hazards(World world, Combat combat, Backlog backlog) {
        units = world.units();
        field = world.field();
        time = world.time();
        timers = world.timers();
        resolver = combat.resolver();
        this.backlog = backlog;
        use = new Use(world);
        kinds = world.scenario().setting().cellKinds();
        actions = kinds.stream()
                .map(kind -> Use.certain(kind.name(), kind.effects()))
                .toArray(Ability[]::new);
        columns = new Columns(units.capacity());
        dueAt = columns.ints("dueAt");
        timers.on(Timers.Purpose.STANDING, (id, unused) -> stayed(units.slotOf(id)));
    }

    void add(int slot) {
        dueAt[slot] = GameTime.NEVER;
    }

    void entered(int slot) {
        if (field.actsOnUnits() && activeKindAt(units.x[slot], units.y[slot]) != CellKind.NONE) {
            backlog.add(act, 0, slot, Units.NOBODY);
        }
    }

    void appeared(int cellX, int cellY) {
        int x = Fixed.centre(cellX);
        int y = Fixed.centre(cellY);
        for (int slot = units.hash.first(units.hash.bucketAt(x, y)); slot >= 0; slot = units.hash.next(slot)) {
            if (Fixed.sameCell(x, y, units.x[slot], units.y[slot])) {
                entered(slot);
            }
        }
    }

    void traverse(StateSink sink) {
        sink.section("hazards");
        columns.traverse(sink);
    }

    private void stayed(int slot) {
        if (slot != Units.NOBODY && dueAt[slot] == time.now()) {
            act(slot);
        }
    }

    private void act(int slot) {
        int x = units.x[slot];
        int y = units.y[slot];
        int index = activeKindAt(x, y);
        dueAt[slot] = GameTime.NEVER;
        if (index == CellKind.NONE || units.health[slot] == 0 || units.inside.has(slot)) {
            return;
        }
        CellKind kind = kinds.get(index);
        if (kind.consumed()) {
            field.clear(Fixed.cell(x), Fixed.cell(y), index);
        } else if (kind.periodTicks() > 0) {
            dueAt[slot] = time.after(kind.periodTicks());
            timers.set(dueAt[slot], Timers.Purpose.STANDING, units.id[slot], 0);
        }
        resolver.resolve(
                use.of(actions[index], Cause.CELL).forTeam(units.team[slot]).upon(slot, 1));
    }

    private int activeKindAt(int x, int y) {
        int index = field.effectAt(Fixed.cell(x), Fixed.cell(y));
        return index == CellKind.NONE || kinds.get(index).effects().isEmpty() ? CellKind.NONE : index;
    }
}
