package dev.warhost.sim.field;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;

/**
 * How cell effects begin, pulse and end. An effect pulses once a period from when it came: rain may put it out, it burns
 * its prop, and it spreads. It has one timer, for its end or its next pulse. While a pulse could do nothing it sleeps
 * through them, and whatever gives it something to do again wakes it.
 */
final class CellLife {
    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};

    private final CellEffects cells;
    private final Substrate substrate;
    private final Props props;
    private final Sky sky;
    private final Dice dice;
    private final GameTime time;
    private final Timers timers;
    private final Counters counters;
    private Field.Listener listener = (cellX, cellY) -> {};

    // For each slot. A timer that fires at another moment than wakesAt is out of date.
    private final IntList endsAt = new IntList();
    private final IntList wakesAt = new IntList();
    private final IntList stepsLeft = new IntList();

    CellLife(
            CellEffects cells,
            Substrate substrate,
            Props props,
            Sky sky,
            Dice dice,
            GameTime time,
            Timers timers,
            Counters counters) {
        this.cells = cells;
        this.substrate = substrate;
        this.props = props;
        this.sky = sky;
        this.dice = dice;
        this.time = time;
        this.timers = timers;
        this.counters = counters;
        timers.on(Timers.Purpose.CELL, (slot, unused) -> wake(slot));
    }

    void listen(Field.Listener listener) {
        this.listener = listener;
    }

    void begin(int cellX, int cellY, int cellKind) {
        if (substrate.admits(cellX, cellY, cellKind)) {
            put(cellX, cellY, cellKind, cells.rules(cellKind).spread().reach());
        }
    }

    void remove(int cellX, int cellY) {
        cells.set(cellX, cellY, CellKind.NONE, time.now());
        props.setBurning(cellX, cellY, false);
        rouseNeighbours(cellX, cellY);
    }

    /** An effect that lay on the prop alone goes with it. */
    void damageProp(int cellX, int cellY, int damage) {
        if (props.damage(cellX, cellY, damage)) {
            followProp(cellX, cellY);
        }
    }

    /** A prop has fallen or a door has swung, so the cell may no longer bear its effect, or may now take one. */
    void followProp(int cellX, int cellY) {
        int here = cells.kindAt(cellX, cellY);
        if (here != CellKind.NONE && !substrate.bears(cellX, cellY, here)) {
            remove(cellX, cellY);
        } else {
            rouseNeighbours(cellX, cellY);
        }
    }

    /** Wakes the fires that slept, if the weather can now put them out. */
    void followWeather() {
        if (cells.burning() > 0 && sky.weatherNow().dousing() > 0) {
            for (int slot = 0; slot < cells.slots(); slot++) {
                if (cells.kind(slot) != CellKind.NONE && rulesOf(slot).burning()) {
                    schedule(slot);
                }
            }
        }
    }

    void traverse(StateSink sink) {
        endsAt.traverse("endsAt", sink);
        wakesAt.traverse("wakesAt", sink);
        stepsLeft.traverse("stepsLeft", sink);
        substrate.traverse(sink);
    }

    /** Returns false if the map holds its most. */
    private boolean put(int cellX, int cellY, int cellKind, int steps) {
        int former = cells.kindAt(cellX, cellY);
        if (former == cellKind) {
            startTime(cells.slotAt(cellX, cellY), steps);
            return true;
        }
        if (former == CellKind.NONE && cells.count() == Setting.MAX_CELL_EFFECTS) {
            counters.droppedCellEffects++;
            return false;
        }
        CellKind rules = cells.rules(cellKind);
        if (rules.wet() && former != CellKind.NONE && cells.rules(former).burning()) {
            counters.firesDoused++;
        }
        int slot = cells.set(cellX, cellY, cellKind, time.now());
        props.setBurning(cellX, cellY, rules.burning());
        startTime(slot, steps);
        rouseNeighbours(cellX, cellY);
        if (rules.burning()) {
            substrate.useUpFuel(cellX, cellY);
            scorch(cellX, cellY, rules);
        }
        if (cells.kind(slot) == cellKind) {
            listener.covered(cellX, cellY);
        }
        return true;
    }

    private void startTime(int slot, int steps) {
        if (slot == endsAt.size()) {
            endsAt.add(0);
            wakesAt.add(GameTime.NEVER);
            stepsLeft.add(0);
        }
        int duration = rulesOf(slot).durationTicks();
        endsAt.set(slot, duration == Status.LASTING ? GameTime.NEVER : time.after(duration));
        stepsLeft.set(slot, steps);
        schedule(slot);
    }

    /** A timer that is set already serves if it comes no later, even one that the slot's last effect left. */
    private void schedule(int slot) {
        if (cells.kind(slot) == CellKind.NONE) {
            return;
        }
        int next = Math.min(endsAt.get(slot), isRestless(slot) ? nextPulse(slot) : GameTime.NEVER);
        if (next < wakesAt.get(slot)) {
            wakesAt.set(slot, next);
            timers.set(next, Timers.Purpose.CELL, slot, 0);
        }
    }

    private void rouseNeighbours(int cellX, int cellY) {
        for (int way = 0; way < STEP_X.length; way++) {
            int slot = cells.slotAt(cellX + STEP_X[way], cellY + STEP_Y[way]);
            if (slot != CellEffects.NO_SLOT) {
                schedule(slot);
            }
        }
    }

    private void wake(int slot) {
        if (wakesAt.get(slot) != time.now()) {
            return;
        }
        wakesAt.set(slot, GameTime.NEVER);
        if (cells.kind(slot) != CellKind.NONE && isPulseDue(slot)) {
            pulse(slot);
        }
        if (cells.kind(slot) != CellKind.NONE && endsAt.get(slot) <= time.now()) {
            runOut(slot);
        }
        schedule(slot);
    }

    private void pulse(int slot) {
        int cellKind = cells.kind(slot);
        CellKind rules = rulesOf(slot);
        if (rules.burning() && happens(sky.weatherNow().dousing(), Dice.Purpose.DOUSING, slot, 0)) {
            counters.firesDoused++;
            remove(cells.cellX(slot), cells.cellY(slot));
            return;
        }
        for (int way = 0; way < STEP_X.length && cells.kind(slot) == cellKind; way++) {
            if (canSpread(slot, way) && happens(rules.spread().chance(), Dice.Purpose.SPREAD, slot, way)) {
                int toX = cells.cellX(slot) + STEP_X[way];
                int toY = cells.cellY(slot) + STEP_Y[way];
                counters.cellSpreads += put(toX, toY, cellKind, stepsLeft.get(slot) - 1) ? 1 : 0;
            }
        }
        if (rules.burning() && cells.kind(slot) == cellKind) {
            scorch(cells.cellX(slot), cells.cellY(slot), rules);
        }
    }

    private void runOut(int slot) {
        int remains = rulesOf(slot).leaves();
        remove(cells.cellX(slot), cells.cellY(slot));
        if (remains != CellKind.NONE) {
            begin(cells.cellX(slot), cells.cellY(slot), remains);
        }
    }

    /** Deals the fire's own damage to the prop that it burns. */
    private void scorch(int cellX, int cellY, CellKind fire) {
        int prop = props.flammableAt(cellX, cellY);
        for (int i = 0; prop != Props.NONE && i < fire.effects().size(); i++) {
            if (fire.effects().get(i) instanceof Effect.Damage damage) {
                int spread = damage.amount().max() - damage.amount().min();
                int luck = dice.roll(spread + 1, Dice.Purpose.SCORCHING, time.now(), prop, i);
                damageProp(cellX, cellY, damage.amount().min() + luck);
            }
        }
    }

    /** Whether a pulse could do anything. */
    private boolean isRestless(int slot) {
        if (rulesOf(slot).burning()) {
            int prop = props.flammableAt(cells.cellX(slot), cells.cellY(slot));
            if (sky.weatherNow().dousing() > 0 || (prop != Props.NONE && props.health(prop) > 0)) {
                return true;
            }
        }
        for (int way = 0; way < STEP_X.length; way++) {
            if (canSpread(slot, way)) {
                return true;
            }
        }
        return false;
    }

    private boolean canSpread(int slot, int way) {
        return stepsLeft.get(slot) > 0
                && rulesOf(slot).spread().chance() > 0
                && substrate.invites(
                        cells.cellX(slot) + STEP_X[way], cells.cellY(slot) + STEP_Y[way], cells.kind(slot));
    }

    private boolean happens(int chance, Dice.Purpose purpose, int slot, int detail) {
        return dice.roll(Ability.CERTAIN, purpose, time.now(), cells.cell(slot), detail) < chance;
    }

    private boolean isPulseDue(int slot) {
        int age = time.now() - cells.since(slot);
        return age > 0 && age % period(slot) == 0;
    }

    private int nextPulse(int slot) {
        return time.now() + period(slot) - (time.now() - cells.since(slot)) % period(slot);
    }

    private int period(int slot) {
        return time.span(Math.max(1, rulesOf(slot).periodTicks()));
    }

    private CellKind rulesOf(int slot) {
        return cells.rules(cells.kind(slot));
    }
}
