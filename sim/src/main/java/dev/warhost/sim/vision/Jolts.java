package dev.warhost.sim.vision;

import dev.warhost.sim.rules.Team;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.function.IntConsumer;

/** Picks out, among a tick's altered units, those that see otherwise from where they stand, or see for another side. */
final class Jolts {
    private static final int BLIND = -1;

    private final List<Team> teams;
    private final Units units;
    private final IntConsumer jolted;

    // Each unit as it was when it was last altered. One that never has been is as it was placed.
    private final Columns columns;
    private final int[] ids;
    private final int[] sides;
    private final int[] sights;

    /** Tells {@code jolted} of each side concerned. */
    Jolts(List<Team> teams, Units units, IntConsumer jolted) {
        this.teams = teams;
        this.units = units;
        this.jolted = jolted;
        columns = new Columns(units.capacity());
        ids = columns.ints("alteredId");
        sides = columns.ints("alteredSide");
        sights = columns.ints("alteredSight");
    }

    void track() {
        for (int slot = units.altered.first(); slot >= 0; slot = units.altered.after(slot)) {
            if (ids[slot] != units.id[slot]) {
                ids[slot] = units.id[slot];
                sides[slot] = teams.get(units.origin(slot).team()).side();
                sights[slot] = units.origin(slot).figures().sight();
            }
            int sight = units.inside.has(slot) ? BLIND : units.sight[slot];
            if (units.alive.has(slot) && (sight != sights[slot] || units.side[slot] != sides[slot])) {
                jolted.accept(sides[slot]);
                jolted.accept(units.side[slot]);
                sides[slot] = units.side[slot];
                sights[slot] = sight;
            }
        }
    }

    void traverse(StateSink sink) {
        columns.traverse(sink);
    }
}
