package dev.warhost.sim;

import dev.warhost.sim.ai.Decisions;
import dev.warhost.sim.ai.World;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.orders.Engagements;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.orders.OrderDesk;
import dev.warhost.sim.orders.Orders;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateHash;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Deployment;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Fate;
import dev.warhost.sim.victory.Fates;
import dev.warhost.sim.victory.Outcome;
import dev.warhost.sim.victory.Referee;
import dev.warhost.sim.vision.Fog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One battle. The same scenario and the same commands on the same ticks give the same state, in any JVM.
 *
 * <p>One thread at a time may use it. Between ticks, a host reads what changed through {@link #units}, {@link #fog} and
 * {@link #events}, and writes to none of them.
 */
public final class Battle {
    private final Scenario scenario;
    private final Counters counters = new Counters();
    private final Commands commands = new Desk();
    private final GameTime time;
    private final Dice dice;
    private final Timers timers;
    private final Field field;
    private final Units units;
    private final Events events;
    private final Fog fog;
    private final Navigator navigator;
    private final Movement movement;
    private final Combat combat;
    private final Engagements engagements;
    private final Orders orders;
    private final Decisions decisions;
    private final Referee referee;
    private final Fates fates;
    private final OrderDesk orderDesk;

    /** Placements so far: the scenario's, and then each spawn's. */
    private int placed;

    public Battle(Scenario scenario) {
        this.scenario = scenario;
        time = new GameTime(scenario.tickRate(), scenario.roundTicks(), scenario.turns() != null);
        dice = new Dice(scenario.seed());
        Ids ids = new Ids(dice);
        timers = new Timers(time, counters);
        field = new Field(scenario, dice, time, timers, counters);
        units = new Units(scenario, ids);
        events = new Events(units, counters);
        fog = new Fog(scenario, units, field, ids, time, counters);
        navigator = new Navigator(field.terrain(), units.capacity(), scenario.sides(), pathBudget(scenario));
        movement = new Movement(units, field, fog, navigator, time, counters);
        combat = new Combat(scenario, units, dice, time, events, counters);
        engagements = new Engagements(units, fog, movement, combat, time, counters);
        orders = new Orders(units, fog, movement, engagements, combat, events);
        decisions = new Decisions(new World(
                scenario, units, fog, navigator, movement, combat, engagements, orders, dice, time, counters));
        referee = new Referee(scenario, units);
        fates = new Fates(units, combat);
        orderDesk = new OrderDesk(scenario, units, fog, combat, orders, referee::hasResigned);

        place(scenario.placements());
        fog.refreshAll();
    }

    /** Runs one tick of a battle that has no outcome yet. */
    public void step(Commands.Source source, Phase.Listener listener) {
        time.advance(1);
        field.beginTick();
        fog.beginTick();
        units.altered.clear();
        events.clear();
        units.changed.clear();

        source.issue(commands);
        listener.finished(Phase.COMMANDS);
        timers.runUntil(time.tick(), () -> {});

        decisions.step();
        engagements.pursue();
        listener.finished(Phase.DECISIONS);

        navigator.work();
        listener.finished(Phase.PATHS);

        movement.step();
        orders.settleWalks();
        listener.finished(Phase.MOVEMENT);

        engagements.strike();
        orders.settleEngagements();
        listener.finished(Phase.COMBAT);

        removeSlain();
        listener.finished(Phase.DEATHS);

        fog.refreshDue(time.tick());
        listener.finished(Phase.VISION);

        referee.judge(time.tick());
        listener.finished(Phase.VICTORY);
    }

    public Scenario scenario() {
        return scenario;
    }

    public int tick() {
        return time.tick();
    }

    public Units units() {
        return units;
    }

    public GameTime time() {
        return time;
    }

    public Field field() {
        return field;
    }

    public Fog fog() {
        return fog;
    }

    public Events events() {
        return events;
    }

    public Counters counters() {
        return counters;
    }

    public Navigator navigator() {
        return navigator;
    }

    public @Nullable Outcome outcome() {
        return referee.outcome();
    }

    public List<Fate> fates() {
        return fates.all();
    }

    /** Visits everything, beyond the scenario and the placements spawned, that later ticks depend on. */
    public void traverse(StateSink sink) {
        sink.section("battle");
        sink.value("seed", scenario.seed());
        sink.value("tick", time.tick());
        sink.value("placed", placed);
        timers.traverse(sink);
        field.traverse(sink);
        units.traverse(sink);
        fog.traverse(sink);
        navigator.traverse(sink);
        movement.traverse(sink);
        combat.traverse(sink);
        engagements.traverse(sink);
        orders.traverse(sink);
        decisions.traverse(sink);
        referee.traverse(sink);
        fates.traverse(sink);
    }

    public long hash() {
        StateHash hash = new StateHash();
        traverse(hash);
        return hash.hash();
    }

    /** The default is for 20 ticks a second. A shorter tick gets less, so that paths take the same share of it. */
    private static int pathBudget(Scenario scenario) {
        return Fixed.scale(Navigator.DEFAULT_BUDGET, 20, Math.max(20, scenario.tickRate()));
    }

    private void place(List<Placement> placements) {
        for (Deployment.Spot spot : Deployment.spots(placements, field.terrain(), dice, time.tick())) {
            int slot = units.add(
                    spot.origin(),
                    placed + spot.originIndex(),
                    scenario.teams().get(spot.origin().team()).side(),
                    spot.x(),
                    spot.y());
            movement.add(slot);
            combat.add(slot);
            engagements.add(slot);
            orders.add(slot);
            decisions.add(slot);
            fates.note(slot);
        }
        placed += placements.size();
    }

    private void removeSlain() {
        units.freeFallen();
        SlotSet slain = combat.slain();
        if (slain.first() >= 0) {
            orders.strikeOffSlainTargets();
        }
        for (int slot = slain.first(); slot >= 0; slot = slain.after(slot)) {
            slain.remove(slot);
            fates.note(slot);
            decisions.remove(slot);
            orders.remove(slot);
            movement.remove(slot);
            units.remove(slot);
            counters.deaths++;
        }
    }

    private final class Desk implements Commands {
        @Override
        public Verdict order(Order order) {
            return orderDesk.take(order);
        }

        @Override
        public void resign(int seat) {
            referee.resign(seat);
        }

        @Override
        public boolean spawn(List<Placement> placements) {
            boolean fits = placements.stream()
                            .mapToLong(placement -> placement.where().count())
                            .sum()
                    <= units.freeSlots();
            if (fits) {
                place(placements);
            }
            return fits;
        }
    }
}
