package dev.warhost.sim.reactions;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.combat.Targeting;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;

/** Gives each aura's status to the units near its bearer, found through the spatial hash, and takes it from the rest. */
public final class Auras {
    /** In real time. In turn play they follow each action. */
    private static final int PERIOD_MS = 250;

    private final Units units;
    private final Counters counters;
    private final Statuses statuses;
    private final Targeting targeting;
    private final Aura[][] ofKinds;
    private final boolean exist;
    private final int periodTicks;
    private final Columns columns;
    private final SlotSet bearers;
    private final SlotSet affected;
    private final SlotSet affectedBefore;
    private int pass;
    private boolean stale;

    Auras(World world, Combat combat) {
        units = world.units();
        counters = world.counters();
        statuses = combat.statuses();
        targeting = combat.targeting();
        ofKinds = world.scenario().kinds().stream()
                .map(kind -> kind.traits().auras().toArray(Aura[]::new))
                .toArray(Aura[][]::new);
        exist = Arrays.stream(ofKinds).anyMatch(auras -> auras.length > 0);
        periodTicks = Math.max(1, PERIOD_MS * world.time().tickRate() / 1000);
        columns = new Columns(units.capacity());
        bearers = columns.set("bearers");
        affected = columns.set("affected");
        affectedBefore = new SlotSet(units.capacity());
    }

    /** About the most units that a refresh looks at in turn play. It goes by the scenario, and so gives nothing hidden away. */
    public static long workOfARefresh(Scenario scenario) {
        long work = 0;
        for (Placement placement : scenario.placements()) {
            for (Aura aura : scenario.kinds().get(placement.kind()).traits().auras()) {
                long side = 2L * Fixed.cell(aura.radius() + SpatialHash.BUCKET_SIZE);
                work += placement.where().count() * Math.min(scenario.capacity(), side * side);
            }
        }
        return work;
    }

    /** Refreshes once a period, and only if some unit has changed since the last time. */
    public void refreshDue(int tick) {
        stale |= exist && units.changed.first() >= 0;
        if (stale && tick % periodTicks == 0) {
            refresh();
        }
    }

    public void refresh() {
        if (!exist) {
            return;
        }
        stale = false;
        pass++;
        affectedBefore.clear();
        affectedBefore.addAll(affected);
        affected.clear();
        for (int bearer = bearers.first(); bearer >= 0; bearer = bearers.after(bearer)) {
            if (units.health[bearer] > 0 && !units.inside.has(bearer)) {
                for (Aura aura : ofKinds[units.kind[bearer]]) {
                    radiate(bearer, aura);
                }
            }
        }
        for (int slot = affectedBefore.first(); slot >= 0; slot = affectedBefore.after(slot)) {
            if (units.health[slot] > 0) {
                statuses.release(slot, pass);
            }
        }
    }

    void add(int slot) {
        bearers.set(slot, ofKinds[units.kind[slot]].length > 0);
    }

    void traverse(StateSink sink) {
        sink.section("auras");
        pass = sink.value("pass", pass);
        stale = sink.value("stale", stale);
        columns.traverse(sink);
    }

    private void radiate(int bearer, Aura aura) {
        SpatialHash hash = units.hash;
        int x = units.x[bearer];
        int y = units.y[bearer];
        int radius = aura.radius();
        for (int row = hash.row(y - radius); row <= hash.row(y + radius); row++) {
            for (int column = hash.column(x - radius); column <= hash.column(x + radius); column++) {
                for (int slot = hash.first(hash.bucket(column, row)); slot >= 0; slot = hash.next(slot)) {
                    counters.auraChecks++;
                    if (units.health[slot] > 0
                            && targeting.admits(aura.targets(), bearer, slot)
                            && Fixed.squared(units.x[slot] - x, units.y[slot] - y) <= Fixed.squared(radius)) {
                        statuses.hold(slot, aura.status(), bearer, pass);
                        affected.add(slot);
                    }
                }
            }
        }
    }
}
