package dev.warhost.sim.vision;

import static java.util.Objects.requireNonNull;

import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.field.Sky;
import dev.warhost.sim.light.Lights;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import org.jspecify.annotations.Nullable;

/** Fog: a side sees what its units see, as far as the sky lets them. */
final class UnitSight implements Sighting {
    private final Props props;
    private final Sky sky;
    private final Obstacles obstacles;
    private final Lookouts lookouts;
    private final Jolts jolts;
    private final @Nullable Night night;
    private final Counters counters;

    private final Columns columns;

    /** The sides that have been drawn, and since then have had no jolt and learnt of no change to an obstacle. */
    private final SlotSet current;

    UnitSight(
            Scenario scenario,
            Units units,
            Field field,
            PropMemory memory,
            Lights lights,
            Crew crew,
            Counters counters) {
        this.counters = counters;
        props = field.props();
        sky = field.sky();
        obstacles = new Obstacles(scenario.setting(), field.terrain(), memory);
        lookouts = new Lookouts(scenario, units, sky, obstacles, crew, counters);
        night = Night.canFall(scenario, lights)
                ? new Night(scenario, units, sky, lookouts, obstacles, memory, lights, counters)
                : null;
        columns = new Columns(scenario.sides());
        current = columns.set("current");
        jolts = new Jolts(scenario.teams(), units, current::remove);
    }

    @Override
    public void track() {
        jolts.track();
    }

    @Override
    public boolean isOutdated(int side, boolean due) {
        return mustLookAgain(side, due) || (night != null && night.hasChanged(side));
    }

    @Override
    public void draw(int side, boolean due, CellSet seen) {
        if (mustLookAgain(side, due)) {
            current.add(side);
            lookouts.catchUp(side);
            counters.fogRefreshes++;
            if (night == null || !night.drawRanges(side)) {
                lookouts.draw(side, sky.sightPercent(), seen);
                return;
            }
        }
        requireNonNull(night).draw(side, seen);
    }

    @Override
    public boolean wouldSeeLight(int side, int x, int y) {
        return night != null && night.isInFarRange(side, x, y);
    }

    @Override
    public void learnt(int side, int prop) {
        if (night != null && props.kindOf(prop).light() != LightKind.NONE) {
            night.learntOfLamp(side, prop);
        }
        if (props.kindOf(prop).blocksSight() && (props.kindOf(prop).door() || !props.stands(prop))) {
            int cellX = Fixed.cell(props.x(prop));
            int cellY = Fixed.cell(props.y(prop));
            obstacles.changed(cellX, cellY);
            current.remove(side);
            if (night != null) {
                night.learntOfObstacle(side, cellX, cellY);
            }
        }
    }

    @Override
    public void traverse(StateSink sink) {
        columns.traverse(sink);
        lookouts.traverse(sink);
        jolts.traverse(sink);
        if (night != null) {
            night.traverse(sink);
        }
    }

    private boolean mustLookAgain(int side, boolean due) {
        return !current.has(side) || lookouts.skyHasChanged(side) || (due && lookouts.haveMoved(side));
    }
}
