package dev.warhost.sim.field;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;

/** Drops what the weather leaves on random cells: a share on each tick in real time, and a round's worth in turn play. */
final class Rainfall {
    private static final int CELLS_PER_MEASURE = 10_000;

    private final Terrain terrain;
    private final CellEffects cells;
    private final CellLife life;
    private final Sky sky;
    private final Dice dice;
    private final GameTime time;
    private final Timers timers;
    private final Counters counters;
    private boolean timerSet;

    Rainfall(
            Terrain terrain,
            CellEffects cells,
            CellLife life,
            Sky sky,
            Dice dice,
            GameTime time,
            Timers timers,
            Counters counters) {
        this.terrain = terrain;
        this.cells = cells;
        this.life = life;
        this.sky = sky;
        this.dice = dice;
        this.time = time;
        this.timers = timers;
        this.counters = counters;
        timers.on(Timers.Purpose.RAINFALL, (subject, detail) -> fall());
    }

    void followWeather() {
        if (!timerSet && isFalling()) {
            timerSet = true;
            timers.set(time.now(), Timers.Purpose.RAINFALL, 0, 0);
        }
    }

    void traverse(StateSink sink) {
        timerSet = sink.value("rainfallTimerSet", timerSet);
    }

    private boolean isFalling() {
        return sky.weatherNow().leaves() != CellKind.NONE && sky.weatherNow().dropsPerRound() > 0;
    }

    private void fall() {
        timerSet = isFalling();
        if (!timerSet) {
            return;
        }
        int next = time.after(1);
        timers.set(next, Timers.Purpose.RAINFALL, 0, 0);
        int leaves = sky.weatherNow().leaves();
        long end = dropsBefore(next);
        for (long drop = dropsBefore(time.now()); drop < end; drop++) {
            counters.raindrops++;
            int cell = dice.roll(terrain.width() * terrain.height(), Dice.Purpose.RAINFALL, time.now(), 0, drop);
            int cellX = cell % terrain.width();
            int cellY = cell / terrain.width();
            if (terrain.walkable(cellX, cellY) && cells.kindAt(cellX, cellY) == CellKind.NONE) {
                life.begin(cellX, cellY, leaves);
            }
        }
    }

    /** As if this weather had held from the start, so that no fraction of a drop is lost between two ticks. */
    private long dropsBefore(int moment) {
        long perRound = (long) sky.weatherNow().dropsPerRound() * terrain.width() * terrain.height();
        return perRound * moment / ((long) CELLS_PER_MEASURE * time.roundTicks());
    }
}
