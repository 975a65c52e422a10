package dev.warhost.sim.orders;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import java.util.function.IntPredicate;

/**
 * Checks an order, and hands it to its units. A refused order changes nothing.
 *
 * <p>A hidden unit is treated exactly like one that is dead or never was, so that no answer gives it away. Such ids are
 * passed over, because a unit may die while the order that names it is on its way.
 */
public final class OrderDesk {
    private final Scenario scenario;
    private final Units units;
    private final Fog fog;
    private final Combat combat;
    private final Orders orders;
    private final IntPredicate hasResigned;
    private final SlotSet group;

    public OrderDesk(Scenario scenario, Units units, Fog fog, Combat combat, Orders orders, IntPredicate hasResigned) {
        this.scenario = scenario;
        this.units = units;
        this.fog = fog;
        this.combat = combat;
        this.orders = orders;
        this.hasResigned = hasResigned;
        group = new SlotSet(units.capacity());
    }

    public Verdict take(Order order) {
        if (hasResigned.test(order.seat())) {
            return Verdict.RESIGNED;
        }
        int team = scenario.seats().get(order.seat()).team();
        int side = scenario.teams().get(team).side();
        group.clear();
        int size = 0;
        boolean anyKnown = false;
        for (int id : order.unitIds()) {
            int slot = visibleSlot(side, id);
            if (slot == Units.NOBODY || group.has(slot)) {
                continue;
            }
            if (!commands(order.seat(), team, slot)) {
                return Verdict.NOT_YOURS;
            }
            anyKnown = true;
            if (isAble(slot, order)) {
                if (order.queued() && !orders.canQueue(slot)) {
                    return Verdict.QUEUE_FULL;
                }
                group.add(slot);
                size++;
            }
        }
        if (!anyKnown) {
            return Verdict.UNKNOWN_UNIT;
        }
        if (size == 0) {
            return order.action() == Action.ATTACK ? Verdict.CANNOT_ATTACK : Verdict.UNKNOWN_ABILITY;
        }
        Verdict verdict = checkAim(order, side);
        if (verdict == Verdict.ACCEPTED) {
            handOut(order, size);
        }
        return verdict;
    }

    private int visibleSlot(int side, int id) {
        int slot = units.slotOf(id);
        return slot != Units.NOBODY && fog.seesUnit(side, slot) ? slot : Units.NOBODY;
    }

    /** The units of a seat that has resigned pass to the rest of its team. */
    private boolean commands(int seat, int team, int slot) {
        int owner = units.owner[slot];
        return units.team[slot] == team && (owner == seat || owner == Placement.ANY_SEAT || hasResigned.test(owner));
    }

    private boolean isAble(int slot, Order order) {
        return switch (order.action()) {
            case ATTACK -> combat.arsenal(slot).main() != Arsenal.NONE;
            case ABILITY -> combat.arsenal(slot).positionOf(order.ability()) != Arsenal.NONE;
            case MOVE, ATTACK_MOVE, STOP, HOLD -> true;
        };
    }

    private Verdict checkAim(Order order, int side) {
        if (order.action() == Action.STOP || order.action() == Action.HOLD) {
            return Verdict.ACCEPTED;
        }
        if (aimsAtUnit(order)) {
            int target = visibleSlot(side, order.target());
            if (target == Units.NOBODY) {
                return Verdict.UNKNOWN_TARGET;
            }
            return units.side[target] == side ? Verdict.FRIENDLY_TARGET : Verdict.ACCEPTED;
        }
        if (order.action() == Action.ABILITY
                && scenario.abilities().get(order.ability()).shape().size() == 0) {
            return Verdict.NEEDS_TARGET;
        }
        boolean onMap =
                scenario.terrain().contains(Fixed.cell(Point.x(order.place())), Fixed.cell(Point.y(order.place())));
        return onMap ? Verdict.ACCEPTED : Verdict.OFF_MAP;
    }

    private static boolean aimsAtUnit(Order order) {
        return order.action() == Action.ATTACK || (order.action() == Action.ABILITY && order.target() != 0);
    }

    private void handOut(Order order, int size) {
        long place = order.place();
        int targetId = 0;
        if (aimsAtUnit(order)) {
            targetId = order.target();
            int target = units.slotOf(targetId);
            place = units.position(target);
        }
        Task task = new Task(order.seat(), order.seq(), order.action(), place, targetId, order.ability(), size);
        for (int slot = group.first(); slot >= 0; slot = group.after(slot)) {
            orders.give(slot, task, order.queued());
        }
    }
}
