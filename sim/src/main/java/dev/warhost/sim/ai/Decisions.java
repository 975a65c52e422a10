package dev.warhost.sim.ai;

import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Orders;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lets a share of the units think on each tick. A unit without orders asks its brain; one that holds or attack-moves
 * looks for a target. A sleeper, or a unit with neither a brain nor such an order, is on no rota, and costs nothing.
 */
public final class Decisions {
    private static final Brain[] BRAINS =
            Arrays.stream(BrainType.values()).map(Brain::of).toArray(Brain[]::new);

    private final World world;
    private final Units units;
    private final Orders orders;
    private final Counters counters;
    private final Scouting scouting;
    private final Mind mind;
    private final Aid aid;
    private final Intents intents;
    private final List<Rota> rotas = new ArrayList<>();
    private final Columns columns;
    private final SlotSet thinking;
    private final int[] brain;
    private final int[] rota;
    private final int[] places;

    public Decisions(World world, Controls controls) {
        this.world = world;
        units = world.units();
        orders = controls.orders();
        counters = world.counters();
        scouting = new Scouting(world, controls.navigator());
        mind = new Mind(world, controls, scouting);
        aid = new Aid(world, controls.combat());
        intents = new Intents(world, controls);
        columns = new Columns(units.capacity());
        thinking = columns.set("thinking");
        brain = columns.ints("brain");
        rota = columns.ints("rota");
        places = columns.ints("places");
    }

    public void add(int slot) {
        brain[slot] = world.brain(slot).ordinal();
        rota[slot] = rotaWith(units.origin(slot).figures().thinkTicks());
        review(slot);
    }

    /** Puts a unit on its rota or takes it off, as its orders and its sleep now ask. */
    public void review(int slot) {
        setThinking(slot, needsToThink(slot));
    }

    public void remove(int slot) {
        setThinking(slot, false);
    }

    public void step() {
        SlotSet reassigned = orders.reassigned();
        for (int slot = reassigned.first(); slot >= 0; slot = reassigned.after(slot)) {
            reassigned.remove(slot);
            review(slot);
        }
        int thinks = 0;
        for (int i = 0; i < rotas.size(); i++) {
            Rota due = rotas.get(i);
            for (int turns = due.beginTick(); turns > 0; turns--) {
                think(due.next());
                thinks++;
            }
        }
        intents.carryOut();
        aid.give();
        counters.thinks += thinks;
        counters.maxThinksPerTick = Math.max(counters.maxThinksPerTick, thinks);
    }

    public void traverse(StateSink sink) {
        sink.derivedSection("decisions");
        columns.traverse(sink);
        for (int period : sink.intList(
                "periods", rotas.stream().mapToInt(Rota::periodTicks).toArray())) {
            rotas.get(rotaWith(period)).traverse(sink);
        }
        scouting.traverse(sink);
    }

    private void think(int slot) {
        Mind unit = mind.of(slot);
        Action action = orders.action(slot);
        if (action == null || action == Action.ATTACK_MOVE || action == Action.HOLD) {
            aid.offer(slot);
        }
        if (action == null) {
            if (intents.consult(slot)) {
                BRAINS[brain[slot]].think(unit);
            }
        } else if (action == Action.ATTACK_MOVE && !unit.isStriking()) {
            int enemy = unit.nearestEnemy();
            if (enemy != Units.NOBODY) {
                unit.attack(enemy);
            } else if (!unit.isEngaged() && !unit.isWalking()) {
                unit.marchOn();
            }
        } else if (action == Action.HOLD && !unit.isEngaged()) {
            int enemy = unit.nearestEnemyInReach();
            if (enemy != Units.NOBODY) {
                unit.attackWithoutMoving(enemy);
            }
        }
    }

    private boolean needsToThink(int slot) {
        Action action = orders.action(slot);
        return !units.inside.has(slot)
                && units.awake.has(slot)
                && (brain[slot] != BrainType.NONE.ordinal() || action == Action.ATTACK_MOVE || action == Action.HOLD);
    }

    private void setThinking(int slot, boolean thinks) {
        if (thinks && !thinking.has(slot)) {
            rotas.get(rota[slot]).add(slot);
        } else if (!thinks && thinking.has(slot)) {
            rotas.get(rota[slot]).remove(slot);
        }
        thinking.set(slot, thinks);
    }

    private int rotaWith(int periodTicks) {
        for (int i = 0; i < rotas.size(); i++) {
            if (rotas.get(i).periodTicks() == periodTicks) {
                return i;
            }
        }
        rotas.add(new Rota(periodTicks, places));
        return rotas.size() - 1;
    }
}
