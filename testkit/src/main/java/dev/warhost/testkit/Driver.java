package dev.warhost.testkit;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.turns.TurnPlay;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Steps a battle as its host and its seats would, until what a test has asked for is done. */
final class Driver {
    /** An order that takes longer is taken to be stuck. */
    static final int MAX_ORDER_SECONDS = 600;

    private final Battle battle;

    /** For each placement, the id of one of its units, or 0. */
    private final int[] ids;

    private long seq;
    private Verdict verdict = Verdict.ACCEPTED;

    Driver(Scenario scenario) {
        battle = new Battle(scenario);
        ids = new int[scenario.placements().size()];
        Units units = battle.units();
        for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
            if (units.originNumber(slot) >= 0) {
                ids[units.originNumber(slot)] = units.id[slot];
            }
        }
    }

    Battle battle() {
        return battle;
    }

    int idOf(int placement) {
        return ids[placement];
    }

    /** The first that commands the unit. */
    int seatOf(int slot) {
        Units units = battle.units();
        return IntStream.range(0, battle.seats().count())
                .filter(seat -> battle.seats().commands(seat, units.team[slot], units.owner[slot]))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the unit's team has no seat to command it"));
    }

    /** Returns when the order is over, the unit is dead or the battle has ended. */
    void order(int slot, Action action, long place, int target, int ability) {
        int id = battle.units().id[slot];
        Order order = new Order(seatOf(slot), ++seq, List.of(id), action, place, target, ability, false);
        command(commands -> verdict = commands.order(order));
        if (verdict != Verdict.ACCEPTED) {
            throw new IllegalStateException("the order is refused: " + words(verdict));
        }
        int deadline = battle.tick() + MAX_ORDER_SECONDS * battle.scenario().tickRate();
        while (!isOrderOver() && battle.outcome() == null && battle.units().slotOf(id) != Units.NOBODY) {
            if (battle.tick() >= deadline) {
                throw new IllegalStateException("the order is not over after " + MAX_ORDER_SECONDS + " s");
            }
            command(Commands.Source.NONE);
        }
    }

    void pass(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("time cannot go back");
        }
        long end = (long) battle.time().now() + battle.time().span(ticks);
        while (battle.outcome() == null && battle.time().now() < end) {
            command(this::timeOut);
        }
    }

    void endTurn() {
        TurnPlay turns = battle.turns();
        if (turns == null) {
            throw new IllegalStateException("a battle in real time has no turns");
        }
        int end = battle.time().now() + battle.scenario().roundTicks();
        command(this::timeOut);
        while (battle.outcome() == null
                && turns.current().waitingFor().isEmpty()
                && battle.time().now() < end) {
            command(Commands.Source.NONE);
        }
    }

    /** Runs one tick. */
    void command(Commands.Source source) {
        if (battle.outcome() != null) {
            throw new IllegalStateException(
                    "the battle has ended: " + battle.outcome().reason());
        }
        battle.step(source, Phase.Listener.NONE);
    }

    static String words(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private void timeOut(Commands commands) {
        TurnPlay turns = battle.turns();
        if (turns != null) {
            commands.timeOut(turns.current().id());
        }
    }

    private boolean isOrderOver() {
        Events events = battle.events();
        return IntStream.range(0, events.count())
                .anyMatch(event -> events.type(event) == Events.Type.ORDER_DONE && events.seq(event) == seq);
    }
}
