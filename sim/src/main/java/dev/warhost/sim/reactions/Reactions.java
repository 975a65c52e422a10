package dev.warhost.sim.reactions;

import dev.warhost.sim.combat.Aftermath;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.transport.Carriers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/** Hears all that happens to units, and passes it on to the rules that watch for it. */
public final class Reactions implements Aftermath {
    private final Units units;
    private final Field field;
    private final Carriers carriers;
    private final Backlog backlog;
    private final Triggers triggers;
    private final Hazards hazards;
    private final Auras auras;
    /** Whether a rule cares where a unit steps even while no cell acts on units. */
    private final boolean alwaysWatchesSteps;

    private final Columns columns;
    /** Where each unit was when it last changed cell, or {@code Point.NONE} if it was not on the map. */
    private final long[] lastPlace;

    private boolean begun;

    /** Whether steps have gone unnoted, so that {@link #lastPlace} is out of date. */
    private boolean behind;

    public Reactions(World world, Combat combat, Carriers carriers) {
        units = world.units();
        field = world.field();
        this.carriers = carriers;
        backlog = new Backlog(world.counters());
        triggers = new Triggers(world, combat, backlog);
        hazards = new Hazards(world, combat, backlog);
        auras = new Auras(world, combat);
        alwaysWatchesSteps = triggers.watchZones()
                || world.scenario().kinds().stream()
                        .anyMatch(kind -> kind.traits().carries() > 0);
        columns = new Columns(units.capacity());
        lastPlace = columns.longs("lastPlace");
        field.listen((cellX, cellY) -> {
            catchUp();
            hazards.appeared(cellX, cellY);
        });
    }

    public Auras auras() {
        return auras;
    }

    public void add(int slot) {
        lastPlace[slot] = Point.NONE;
        hazards.add(slot);
        auras.add(slot);
        triggers.add(slot);
    }

    /** Starts the battle, after any deployment. To stand in a zone from the start is not to enter it. */
    public void begin() {
        begun = true;
        triggers.begin();
        for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
            lastPlace[slot] = units.position(slot);
            hazards.entered(slot);
            settle();
        }
        auras.refresh();
    }

    /** Goes through the units that have walked in this tick. */
    public void noteSteps() {
        behind = !alwaysWatchesSteps && !field.actsOnUnits();
        for (int slot = behind ? -1 : units.changed.first(); slot >= 0; slot = units.changed.after(slot)) {
            displaced(slot);
            settle();
        }
    }

    /** Whether {@link #settle} has something to run. */
    public boolean isPending() {
        return !backlog.isEmpty();
    }

    @Override
    public void struck(int target, int user) {
        triggers.notice(Trigger.On.HIT, target, user);
        triggers.notice(Trigger.On.STRIKE, user, target);
    }

    @Override
    public void slain(int target, int killer) {
        carriers.unload(target);
        triggers.notice(Trigger.On.DEATH, target, killer);
        if (killer != Units.NOBODY && units.side[killer] != units.side[target]) {
            triggers.notice(Trigger.On.KILL, killer, target);
        }
    }

    @Override
    public void displaced(int slot) {
        if (!begun || units.health[slot] == 0) {
            return;
        }
        carriers.follow(slot);
        long from = lastPlace[slot];
        if (units.inside.has(slot)) {
            lastPlace[slot] = Point.NONE;
        } else if (from == Point.NONE || !Fixed.sameCell(Point.x(from), Point.y(from), units.x[slot], units.y[slot])) {
            lastPlace[slot] = units.position(slot);
            hazards.entered(slot);
            triggers.stepped(slot, from);
        }
    }

    @Override
    public void settle() {
        backlog.runAll();
    }

    public void traverse(StateSink sink) {
        sink.section("reactions");
        begun = sink.value("begun", begun);
        behind = sink.value("behind", behind);
        columns.traverse(sink);
        triggers.traverse(sink);
        hazards.traverse(sink);
        auras.traverse(sink);
    }

    /** When the first cell that acts on units appears, nobody has just entered it. */
    private void catchUp() {
        if (behind && field.actsOnUnits()) {
            behind = false;
            for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
                lastPlace[slot] = units.inside.has(slot) ? Point.NONE : units.position(slot);
            }
        }
    }
}
