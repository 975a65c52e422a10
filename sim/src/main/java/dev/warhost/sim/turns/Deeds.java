package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.transport.Carriers;
import dev.warhost.sim.units.Rings;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;

/** Carries out, at once, an order that the desk has accepted for a unit whose turn it is. It may yet refuse it. */
final class Deeds {
    private final Units units;
    private final Events events;
    private final Combat combat;
    private final Reserves reserves;
    private final Carriers carriers;
    private final Steps steps;
    private final Routes routes;
    private final Walks walks;

    Deeds(Mechanics mechanics, Steps steps, Routes routes) {
        units = mechanics.world().units();
        events = mechanics.world().events();
        combat = mechanics.combat();
        reserves = combat.reserves();
        carriers = mechanics.carriers();
        this.steps = steps;
        this.routes = routes;
        walks = new Walks(mechanics, steps);
    }

    Verdict carryOut(int slot, Order order) {
        int target = order.aimsAtUnit() ? units.slotOf(order.target()) : Units.NOBODY;
        long place = Point.centreOfCell(order.place());
        return switch (order.action()) {
            case MOVE -> move(slot, order, place);
            case ATTACK -> attack(slot, order, target);
            case ABILITY -> use(slot, order, combat.arsenal(slot).positionOf(order.ability()), target, place);
            case ENTER -> enter(slot, order, target);
            case LEAVE -> leave(slot, order, place);
            case STOP, HOLD -> report(slot, order, true);
            case ATTACK_MOVE -> Verdict.WRONG_PACING;
        };
    }

    /** In deployment a move puts the unit anywhere in its team's zone, for nothing. */
    Verdict deploy(int slot, Order order, Zone zone) {
        long place = Point.centreOfCell(order.place());
        if (order.action() != Action.MOVE) {
            return Verdict.WRONG_PACING;
        }
        if (units.origin(slot).figures().isImmobile()) {
            return Verdict.DISABLED;
        }
        if (!zone.contains(Point.x(place), Point.y(place))) {
            return Verdict.OUT_OF_REACH;
        }
        if (place != units.position(slot) && !isFree(Knowledge.ALL_SEEING, place)) {
            return Verdict.NO_ROOM;
        }
        units.move(slot, Point.x(place), Point.y(place));
        return report(slot, order, true);
    }

    private Verdict move(int slot, Order order, long place) {
        if (units.rooted.has(slot)) {
            return Verdict.DISABLED;
        }
        return routes.survey(slot).cost(place) == Routes.NO_WAY
                ? Verdict.OUT_OF_REACH
                : report(slot, order, walks.walk(slot, routes.path(place)));
    }

    private Verdict attack(int slot, Order order, int enemy) {
        int usable = combat.attackOn(slot, enemy);
        return use(slot, order, usable == Arsenal.NONE ? combat.attackFor(slot, enemy) : usable, enemy, Point.NONE);
    }

    private Verdict use(int slot, Order order, int position, int target, long place) {
        Verdict obstacle = combat.obstacle(slot, position, target, place);
        if (obstacle != Verdict.ACCEPTED) {
            return obstacle;
        }
        combat.use(slot, position, target, place);
        return report(slot, order, true);
    }

    private Verdict enter(int slot, Order order, int carrier) {
        if (units.rooted.has(slot)) {
            return Verdict.DISABLED;
        }
        LongList stops = routes.survey(slot).stops();
        for (int i = 0; i < stops.size(); i++) {
            if (areNeighbours(units.side[slot], stops.get(i), units.position(carrier))) {
                boolean boards = walks.walk(slot, routes.path(stops.get(i))) && canBoard(slot, carrier);
                if (boards) {
                    carriers.enter(slot, carrier);
                }
                return report(slot, order, boards);
            }
        }
        return Verdict.OUT_OF_REACH;
    }

    /** Whatever the walk set off may have reached the carrier. */
    private boolean canBoard(int slot, int carrier) {
        return units.health[carrier] > 0
                && units.side[carrier] == units.side[slot]
                && areNeighbours(Knowledge.ALL_SEEING, units.position(slot), units.position(carrier));
    }

    private Verdict leave(int slot, Order order, long wanted) {
        int side = units.side[slot];
        long inside = units.position(slot);
        if (units.rooted.has(slot)) {
            return Verdict.DISABLED;
        }
        if (reserves.moves(slot) < Reserves.MOVE) {
            return Verdict.CANNOT_AFFORD;
        }
        long place = wanted != Point.NONE
                ? wanted
                : Rings.nearest(
                        inside,
                        1,
                        (x, y) ->
                                combat.footing().isFree(side, x, y) && areNeighbours(side, inside, Point.ofCell(x, y)));
        if (place == Point.NONE || !isFree(side, place)) {
            return Verdict.NO_ROOM;
        }
        if (!areNeighbours(side, inside, place)) {
            return Verdict.OUT_OF_REACH;
        }
        boolean leaves = isFree(Knowledge.ALL_SEEING, place);
        if (leaves) {
            reserves.setPoints(slot, reserves.actions(slot), reserves.moves(slot) - Reserves.MOVE);
            carriers.leave(slot, place);
        }
        return report(slot, order, leaves);
    }

    private boolean isFree(int knower, long place) {
        return combat.footing().isFree(knower, Fixed.cell(Point.x(place)), Fixed.cell(Point.y(place)));
    }

    private boolean areNeighbours(int knower, long from, long to) {
        int cellX = Fixed.cell(Point.x(from));
        int cellY = Fixed.cell(Point.y(from));
        for (int direction = 0; direction < steps.directions(); direction++) {
            int dx = Steps.dx(direction);
            int dy = Steps.dy(direction);
            if (Point.ofCell(cellX + dx, cellY + dy) == to) {
                return combat.footing().canStep(knower, cellX, cellY, dx, dy);
            }
        }
        return false;
    }

    private Verdict report(int slot, Order order, boolean done) {
        if (order.seat() != Order.BRAIN) {
            events.addOrderDone(slot, order.seat(), order.seq(), done ? OrderEnding.DONE : OrderEnding.BLOCKED);
        }
        return Verdict.ACCEPTED;
    }
}
