package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.seats.Seats;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** The seats that a turn waits for. Once it waits for none it is the brains', and stays so. */
final class Roll {
    private final World world;
    private final Units units;
    private final Seats seats;
    private final Combat combat;
    private final Rotation rotation;
    private final TurnRules rules;
    private final Columns columns = new Columns(Scenario.MAX_SEATS);
    private final SlotSet waiting = columns.set("waiting");
    private final SlotSet ended = columns.set("ended");
    private boolean autoplay;
    private int version;

    Roll(Mechanics mechanics, Rotation rotation, TurnRules rules) {
        world = mechanics.world();
        units = world.units();
        seats = world.seats();
        combat = mechanics.combat();
        this.rotation = rotation;
        this.rules = rules;
    }

    boolean isEmpty() {
        return waiting.first() < 0;
    }

    boolean has(int seat) {
        return waiting.has(seat);
    }

    List<Integer> seats() {
        return IntStream.range(0, seats.count()).filter(waiting::has).boxed().toList();
    }

    /** Changes with every turn, and with every seat that comes or goes. */
    int version() {
        return version;
    }

    void open() {
        version++;
        ended.clear();
        call();
    }

    /** Takes in what has become of seats and units since. */
    void review() {
        if (!isEmpty()) {
            call();
        }
    }

    void end(int seat) {
        ended.add(seat);
        review();
    }

    void endAll() {
        IntStream.range(0, seats.count()).forEach(ended::add);
        review();
    }

    void autoplay() {
        autoplay = true;
        review();
    }

    void traverse(StateSink sink) {
        sink.section("roll");
        autoplay = sink.value("autoplay", autoplay);
        columns.traverse(sink);
    }

    private void call() {
        for (int seat = 0; seat < seats.count(); seat++) {
            boolean plays = !autoplay && !seats.hasResigned(seat) && !seats.hasStandIn(seat);
            boolean awaited = plays && !ended.has(seat) && hasSomethingToDo(seat);
            version += awaited == waiting.has(seat) ? 0 : 1;
            waiting.set(seat, awaited);
        }
    }

    private boolean hasSomethingToDo(int seat) {
        int team = seats.get(seat).team();
        int unit = rotation.unit();
        if (unit != Units.NOBODY) {
            return rotation.includes(unit)
                    && isPlayable(unit)
                    && seats.commands(seat, units.team[unit], units.owner[unit]);
        }
        boolean inTurn =
                rotation.round() == 0 ? rules.deploymentZones().get(team) != Zone.NONE : team == rotation.team();
        SlotSet side = units.ofSide(seats.side(seat));
        for (int slot = inTurn ? side.first() : -1; slot >= 0; slot = side.after(slot)) {
            if (units.team[slot] == team && isPlayable(slot)) {
                return true;
            }
        }
        return false;
    }

    /** It goes by figures and not by the points left, so that a turn never ends under a player's hand. */
    private boolean isPlayable(int slot) {
        Figures figures = units.origin(slot).figures();
        boolean walks = !figures.isImmobile() && !units.rooted.has(slot);
        boolean acts = combat.arsenal(slot).size() > 0 && !units.dazed.has(slot);
        return world.brain(slot) == BrainType.NONE && units.health[slot] > 0 && (walks || acts);
    }
}
