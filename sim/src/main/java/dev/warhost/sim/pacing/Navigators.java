package dev.warhost.sim.pacing;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.World;

/** Fits a {@link Navigator} to a battle: its budget, the sizes of its units, and what its sides learn of the props. */
final class Navigators {
    private Navigators() {}

    static Navigator of(World world) {
        Scenario scenario = world.scenario();
        Navigator navigator = new Navigator(
                world.field().terrain(),
                scenario.capacity(),
                scenario.sides(),
                scenario.hidesAnything(),
                budget(scenario));
        scenario.kinds().forEach(kind -> navigator.prepare(walkingRadius(kind.figures())));
        Knowledge knowledge = world.fog().knowledge();
        knowledge.watchProps(
                (side, cellX, cellY) -> navigator.learn(side, cellX, cellY, knowledge.walkable(side, cellX, cellY)));
        return navigator;
    }

    static void add(Navigator navigator, Units units, int slot) {
        navigator.add(slot, units.side[slot], walkingRadius(units.origin(slot).figures()));
    }

    /** No map need be drawn for the size of a building. */
    private static int walkingRadius(Figures figures) {
        return figures.isImmobile() ? 0 : figures.radius();
    }

    /** The default is for 20 ticks a second. A shorter tick gets less, so that paths take the same share of it. */
    private static int budget(Scenario scenario) {
        return Fixed.scale(Navigator.DEFAULT_BUDGET, 20, Math.max(20, scenario.tickRate()));
    }
}
