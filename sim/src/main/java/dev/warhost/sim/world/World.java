package dev.warhost.sim.world;

import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.seats.Seats;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.vision.Knowledge;

/** The parts of a battle that both pacings and all rules share. */
public record World(
        Scenario scenario,
        Crew crew,
        GameTime time,
        Timers timers,
        Dice dice,
        Counters counters,
        Seats seats,
        Units units,
        Events events,
        Field field,
        Fog fog) {

    public static World of(Scenario scenario, Crew crew) {
        Counters counters = new Counters();
        GameTime time = new GameTime(scenario.tickRate(), scenario.roundTicks(), scenario.turns() != null);
        Timers timers = new Timers(time, counters);
        Dice dice = new Dice(scenario.seed());
        Ids ids = new Ids(dice);
        Field field = new Field(scenario, dice, time, timers, counters);
        Units units = new Units(scenario, ids);
        Fog fog = new Fog(scenario, units, field, ids, time, crew, counters);
        return new World(
                scenario,
                crew,
                time,
                timers,
                dice,
                counters,
                new Seats(scenario),
                units,
                new Events(units, counters),
                field,
                fog);
    }

    public int sideOf(int team) {
        return scenario.teams().get(team).side();
    }

    /** A unit's own, but a stand-in sends out those that would wait for orders. */
    public BrainType brain(int slot) {
        BrainType own = units.origin(slot).figures().brain();
        boolean waits = own == BrainType.NONE || own == BrainType.GUARD;
        return waits && seats.areStandInsFor(units.team[slot], units.owner[slot]) ? BrainType.HUNT : own;
    }

    /** Whether a side, which may be {@link Knowledge#ALL_SEEING}, knows where a unit is. */
    public boolean knows(int side, int slot) {
        return side == Knowledge.ALL_SEEING || fog.seesUnit(side, slot);
    }

    /** Forgets what changed in the last tick. */
    public void forgetChanges() {
        field.beginTick();
        fog.beginTick();
        events.clear();
        units.forgetChanges();
    }

    public void traverse(StateSink sink) {
        timers.traverse(sink);
        seats.traverse(sink);
        field.traverse(sink);
        units.traverse(sink);
        fog.traverse(sink);
    }
}
