package dev.warhost.sim.turns;

import dev.warhost.sim.events.Events;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.reactions.Auras;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.function.Function;

/** Has the units with brains play their turn, one after another, through the same orders as a seat. */
final class Brains {
    /** Ends the turn of a unit whose abilities cost nothing. */
    static final int MAX_ORDERS_PER_UNIT = 24;

    /** In the units of {@link Tactician#takeWork}. A turn that needs more goes on in the next tick. */
    private static final int WORK_PER_TICK = 100_000;

    private final World world;
    private final Units units;
    private final Events events;
    private final Rotation rotation;
    private final Errands errands;
    private final Tactician tactician;
    private final Guide guide;
    private final long workOfAuras;
    private final Columns columns;
    private final SlotSet pending;
    private final int[] ordersGiven;

    Brains(Mechanics mechanics, Rotation rotation, Steps steps, Routes routes) {
        world = mechanics.world();
        units = world.units();
        events = world.events();
        this.rotation = rotation;
        errands = new Errands(world, mechanics.combat().footing());
        Distances distances = new Distances(world, steps);
        tactician = new Tactician(mechanics, steps, routes, distances, errands);
        workOfAuras = Auras.workOfARefresh(world.scenario());
        guide = new Guide(mechanics, routes, distances, tactician);
        columns = new Columns(units.capacity());
        pending = columns.set("pending");
        ordersGiven = columns.ints("ordersGiven");
    }

    void takePost(int slot) {
        errands.takePost(slot);
    }

    void takePosts() {
        for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
            errands.takePost(slot);
        }
    }

    void wake(int slot) {
        pending.set(slot, world.brain(slot) != BrainType.NONE && !units.inside.has(slot));
        ordersGiven[slot] = 0;
    }

    void rest(int slot) {
        pending.remove(slot);
    }

    boolean haveAllPlayed() {
        return pending.first() < 0;
    }

    /**
     * It stops for the tick once a seat of another side has seen something, because
     * what a client is told of a tick's events is judged by the fog at the end of that tick.
     */
    void play(Function<Order, Verdict> desk) {
        long work = 0;
        while (!haveAllPlayed() && work < WORK_PER_TICK) {
            int slot = nextToPlay();
            Order order = rotation.includes(slot) ? guide.nextOrder(slot, ordersGiven[slot]) : null;
            work += tactician.takeWork() + (order == null ? 0 : workOfAuras);
            int firstEvent = events.count();
            if (order == null || desk.apply(order) != Verdict.ACCEPTED || ++ordersGiven[slot] == MAX_ORDERS_PER_UNIT) {
                rest(slot);
            }
            if (isWitnessed(firstEvent)) {
                return;
            }
        }
    }

    void traverse(StateSink sink) {
        sink.section("brains");
        columns.traverse(sink);
        errands.traverse(sink);
    }

    /** By age and not by slot, because which slot a unit gets depends on deaths that its side may not have seen. */
    private int nextToPlay() {
        int first = pending.first();
        for (int slot = first; slot >= 0; slot = pending.after(slot)) {
            first = units.key[slot] < units.key[first] ? slot : first;
        }
        return first;
    }

    private boolean isWitnessed(int firstEvent) {
        for (int seat = 0; seat < world.seats().count(); seat++) {
            int side = world.seats().side(seat);
            for (int event = firstEvent; side != world.sideOf(rotation.team()) && event < events.count(); event++) {
                if (witnesses(side, event)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean witnesses(int side, int event) {
        boolean seen = units.side[events.subject(event)] == side
                || sees(side, events.place(event))
                || sees(side, events.otherPlace(event));
        for (int i = 0; !seen && events.type(event) == Events.Type.MOVED && i < events.pathLength(event); i++) {
            seen = sees(side, events.pathPoint(event, i));
        }
        return seen;
    }

    private boolean sees(int side, long place) {
        return place != Point.NONE && world.fog().seesPlace(side, Point.x(place), Point.y(place));
    }
}
