package dev.warhost.sim;

import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Zone;

/** Builds a spawner: by default a steady one that keeps one unit, and replaces it after a second. */
public final class Den {
    private final int team;
    private final Zone area;
    private Spawner.Mode mode = Spawner.Mode.STEADY;
    private int cap = 1;
    private int count = 1;
    private int everyTicks = 20;
    private int delayTicks;
    private int initial;
    private int total = Spawner.ENDLESS;
    private boolean outOfSight;
    private String source;

    public Den(int team, int x, int y, int width, int height) {
        this.team = team;
        area = new Zone("", x, y, width, height);
    }

    public Den cap(int units) {
        cap = units;
        return this;
    }

    public Den count(int units) {
        count = units;
        return this;
    }

    /** Of the cap given so far. */
    public Den waves() {
        mode = Spawner.Mode.WAVES;
        return count(cap);
    }

    public Den every(int ticks) {
        everyTicks = ticks;
        return this;
    }

    public Den delay(int ticks) {
        delayTicks = ticks;
        return this;
    }

    public Den initial(int units) {
        initial = units;
        return this;
    }

    public Den total(int units) {
        total = units;
        return this;
    }

    public Den outOfSight() {
        outOfSight = true;
        return this;
    }

    public Den source(String ref) {
        source = ref;
        return this;
    }

    Spawner of(int kind) {
        return new Spawner(
                "den", team, kind, area, mode, cap, count, everyTicks, delayTicks, initial, total, outOfSight, source);
    }
}
