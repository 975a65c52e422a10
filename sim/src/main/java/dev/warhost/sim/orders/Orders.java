package dev.warhost.sim.orders;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.movement.Station;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.transport.Carriers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Starts each unit's orders one after another, notices when one is over, and reports how it ended. A unit without an
 * order is left to its brain.
 */
public final class Orders {
    private final Units units;
    private final Fog fog;
    private final Movement movement;
    private final Engagements engagements;
    private final Combat combat;
    private final Carriers carriers;
    private final Events events;
    private final Agenda agenda;
    private final Marches marches;
    private final Columns columns;
    private final SlotSet reassigned;

    /** Where it was placed, or where its last order ended. */
    private final long[] post;

    /** Where its brain wants it to go when its present walk ends, or {@code Point.NONE}. */
    private final long[] nextErrand;

    public Orders(World world, Movement movement, Engagements engagements, Combat combat, Carriers carriers) {
        units = world.units();
        fog = world.fog();
        events = world.events();
        this.movement = movement;
        this.engagements = engagements;
        this.combat = combat;
        this.carriers = carriers;
        agenda = new Agenda(units.capacity());
        marches = new Marches(units, agenda, movement, engagements, events);
        columns = new Columns(units.capacity());
        reassigned = columns.set("reassigned");
        post = new long[units.capacity()];
        nextErrand = columns.longs("nextErrand");
    }

    public void add(int slot) {
        takePost(slot);
        nextErrand[slot] = Point.NONE;
    }

    public void remove(int slot) {
        agenda.clear(slot);
        engagements.disengage(slot);
        reassigned.remove(slot);
    }

    /** Hands an order that the desk has accepted to its group, unless one of them has no room for it. */
    public Verdict take(Order order, SlotSet group) {
        for (int slot = group.first(); slot >= 0; slot = group.after(slot)) {
            if (order.queued() && agenda.isFull(slot)) {
                return Verdict.QUEUE_FULL;
            }
        }
        int targetId = order.aimsAtUnit() ? order.target() : 0;
        long place = order.aimsAtUnit() ? units.position(units.slotOf(targetId)) : order.place();
        Task task = new Task(order.seat(), order.seq(), order.action(), place, targetId, order.ability(), Station.NONE);
        Station[] stations = task.isMarch() ? movement.formations().deal(group, place) : null;
        int index = 0;
        for (int slot = group.first(); slot >= 0; slot = group.after(slot)) {
            give(slot, stations == null ? task : task.withStation(stations[index++]), order.queued());
        }
        return Verdict.ACCEPTED;
    }

    /** Ends all the orders of a unit that boards a carrier or changes team. */
    public void dismiss(int slot) {
        while (agenda.length(slot) > 0) {
            report(slot, agenda.removeCurrent(slot), OrderEnding.REPLACED);
        }
    }

    /** What the unit is under orders to do, or null. */
    public @Nullable Action action(int slot) {
        return agenda.length(slot) == 0 ? null : agenda.current(slot).action();
    }

    /** The units whose {@link #action} may have changed. Whoever reads it clears it. */
    public SlotSet reassigned() {
        return reassigned;
    }

    public long post(int slot) {
        return post[slot];
    }

    public boolean hasNextErrand(int slot) {
        return nextErrand[slot] != Point.NONE;
    }

    public void setNextErrand(int slot, long point) {
        nextErrand[slot] = point;
    }

    /** Sends an attack-moving unit on its way, at first and again after each fight. */
    public void marchOn(int slot) {
        marches.marchOn(slot);
    }

    /** After movement: ends the orders whose walk is over. */
    public void settleWalks() {
        SlotSet arrived = movement.ended();
        for (int slot = arrived.first(); slot >= 0; slot = arrived.after(slot)) {
            if (engagements.isEngaged(slot)) {
                continue;
            }
            Action action = action(slot);
            if (action != null && agenda.current(slot).isMarch()) {
                finish(slot, movement.ending(slot));
            } else if (action == null && hasNextErrand(slot)) {
                movement.walkTo(slot, Point.x(nextErrand[slot]), Point.y(nextErrand[slot]));
                nextErrand[slot] = Point.NONE;
            } else if (movement.isSettled(slot)) {
                takePost(slot); // It has moved up for a comrade.
            }
        }
        marches.followGround();
    }

    /** After combat: ends the orders whose engagement is over. */
    public void settleEngagements() {
        SlotSet over = engagements.ended();
        for (int slot = over.first(); slot >= 0; slot = over.after(slot)) {
            over.remove(slot);
            Action action = action(slot);
            if (action == Action.ATTACK || action == Action.ABILITY) {
                finish(slot, engagements.ending(slot));
            } else if (action == Action.ENTER) {
                board(slot);
            }
        }
    }

    /** Before the slain are removed: nobody should march off to look for an enemy that it watched die. */
    public void strikeOffSlainTargets() {
        SlotSet queuing = agenda.queuing();
        for (int slot = queuing.first(); slot >= 0; slot = queuing.after(slot)) {
            for (int position = 1; position < agenda.length(slot); position++) {
                Task task = agenda.at(slot, position);
                int target = task.target() > 0 ? units.slotOf(task.target()) : Units.NOBODY;
                if (target != Units.NOBODY && units.health[target] == 0 && fog.seesUnit(units.side[slot], target)) {
                    agenda.replace(slot, position, task.withTargetSlain());
                }
            }
        }
    }

    /** Has every unit set about its current order again, as after a load that dropped its walk. */
    public void resume() {
        agenda.busy().forEach(this::start);
    }

    public void traverse(StateSink sink) {
        sink.section("orders");
        sink.longs("post", post);
        agenda.traverse(sink);
        if (sink.derivedSection("errands")) {
            columns.traverse(sink);
        } else {
            Arrays.fill(nextErrand, Point.NONE);
        }
    }

    private void give(int slot, Task task, boolean queued) {
        // Holding never ends by itself, so an order queued behind it would never start.
        while (agenda.length(slot) > 0 && (!queued || action(slot) == Action.HOLD)) {
            report(slot, agenda.removeCurrent(slot), OrderEnding.REPLACED);
        }
        agenda.append(slot, task);
        if (agenda.length(slot) == 1) {
            start(slot);
        }
    }

    private void start(int slot) {
        Task task = agenda.current(slot);
        if (task.action() == Action.LEAVE && units.inside.has(slot) && !stepOut(slot)) {
            finish(slot, OrderEnding.BLOCKED);
            return;
        }
        engagements.disengage(slot);
        movement.halt(slot, task.action() == Action.HOLD);
        nextErrand[slot] = Point.NONE;
        reassigned.add(slot);
        if (task.target() == Task.SLAIN) {
            finish(slot, task.action() == Action.ATTACK ? OrderEnding.DONE : OrderEnding.TARGET_LOST);
            return;
        }
        switch (task.action()) {
            case MOVE, ATTACK_MOVE -> marches.setOut(slot);
            case ATTACK -> engagements.insistOnAttack(slot, task.target(), task.place());
            case ABILITY ->
                engagements.useOnce(slot, combat.arsenal(slot).positionOf(task.ability()), task.target(), task.place());
            case ENTER -> engagements.comeAlongside(slot, task.target(), task.place());
            case LEAVE -> {
                if (task.place() == Point.NONE) {
                    finish(slot, OrderEnding.DONE);
                } else {
                    marches.setOut(slot);
                }
            }
            case STOP -> finish(slot, OrderEnding.DONE);
            case HOLD -> {
                if (agenda.length(slot) > 1) {
                    finish(slot, OrderEnding.REPLACED);
                }
            }
        }
    }

    private void board(int slot) {
        int carrier = units.slotOf(agenda.current(slot).target());
        if (engagements.ending(slot) != OrderEnding.DONE) {
            finish(slot, engagements.ending(slot));
        } else if (units.health[slot] == 0 || units.health[carrier] == 0 || units.side[carrier] != units.side[slot]) {
            finish(slot, OrderEnding.TARGET_LOST);
        } else if (!carriers.hasRoom(carrier)) {
            finish(slot, OrderEnding.BLOCKED);
        } else {
            report(slot, agenda.removeCurrent(slot), OrderEnding.DONE);
            carriers.enter(slot, carrier);
        }
    }

    private boolean stepOut(int slot) {
        long place = combat.footing().nearestFree(units.position(slot));
        if (place != Point.NONE) {
            carriers.leave(slot, place);
        }
        return place != Point.NONE;
    }

    private void finish(int slot, OrderEnding ending) {
        report(slot, agenda.removeCurrent(slot), ending);
        takePost(slot);
        reassigned.add(slot);
        if (agenda.length(slot) > 0) {
            start(slot);
        }
    }

    private void report(int slot, Task task, OrderEnding ending) {
        events.addOrderDone(slot, task.seat(), task.seq(), ending);
    }

    private void takePost(int slot) {
        post[slot] = units.position(slot);
    }
}
