package dev.warhost.sim.vision;

import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.light.Lights;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.List;

/**
 * What each side sees. A side catches up with its units' moves every 250 ms, the sides taking different ticks, and only
 * if one of them has come, gone or changed cell. Every other change shows on the tick that it happens. A side always
 * sees its own units.
 *
 * <p>A side's view follows from its own units and from what it knows, and from nothing that is hidden from it.
 */
public final class Fog {
    private static final int PERIOD_MS = 250;

    private final Props props;
    private final Views views;
    private final PropMemory memory;
    private final Lights lights;
    private final KnownLights knownLights;
    private final Knowledge knowledge;
    private final PropMemory.Witness witness = new Witness();
    private final Sighting inPlay;
    private final int periodTicks;
    private Sighting sighting;

    public Fog(Scenario scenario, Units units, Field field, Ids ids, GameTime time, Crew crew, Counters counters) {
        props = field.props();
        periodTicks = Math.max(1, PERIOD_MS * scenario.tickRate() / 1000);
        views = new Views(scenario, units);
        memory = new PropMemory(field, views);
        lights = new Lights(scenario, units, field, time, counters);
        knownLights = new KnownLights(scenario, lights, units, views, memory, ids);
        knowledge = new Knowledge(field, views, memory, fixtures(scenario.setting(), field, ids));
        inPlay = scenario.fog()
                ? new UnitSight(scenario, units, field, memory, lights, crew, counters)
                : new FullSight(scenario.sides());
        sighting = scenario.hasDeployment() ? new ZoneSight(scenario, units) : inPlay;
    }

    /** No side but its own sees a unit that is inside a carrier, even without fog. */
    public boolean seesUnit(int side, int slot) {
        return views.seesUnit(side, slot);
    }

    public boolean seesPlace(int side, int x, int y) {
        return views.seesPlace(side, x, y);
    }

    /** The live set, in a battle that hides anything. */
    public CellSet cells(int side) {
        return views.cells(side);
    }

    /** Changes when a side's set is drawn again. */
    public int version(int side) {
        return views.version(side);
    }

    /** The longest that a view lags behind its units in real time. */
    public int periodTicks() {
        return periodTicks;
    }

    public Knowledge knowledge() {
        return knowledge;
    }

    /** The lights that are on, whoever can see them. */
    public int lightsOn() {
        return lights.countOn();
    }

    /** Those, and the lamps that stand unlit. */
    public int lightsTotal() {
        return lights.countAll();
    }

    /** The lights that have moved too lately to be baked. */
    public int dynamicLights() {
        return lights.table().dynamicCount();
    }

    /** Forgets what changed in the last tick. */
    public void beginTick() {
        memory.beginTick();
        lights.beginTick();
    }

    /** Lets the sides see beyond their deployment zones. */
    public void endDeployment() {
        sighting = inPlay;
        refreshAll();
    }

    /** Whether {@link #refreshAll} would change nothing, and no light is waiting to be baked. */
    public boolean isSettled() {
        for (int side = 0; side < views.count(); side++) {
            if (sighting.isOutdated(side, true) || memory.hasNews(side)) {
                return false;
            }
        }
        return lights.areSettled();
    }

    /** This, {@link #refreshAll} or {@link #track} must come after a tick's last change to its units. */
    public void refreshDue(int tick) {
        followUnits();
        for (int side = 0; side < views.count(); side++) {
            refresh(side, side % periodTicks == tick % periodTicks);
        }
        knownLights.watch();
    }

    public void refreshAll() {
        followUnits();
        for (int side = 0; side < views.count(); side++) {
            refresh(side, true);
        }
        knownLights.watch();
    }

    /** Has the lights follow their owners, and leaves the views as they are. */
    public void track() {
        followUnits();
        knownLights.watch();
    }

    public void traverse(StateSink sink) {
        sink.section("fog");
        sighting = sink.value("deploying", sighting != inPlay) ? sighting : inPlay;
        memory.traverse(sink);
        if (!sink.derivedSection("sight")) {
            refreshAll();
            return;
        }
        memory.traverseNews(sink);
        views.traverse(sink);
        knownLights.traverse(sink);
        lights.traverse(sink);
        inPlay.traverse(sink);
        if (sighting != inPlay) {
            sighting.traverse(sink);
        }
    }

    private void followUnits() {
        lights.track();
        inPlay.track();
    }

    /** What a side learns of a prop may show it more: through a gap in a wall, or by a lamp. */
    private void refresh(int side, boolean due) {
        do {
            if (sighting.isOutdated(side, due)) {
                sighting.draw(side, due, views.revise(side));
            } else if (!memory.hasNews(side)) {
                return;
            }
        } while (memory.update(side, witness));
    }

    private List<Fixtures> fixtures(Setting setting, Field field, Ids ids) {
        List<Fixtures> all = new ArrayList<>();
        if (props.count() > 0) {
            all.add(new KnownProps(props, views, memory, ids));
        }
        if (!setting.cellKinds().isEmpty()) {
            all.add(new KnownCells(field, views, ids));
        }
        if (lights.arePossible()) {
            all.add(knownLights);
        }
        return List.copyOf(all);
    }

    private final class Witness implements PropMemory.Witness {
        @Override
        public boolean notices(int side, int prop) {
            return views.seesPlace(side, props.x(prop), props.y(prop))
                    || (props.isLit(prop) && sighting.wouldSeeLight(side, props.x(prop), props.y(prop)));
        }

        @Override
        public void learnt(int side, int prop) {
            if (props.kindOf(prop).light() != LightKind.NONE) {
                lights.table().touch(prop);
            }
            inPlay.learnt(side, prop);
        }
    }
}
