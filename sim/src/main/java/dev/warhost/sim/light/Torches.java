package dev.warhost.sim.light;

import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/**
 * The lights of units, which are the only ones that move. The light of a unit that dies is off at once, but stays in the
 * table until the tick ends, so that those who saw the unit by it see it fall.
 */
final class Torches {
    private final Units units;
    private final LightTable table;
    private final GameTime time;
    private final Counters counters;
    private final int first;
    private final boolean bornShining;
    private final boolean possible;
    private final int[] due;
    private final Columns columns;
    private final int[] movedAt;
    private final int[] kinds;

    /** The side that each bearer was on when its light was placed. */
    private final int[] sides;

    private final IntList fallen = new IntList();
    private final SlotSet on;
    private int onCount;

    Torches(Scenario scenario, Units units, LightTable table, GameTime time, Counters counters) {
        this.units = units;
        this.table = table;
        this.time = time;
        this.counters = counters;
        bornShining = scenario.kinds().stream().anyMatch(kind -> kind.traits().light() != LightKind.NONE);
        possible = bornShining || scenario.statuses().stream().anyMatch(status -> status.light() != LightKind.NONE);
        int capacity = possible ? units.capacity() : 0;
        due = new int[capacity];
        first = table.slots();
        table.growTo(first + capacity);
        columns = new Columns(capacity);
        movedAt = columns.ints("movedAt");
        kinds = columns.ints("kinds");
        sides = columns.ints("sides");
        on = columns.set("on");
    }

    boolean isOn(int unit) {
        return on.has(unit);
    }

    boolean hasJustMoved(int unit) {
        return movedAt[unit] == time.tick();
    }

    int countOn() {
        return onCount;
    }

    boolean areSettled() {
        return table.dynamicCount() == 0 && fallen.size() == 0;
    }

    void beginTick() {
        while (fallen.size() > 0) {
            table.withdraw(first + fallen.removeLast());
        }
    }

    void track() {
        if (!possible) {
            return;
        }
        // Until something shines, only a status can start a light, so the walking and the wounded need no visit.
        int count = (bornShining || onCount > 0 ? units.changed : units.altered).listInto(due);
        for (int i = 0; i < count; i++) {
            int unit = due[i];
            if (units.light[unit] != LightKind.NONE && units.alive.has(unit) && !units.inside.has(unit)) {
                follow(unit);
            } else if (on.has(unit)) {
                putOut(unit);
            }
        }
        bakeTheStill();
    }

    void traverse(StateSink sink) {
        columns.traverse(sink);
        fallen.traverse("fallen", sink);
        if (sink.isLoading()) {
            onCount = on.count();
            on.forEach(unit -> place(unit, kinds[unit], !isStill(unit)));
            Arrays.stream(fallen.toArray()).forEach(unit -> place(unit, kinds[unit], false));
        }
    }

    private boolean isStill(int unit) {
        return time.tick() - movedAt[unit] >= Lights.STILL_TICKS;
    }

    private void follow(int unit) {
        int slot = first + unit;
        int x = units.x[unit];
        int y = units.y[unit];
        if (!on.has(unit)) {
            on.add(unit);
            onCount++;
            movedAt[unit] = time.tick() - Lights.STILL_TICKS;
            place(unit, units.light[unit], false);
            return;
        }
        boolean moved = x != table.x(slot) || y != table.y(slot);
        boolean altered = units.light[unit] != table.kind(slot) || units.side[unit] != sides[unit];
        if (moved) {
            movedAt[unit] = time.tick();
        }
        if (altered || (moved && !(table.isDynamic(slot) && Fixed.sameCell(x, y, table.x(slot), table.y(slot))))) {
            place(unit, units.light[unit], moved || table.isDynamic(slot));
        } else if (moved) {
            table.nudge(slot, x, y);
        }
    }

    private void putOut(int unit) {
        on.remove(unit);
        onCount--;
        if (units.alive.has(unit) || units.inside.has(unit)) {
            table.withdraw(first + unit);
        } else {
            place(unit, table.kind(first + unit), false);
            fallen.add(unit);
        }
    }

    private void bakeTheStill() {
        for (int slot = table.dynamicAfter(-1); slot >= 0; slot = table.dynamicAfter(slot)) {
            if (isStill(slot - first)) {
                place(slot - first, table.kind(slot), false);
                counters.lightsBaked++;
            }
        }
    }

    private void place(int unit, int kind, boolean moving) {
        kinds[unit] = kind;
        sides[unit] = units.side[unit];
        table.place(first + unit, kind, units.x[unit], units.y[unit], moving);
    }
}
