package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.orders.OrderDesk;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.pacing.Pacing;
import dev.warhost.sim.reactions.Reactions;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Rings;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.World;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The pacing in which a team or a unit acts while the others wait, and an order is carried out at once. Seats play
 * first; when all have ended the turn, the units with brains spend what is left to them.
 */
public final class TurnPlay implements Pacing {
    private final World world;
    private final Units units;
    private final Fog fog;
    private final Combat combat;
    private final Reactions reactions;
    private final OrderDesk desk;
    private final TurnRules rules;
    private final Rotation rotation;
    private final Roll roll;
    private final Routes routes;
    private final Deeds deeds;
    private final Brains brains;
    private int turnId;

    /** Whether an order has been carried out in this tick. */
    private boolean acted;

    /** @param activation decides who is awake for the turn or the round that begins */
    public TurnPlay(Mechanics mechanics, TurnRules rules, Runnable activation) {
        world = mechanics.world();
        units = world.units();
        fog = world.fog();
        combat = mechanics.combat();
        reactions = mechanics.reactions();
        desk = mechanics.desk();
        this.rules = rules;
        Steps steps = new Steps(world, combat.footing(), rules);
        rotation = new Rotation(mechanics, rules, activation);
        roll = new Roll(mechanics, rotation, rules);
        routes = new Routes(units, combat, steps);
        deeds = new Deeds(mechanics, steps, routes);
        brains = new Brains(mechanics, rotation, steps, routes);
    }

    public Turn current() {
        return new Turn(turnId, rotation.round(), rotation.team(), rotation.unit(), roll.seats());
    }

    /** Changes whenever {@link #current} does. */
    public int version() {
        return roll.version();
    }

    /** Whether nothing will happen until a seat does something. */
    public boolean isWaiting() {
        return !roll.isEmpty() && !units.hasFallen() && fog.isSettled();
    }

    public Verdict endTurn(int seat) {
        if (world.seats().hasResigned(seat)) {
            return Verdict.RESIGNED;
        }
        if (!roll.has(seat)) {
            return Verdict.NOT_YOUR_TURN;
        }
        roll.end(seat);
        return Verdict.ACCEPTED;
    }

    /** Ends a turn for all its seats, unless it is already over. */
    public void timeOut(int id) {
        if (id == turnId) {
            roll.endAll();
        }
    }

    public void autoplay() {
        roll.autoplay();
    }

    public Reach reach(int seat, int unitId, long place) {
        Verdict verdict = isUnderWay()
                ? desk.check(new Order(seat, 0, List.of(unitId), Action.STOP, Point.NONE, 0, -1, false))
                : Verdict.WRONG_PACING;
        return verdict == Verdict.ACCEPTED ? routes.survey(units.slotOf(unitId)).reach(place) : Reach.refused(verdict);
    }

    @Override
    public long standingPlace(long place) {
        long near = combat.footing().nearestFree(place);
        Terrain terrain = world.field().terrain();
        return near != Point.NONE
                ? near
                : Rings.nearest(
                        place,
                        Math.max(terrain.width(), terrain.height()),
                        (cellX, cellY) -> combat.footing().isFree(Knowledge.ALL_SEEING, cellX, cellY));
    }

    @Override
    public long aim(long place) {
        return Point.centreOfCell(place);
    }

    @Override
    public void add(int slot) {
        rotation.add(slot);
        brains.takePost(slot);
    }

    @Override
    public void withdraw(int slot) {
        brains.rest(slot);
    }

    @Override
    public void rejoin(int slot) {
        brains.takePost(slot);
        if (!rotation.includes(slot)) {
            combat.reserves().setPoints(slot, 0, 0);
        }
    }

    @Override
    public void remove(int slot) {
        brains.rest(slot);
    }

    @Override
    public void disturb(int slot) {}

    @Override
    public void changeBrain(int slot) {
        if (isUnderWay() && rotation.includes(slot) && units.awake.has(slot)) {
            brains.wake(slot);
        }
    }

    /** A turn waits for such a unit's seat, so the unit must have a turn. */
    @Override
    public boolean isBusy(int slot) {
        return units.origin(slot).figures().brain() == BrainType.NONE
                && world.seats().areForTeam(units.team[slot]);
    }

    @Override
    public int stride(int slot) {
        return combat.statuses().figure(slot, Status.Stat.MOVES) * Fixed.CELL;
    }

    @Override
    public void fallAsleep(int slot) {}

    @Override
    public void wakeUp(int slot) {}

    @Override
    public void begin() {
        if (world.scenario().hasDeployment()) {
            turnId++;
            roll.open();
            fog.refreshAll();
        } else {
            nextTurn();
        }
    }

    @Override
    public boolean isUnderWay() {
        return rotation.round() > 0;
    }

    @Override
    public Verdict take(Order order) {
        if (order.unitIds().size() != 1) {
            return Verdict.ONE_UNIT;
        }
        Verdict verdict = desk.check(order);
        int slot = desk.group().first();
        if (verdict == Verdict.ACCEPTED) {
            verdict = timing(order.seat(), slot);
        }
        if (verdict == Verdict.ACCEPTED) {
            verdict = isUnderWay() ? deeds.carryOut(slot, order) : deeds.deploy(slot, order, zoneOf(slot));
        }
        if (verdict == Verdict.ACCEPTED) {
            if (order.action() == Action.STOP || order.action() == Action.HOLD) {
                brains.rest(slot);
            } else if (order.seat() != Order.BRAIN
                    && (order.action() == Action.MOVE || order.action() == Action.LEAVE)) {
                brains.takePost(slot);
            }
            acted = true;
            settle();
        }
        return verdict;
    }

    @Override
    public Verdict timing(int seat, int slot) {
        return (seat == Order.BRAIN || roll.has(seat)) && (!isUnderWay() || rotation.includes(slot))
                ? Verdict.ACCEPTED
                : Verdict.NOT_YOUR_TURN;
    }

    /** Rules time stands still, but a command from outside may have set something off. */
    @Override
    public void passTime() {
        if (units.changed.first() >= 0) {
            settle();
        }
        roll.review();
    }

    /** The next turn begins in a tick of its own, so that the referee has judged what was done in the last. */
    @Override
    public void decide() {
        if (roll.isEmpty() && !brains.haveAllPlayed()) {
            brains.play(this::take);
        } else if (roll.isEmpty() && !acted && combat.wounds().slain().first() < 0) {
            nextTurn();
        }
        acted = false;
    }

    @Override
    public void findPaths() {}

    @Override
    public void move() {}

    @Override
    public void fight() {}

    /** The fog is drawn while the slain still see, so that their side learns how they died. */
    @Override
    public void mourn() {
        fog.refreshAll();
    }

    @Override
    public void see() {
        fog.track();
    }

    @Override
    public void traverse(StateSink sink) {
        sink.section("turns");
        turnId = sink.value("turn", turnId);
        rotation.traverse(sink);
        roll.traverse(sink);
        brains.traverse(sink);
    }

    private Zone zoneOf(int slot) {
        return world.scenario().script().zones().get(rules.deploymentZones().get(units.team[slot]));
    }

    private void nextTurn() {
        if (!isUnderWay()) {
            fog.endDeployment();
            brains.takePosts();
            reactions.begin();
        }
        forEachPlayer(slot -> combat.reserves().setPoints(slot, 0, 0));
        rotation.advance();
        settle();
        forEachPlayer(this::refresh);
        turnId++;
        roll.open();
    }

    private void forEachPlayer(IntConsumer action) {
        if (rotation.unit() != Units.NOBODY) {
            if (rotation.includes(rotation.unit())) {
                action.accept(rotation.unit());
            }
            return;
        }
        // A seat may give a sleeper an order, for which it needs its points.
        SlotSet players = world.seats().areForTeam(rotation.team()) ? units.alive : units.awake;
        for (int slot = players.first(); slot >= 0; slot = players.after(slot)) {
            if (rotation.includes(slot)) {
                action.accept(slot);
            }
        }
    }

    private void refresh(int slot) {
        Statuses statuses = combat.statuses();
        combat.reserves()
                .setPoints(
                        slot,
                        statuses.figure(slot, Status.Stat.ACTIONS),
                        statuses.figure(slot, Status.Stat.MOVES) * Reserves.MOVE);
        if (units.awake.has(slot)) {
            brains.wake(slot);
        }
    }

    private void settle() {
        reactions.settle();
        if (isUnderWay()) {
            reactions.auras().refresh();
        }
        fog.refreshAll();
    }
}
