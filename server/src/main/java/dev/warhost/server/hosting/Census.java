package dev.warhost.server.hosting;

import dev.warhost.sim.Battle;
import dev.warhost.sim.field.CellEffects;

/** What a battle holds, for the gauges. Each figure is a count that the simulation keeps by events. */
record Census(
        boolean resting,
        int awake,
        int dormant,
        int lightsOn,
        int lights,
        int cellEffects,
        int burningCells,
        int puddles) {
    static final Census NONE = new Census(false, 0, 0, 0, 0, 0, 0, 0);

    static final Census RESTING = new Census(true, 0, 0, 0, 0, 0, 0, 0);

    static Census of(Battle battle, boolean resting) {
        CellEffects cells = battle.field().cells();
        return new Census(
                resting,
                battle.units().countAwake(),
                battle.units().sleepers.count(),
                battle.fog().lightsOn(),
                battle.fog().lightsTotal(),
                cells.count(),
                cells.burning(),
                cells.puddles());
    }
}
