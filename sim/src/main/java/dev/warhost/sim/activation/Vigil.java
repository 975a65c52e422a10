package dev.warhost.sim.activation;

import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.spawning.Spawners;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Sleepers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/**
 * Activation, at a cost that follows the waking units and not the sleeping ones.
 *
 * <p>Once a period each waking unit marks the areas within its sleep distance. The sleepers of a marked area are
 * candidates, and so is each waking unit that may sleep. Once a period each candidate is checked for somebody near. A
 * unit that walks up is thus still beyond the wake distance when it marks an area, and beyond sight at the check that
 * follows. One that appears out of nowhere, or suddenly sees farther, wakes those around it on the next pass.
 */
final class Vigil implements Dormancy {
    private final Units units;
    private final Sleepers sleepers;
    private final GameTime time;
    private final Counters counters;
    private final Activity activity;
    private final Nearness nearness;
    private final SpawnerWatch spawners;
    private final boolean inTurns;

    /** In passes. Turn play checks everybody on each. */
    private final int period;

    private final int lingerTicks;
    private final Wheel markers;
    private final Wheel candidates;
    private final IntList due = new IntList();
    private final IntList nearAreas = new IntList();
    private final Columns columns;
    private final SlotSet sudden;

    /** In rules time. */
    private final int[] awakeUntil;

    /** For each area, the first pass on which its mark no longer holds. */
    private final int[] markedUntil;

    private int pass;

    Vigil(World world, Activation rule, Activity activity, Spawners spawners) {
        units = world.units();
        sleepers = units.sleepers;
        time = world.time();
        counters = world.counters();
        this.activity = activity;
        nearness = new Nearness(world.scenario(), rule, units);
        inTurns = world.scenario().turns() != null;
        period = inTurns ? 1 : rule.checkTicks();
        lingerTicks = Math.max(period, rule.lingerTicks());
        this.spawners = new SpawnerWatch(world, spawners, nearness, lingerTicks);
        markers = new Wheel(period, units.capacity());
        candidates = new Wheel(period, units.capacity());
        columns = new Columns(units.capacity());
        sudden = columns.set("sudden");
        awakeUntil = columns.ints("awakeUntil");
        markedUntil = new int[sleepers.areas().count()];
        units.onRouse(this::rouse);
    }

    @Override
    public void add(int slot) {
        awakeUntil[slot] = time.after(lingerTicks);
        enrol(slot);
        disturb(slot);
    }

    @Override
    public void remove(int slot) {
        if (!units.awake.has(slot)) {
            units.setAwake(slot, true);
        }
        markers.remove(slot);
        candidates.remove(slot);
        sudden.remove(slot);
    }

    /** In turn play nobody decides anything before the next pass has checked all. */
    @Override
    public void disturb(int slot) {
        nearness.measure(slot, activity.stride(slot));
        sudden.set(slot, !inTurns);
    }

    @Override
    public void begin() {
        for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
            if (units.inside.has(slot)) {
                continue;
            }
            sudden.set(slot, nearness.mayRouse(slot));
            if (nearness.maySleep(slot) && !activity.isBusy(slot)) {
                candidates.remove(slot);
                fallAsleep(slot);
            }
        }
        startle();
    }

    @Override
    public void pass() {
        pass++;
        long checksBefore = counters.wakeChecks;
        startle();
        markers.listDue(pass, due);
        for (int i = 0; i < due.size(); i++) {
            mark(due.get(i));
        }
        candidates.listDue(pass, due);
        for (int i = 0; i < due.size(); i++) {
            examine(due.get(i));
        }
        counters.maxWakeChecksPerTick = Math.max(counters.maxWakeChecksPerTick, counters.wakeChecks - checksBefore);
    }

    @Override
    public void traverse(StateSink sink) {
        if (!sink.derivedSection("activation")) {
            startAfresh();
            return;
        }
        pass = sink.value("pass", pass);
        sink.ints("markedUntil", markedUntil);
        columns.traverse(sink);
        nearness.traverse(sink);
        markers.traverse("markers", sink);
        candidates.traverse("candidates", sink);
    }

    /** Everybody has been loaded awake. Turn play leaves them so until the next pass, as any may be due to play. */
    private void startAfresh() {
        units.alive.forEach(slot -> {
            if (!units.inside.has(slot)) {
                enrol(slot);
                disturb(slot);
            }
        });
        if (!inTurns) {
            begin();
        }
    }

    private void startle() {
        for (int slot = sudden.first(); slot >= 0; slot = sudden.after(slot)) {
            sudden.remove(slot);
            if (!units.awake.has(slot)) {
                check(slot);
            }
            if (units.awake.has(slot) && nearness.mayRouse(slot)) {
                nearness.listRoused(slot, due);
                for (int i = 0; i < due.size(); i++) {
                    rouse(due.get(i));
                }
                mark(slot);
            }
        }
    }

    private void mark(int slot) {
        counters.areaSurveys++;
        nearness.measure(slot, activity.stride(slot));
        sleepers.areas().listNear(units.x[slot], units.y[slot], nearness.reach(slot), nearAreas);
        for (int i = 0; i < nearAreas.size(); i++) {
            int area = nearAreas.get(i);
            spawners.approach(area, slot);
            if (nearness.isPlayers(slot) || sleepers.mayHoldEnemyOf(units.side[slot], area)) {
                markedUntil[area] = pass + period;
                enrolSleepers(area);
            }
        }
    }

    private void enrolSleepers(int area) {
        if (sleepers.withNewcomers().has(area)) {
            sleepers.withNewcomers().remove(area);
            for (int slot = sleepers.first(area); slot >= 0; slot = sleepers.next(slot)) {
                candidates.add(slot);
            }
        }
    }

    private void examine(int slot) {
        if (units.awake.has(slot) || pass < markedUntil[sleepers.areaOf(slot)]) {
            check(slot);
        } else {
            candidates.remove(slot);
            sleepers.withNewcomers().add(sleepers.areaOf(slot));
        }
    }

    private void check(int slot) {
        counters.wakeChecks++;
        if (activity.isBusy(slot) || nearness.hasRouser(slot)) {
            rouse(slot);
        } else if (units.awake.has(slot) && time.now() >= awakeUntil[slot]) {
            counters.sleeps++;
            fallAsleep(slot);
        }
    }

    private void rouse(int slot) {
        awakeUntil[slot] = time.after(lingerTicks);
        if (units.isDormant(slot)) {
            counters.wakes++;
            units.setAwake(slot, true);
            activity.wakeUp(slot);
            enrol(slot);
            if (nearness.mayRouse(slot)) {
                mark(slot);
            }
        }
    }

    private void enrol(int slot) {
        if (nearness.mayRouse(slot)) {
            markers.add(slot);
        }
        if (nearness.maySleep(slot)) {
            candidates.add(slot);
        }
    }

    private void fallAsleep(int slot) {
        markers.remove(slot);
        units.setAwake(slot, false);
        activity.fallAsleep(slot);
    }
}
