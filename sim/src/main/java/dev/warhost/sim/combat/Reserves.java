package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;

/** What units pay with: cooldowns, energy and, in turn play, the points of a turn. */
public final class Reserves {
    /** Moves are counted in hundredths, so that one is a step on ground of the base cost. */
    public static final int MOVE = Ground.BASE_COST;

    /** In real time, a shorter cooldown would cost more bytes than it tells. */
    private static final int SHOWN_ABOVE_SECONDS = 2;

    private final Units units;
    private final GameTime time;
    private final Timers timers;
    private final Arsenal[] arsenals;
    private final Scenario scenario;
    private final boolean inTurns;
    private final int abilitiesPerUnit;
    private final Columns columns;
    private final int[] readyAt;
    private final int[] energy;
    private final int[] actions;
    private final int[] moves;
    private final SlotSet recovering;

    Reserves(World world, Arsenal[] arsenals) {
        units = world.units();
        time = world.time();
        timers = world.timers();
        this.arsenals = arsenals;
        scenario = world.scenario();
        inTurns = scenario.turns() != null;
        abilitiesPerUnit = Arrays.stream(arsenals).mapToInt(Arsenal::size).max().orElse(0);
        columns = new Columns(units.capacity());
        readyAt = columns.ints("readyAt", abilitiesPerUnit);
        energy = columns.ints("energy");
        actions = columns.ints("actions");
        moves = columns.ints("moves");
        recovering = columns.set("recovering");
        timers.on(Timers.Purpose.ENERGY, this::recover);
    }

    public int energy(int slot) {
        return energy[slot];
    }

    public int maxEnergy(int slot) {
        return prowess(slot).energy();
    }

    public int actions(int slot) {
        return actions[slot];
    }

    /** In hundredths. */
    public int moves(int slot) {
        return moves[slot];
    }

    /** In rules time. */
    public int readyAt(int slot, int position) {
        return readyAt[slot * abilitiesPerUnit + position];
    }

    public boolean isReady(int slot, int position) {
        return readyAt(slot, position) <= time.now();
    }

    /** The rules time at which the first of its attacks is ready. */
    public int nextAttackAt(int slot) {
        Arsenal arsenal = arsenals[units.kind[slot]];
        int first = GameTime.NEVER;
        for (int position = 0; position < arsenal.size(); position++) {
            first = arsenal.isAttack(position) ? Math.min(first, readyAt(slot, position)) : first;
        }
        return first;
    }

    /** Whether clients are told of this cooldown. */
    public static boolean isShown(Scenario scenario, Ability ability) {
        return scenario.turns() != null || ability.cooldownTicks() > SHOWN_ABOVE_SECONDS * scenario.tickRate();
    }

    public boolean isShown(int slot, int position) {
        return isShown(scenario, arsenals[units.kind[slot]].at(position));
    }

    public void setPoints(int slot, int actionsLeft, int movesLeft) {
        if (actions[slot] != actionsLeft || moves[slot] != movesLeft) {
            actions[slot] = actionsLeft;
            moves[slot] = movesLeft;
            units.alter(slot);
        }
    }

    boolean canAfford(int slot, Cost cost) {
        return (cost.energy() == 0 || energy[slot] >= cost.energy())
                && (cost.health() == 0 || units.health[slot] > cost.health())
                && (!inTurns || (actions[slot] >= cost.actions() && moves[slot] >= cost.moves() * MOVE));
    }

    /** Takes all but the health, and starts the cooldown. */
    void pay(int slot, int position, Ability ability) {
        readyAt[slot * abilitiesPerUnit + position] = time.readyAfter(ability.cooldownTicks());
        if (isShown(slot, position)) {
            units.alter(slot);
        }
        if (inTurns) {
            setPoints(
                    slot,
                    actions[slot] - ability.cost().actions(),
                    moves[slot] - ability.cost().moves() * MOVE);
        }
        if (ability.cost().energy() > 0) {
            energize(slot, -ability.cost().energy());
        }
    }

    void energize(int slot, int amount) {
        int level = Math.max(0, Math.min(maxEnergy(slot), energy[slot] + amount));
        if (level != energy[slot]) {
            energy[slot] = level;
            units.alter(slot);
        }
        if (level < maxEnergy(slot) && prowess(slot).energyPerRound() > 0 && !recovering.has(slot)) {
            recovering.add(slot);
            timers.set(time.readyAfter(time.tickRate()), Timers.Purpose.ENERGY, units.id[slot], time.readyAfter(0));
        }
    }

    void add(int slot) {
        Arrays.fill(readyAt, slot * abilitiesPerUnit, (slot + 1) * abilitiesPerUnit, 0);
        energy[slot] = maxEnergy(slot);
        actions[slot] = 0;
        moves[slot] = 0;
        recovering.remove(slot);
    }

    void traverse(StateSink sink) {
        sink.section("reserves");
        columns.traverse(sink);
    }

    /** Energy comes back once a second or once a round. Both ends are rounded alike, so no fraction is lost. */
    private void recover(int id, int since) {
        int slot = units.slotOf(id);
        if (slot != Units.NOBODY) {
            long perRound = prowess(slot).energyPerRound();
            long gained = perRound * time.now() / time.roundTicks() - perRound * since / time.roundTicks();
            recovering.remove(slot);
            energize(slot, (int) Math.min(gained, Prowess.MAX_ENERGY));
        }
    }

    private Prowess prowess(int slot) {
        return units.origin(slot).figures().prowess();
    }
}
