package dev.warhost.sim.orders;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.seats.Seats;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.transport.Carriers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.world.World;

/**
 * Checks what can be said of an order in either pacing, and finds the units that are to carry it out. It changes nothing.
 *
 * <p>A hidden unit is treated exactly like one that is dead or never was, so that no answer gives it away. Such ids are
 * passed over, because a unit may die while the order that names it is on its way. So are units that cannot obey.
 */
public final class OrderDesk {
    private final Units units;
    private final Fog fog;
    private final Seats seats;
    private final Terrain terrain;
    private final Combat combat;
    private final Carriers carriers;
    private final SlotSet group;

    public OrderDesk(World world, Combat combat, Carriers carriers) {
        units = world.units();
        fog = world.fog();
        seats = world.seats();
        terrain = world.field().terrain();
        this.combat = combat;
        this.carriers = carriers;
        group = new SlotSet(units.capacity());
    }

    /** The units of the order that {@link #check} accepted last. */
    public SlotSet group() {
        return group;
    }

    public Verdict check(Order order) {
        boolean fromSeat = order.seat() != Order.BRAIN;
        if (fromSeat && seats.hasResigned(order.seat())) {
            return Verdict.RESIGNED;
        }
        int side = fromSeat
                ? seats.side(order.seat())
                : units.side[units.slotOf(order.unitIds().get(0))];
        int target = order.aimsAtUnit() ? visibleSlot(side, order.target()) : Units.NOBODY;
        group.clear();
        Verdict inability = Verdict.UNKNOWN_UNIT;
        Verdict badAim = Verdict.ACCEPTED;
        for (int id : order.unitIds()) {
            int slot = visibleSlot(side, id);
            if (slot == Units.NOBODY) {
                continue;
            }
            if (fromSeat && !seats.commands(order.seat(), units.team[slot], units.owner[slot])) {
                return Verdict.NOT_YOURS;
            }
            Verdict able = checkUnit(slot, order);
            if (able == Verdict.ACCEPTED) {
                badAim = checkAim(slot, order, target);
                group.set(slot, badAim == Verdict.ACCEPTED);
            } else {
                inability = able;
            }
        }
        if (group.first() >= 0) {
            return Verdict.ACCEPTED;
        }
        return badAim == Verdict.ACCEPTED ? inability : badAim;
    }

    private int visibleSlot(int side, int id) {
        int slot = units.slotOf(id);
        return slot != Units.NOBODY && units.health[slot] > 0 && fog.seesUnit(side, slot) ? slot : Units.NOBODY;
    }

    private Verdict checkUnit(int slot, Order order) {
        if (units.inside.has(slot) != (order.action() == Action.LEAVE)) {
            return Verdict.DISABLED;
        }
        Arsenal arsenal = combat.arsenal(slot);
        return switch (order.action()) {
            case ATTACK -> acceptedIf(arsenal.main() != Arsenal.NONE, Verdict.CANNOT_ATTACK);
            case ABILITY -> acceptedIf(arsenal.positionOf(order.ability()) != Arsenal.NONE, Verdict.UNKNOWN_ABILITY);
            case ENTER -> acceptedIf(!carriers.isCarrier(slot), Verdict.NO_ROOM);
            case MOVE, ATTACK_MOVE, STOP, HOLD, LEAVE -> Verdict.ACCEPTED;
        };
    }

    private Verdict checkAim(int slot, Order order, int target) {
        if (order.aimsAtUnit() && target == Units.NOBODY) {
            return Verdict.UNKNOWN_TARGET;
        }
        return switch (order.action()) {
            case STOP, HOLD -> Verdict.ACCEPTED;
            case MOVE, ATTACK_MOVE -> checkPlace(order.place());
            case LEAVE -> order.place() == Point.NONE ? Verdict.ACCEPTED : checkPlace(order.place());
            case ATTACK -> checkEnemy(slot, target);
            case ENTER -> checkCarrier(slot, target);
            case ABILITY -> {
                Arsenal arsenal = combat.arsenal(slot);
                Ability ability = arsenal.at(arsenal.positionOf(order.ability()));
                yield order.aimsAtUnit() ? checkTarget(slot, ability, target) : checkSpot(slot, ability, order.place());
            }
        };
    }

    private Verdict checkPlace(long place) {
        return acceptedIf(terrain.contains(Fixed.cell(Point.x(place)), Fixed.cell(Point.y(place))), Verdict.OFF_MAP);
    }

    private Verdict checkEnemy(int slot, int target) {
        return units.side[target] == units.side[slot]
                ? Verdict.FRIENDLY_TARGET
                : acceptedIf(combat.attackFor(slot, target) != Arsenal.NONE, Verdict.WRONG_TARGET);
    }

    private Verdict checkCarrier(int slot, int target) {
        return units.side[target] == units.side[slot] && carriers.isCarrier(target)
                ? acceptedIf(carriers.hasRoom(target), Verdict.NO_ROOM)
                : Verdict.WRONG_TARGET;
    }

    private Verdict checkTarget(int slot, Ability ability, int target) {
        if (!units.inside.has(target) && combat.targeting().mayAimAt(ability, slot, target)) {
            return Verdict.ACCEPTED;
        }
        return units.side[target] == units.side[slot] && !ability.targets().friends()
                ? Verdict.FRIENDLY_TARGET
                : Verdict.WRONG_TARGET;
    }

    /** An ability for one unit can also be swung at a prop. */
    private Verdict checkSpot(int slot, Ability ability, long place) {
        Verdict onMap = checkPlace(place);
        return ability.isForPlaces()
                ? onMap
                : acceptedIf(
                        onMap == Verdict.ACCEPTED
                                && fog.knowledge()
                                        .hasFragileProp(
                                                units.side[slot],
                                                Fixed.cell(Point.x(place)),
                                                Fixed.cell(Point.y(place))),
                        Verdict.NEEDS_TARGET);
    }

    private static Verdict acceptedIf(boolean condition, Verdict refusal) {
        return condition ? Verdict.ACCEPTED : refusal;
    }
}
