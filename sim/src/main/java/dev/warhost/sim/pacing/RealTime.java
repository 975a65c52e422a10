package dev.warhost.sim.pacing;

import static java.util.Objects.requireNonNull;

import dev.warhost.sim.ai.Controls;
import dev.warhost.sim.ai.Decisions;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Wounds;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.orders.Engagements;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.orders.OrderDesk;
import dev.warhost.sim.orders.Orders;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.reactions.Reactions;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/** The pacing in which all units act at once, and an order lasts for as many ticks as it takes. */
public final class RealTime implements Pacing {
    private final World world;
    private final OrderDesk desk;
    private final Reactions reactions;
    private final Wounds wounds;
    private final Runnable settle;
    private final Navigator navigator;
    private final Movement movement;
    private final Engagements engagements;
    private final Orders orders;
    private final Decisions decisions;

    public RealTime(Mechanics mechanics) {
        world = mechanics.world();
        desk = mechanics.desk();
        reactions = mechanics.reactions();
        settle = reactions::settle;
        Combat combat = mechanics.combat();
        wounds = combat.wounds();
        navigator = Navigators.of(world);
        movement = new Movement(world.units(), world.field(), world.fog(), navigator, world.time(), world.counters());
        engagements = new Engagements(world, movement, combat, mechanics.carriers());
        orders = new Orders(world, movement, engagements, combat, mechanics.carriers());
        decisions = new Decisions(world, new Controls(navigator, movement, combat, engagements, orders, desk));
    }

    public Navigator navigator() {
        return navigator;
    }

    @Override
    public long standingPlace(long place) {
        return place;
    }

    @Override
    public long aim(long place) {
        return place;
    }

    @Override
    public void add(int slot) {
        Navigators.add(navigator, world.units(), slot);
        movement.add(slot);
        engagements.add(slot);
        orders.add(slot);
        decisions.add(slot);
    }

    @Override
    public void withdraw(int slot) {
        orders.dismiss(slot);
        remove(slot);
    }

    @Override
    public void rejoin(int slot) {
        add(slot);
    }

    @Override
    public void remove(int slot) {
        decisions.remove(slot);
        orders.remove(slot);
        movement.remove(slot);
    }

    @Override
    public void disturb(int slot) {
        movement.disturb(slot);
    }

    /** An order runs on. What the former brain began does not. */
    @Override
    public void changeBrain(int slot) {
        decisions.add(slot);
        if (orders.action(slot) == null) {
            engagements.disengage(slot);
            movement.halt(slot, false);
            orders.setNextErrand(slot, Point.NONE);
        }
    }

    @Override
    public boolean isBusy(int slot) {
        return orders.action(slot) != null || engagements.isEngaged(slot);
    }

    /** A unit that wakes sees only when its side's fog is next drawn. */
    @Override
    public int stride(int slot) {
        int ticks = requireNonNull(world.scenario().script().activation()).checkTicks()
                + world.fog().periodTicks();
        return Fixed.scale(world.units().speed[slot], ticks, world.time().tickRate());
    }

    @Override
    public void fallAsleep(int slot) {
        decisions.review(slot);
        movement.halt(slot, false);
        orders.setNextErrand(slot, Point.NONE);
    }

    @Override
    public void wakeUp(int slot) {
        decisions.review(slot);
    }

    @Override
    public void begin() {
        reactions.begin();
        world.fog().refreshAll();
    }

    @Override
    public boolean isUnderWay() {
        return true;
    }

    @Override
    public Verdict take(Order order) {
        Verdict verdict = desk.check(order);
        return verdict == Verdict.ACCEPTED ? orders.take(order, desk.group()) : verdict;
    }

    @Override
    public Verdict timing(int seat, int slot) {
        return Verdict.ACCEPTED;
    }

    @Override
    public void passTime() {
        reactions.settle();
        world.timers().runUntil(world.time().tick(), settle);
    }

    @Override
    public void decide() {
        decisions.step();
        engagements.pursue();
    }

    @Override
    public void findPaths() {
        navigator.work();
    }

    @Override
    public void move() {
        movement.step();
        orders.settleWalks();
        reactions.noteSteps();
    }

    @Override
    public void fight() {
        engagements.strike();
        orders.settleEngagements();
        reactions.auras().refreshDue(world.time().tick());
    }

    @Override
    public void mourn() {
        if (wounds.slain().first() >= 0) {
            orders.strikeOffSlainTargets();
        }
    }

    @Override
    public void see() {
        world.fog().refreshDue(world.time().tick());
    }

    @Override
    public void traverse(StateSink sink) {
        orders.traverse(sink);
        if (sink.derivedSection("realTime")) {
            navigator.traverse(sink);
            movement.traverse(sink);
            engagements.traverse(sink);
            decisions.traverse(sink);
        } else {
            startAfresh();
        }
    }

    /** Every unit keeps its orders, and sets about them from where it stands. */
    private void startAfresh() {
        Units units = world.units();
        units.alive.forEach(slot -> {
            Navigators.add(navigator, units, slot); // A passenger too, as it can be ordered to leave for a place.
            if (!units.inside.has(slot)) {
                movement.add(slot);
                engagements.add(slot);
                decisions.add(slot);
            }
        });
        orders.resume();
    }
}
