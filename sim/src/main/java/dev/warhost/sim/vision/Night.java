package dev.warhost.sim.vision;

import dev.warhost.sim.field.Sky;
import dev.warhost.sim.light.Lighting;
import dev.warhost.sim.light.Lights;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Sight while light matters. A side has a near range, in which it sees everything, and a far one, in which it sees what
 * is lit.
 *
 * <p>Only a light that the side knows of lights anything for it: its own, a lamp that it remembers as lit, or one whose
 * owner is in its far range. Such an owner stands in its own light and so is seen. Thus no hidden thing ever shows by
 * the light that it throws.
 */
final class Night implements Lighting.Onlookers {
    private static final int CASTS_KEPT = 4096;

    private final Units units;
    private final Sky sky;
    private final Lookouts lookouts;
    private final PropMemory memory;
    private final Lights lights;
    private final Lighting lighting;
    private final SightCache shadows;
    private final CellSet[] near;
    private final CellSet[] far;
    private final CellSet formerFar;

    /** The sides whose ranges were last drawn in the dark. The others' are empty. */
    private final boolean[] dark;

    Night(
            Scenario scenario,
            Units units,
            Sky sky,
            Lookouts lookouts,
            Obstacles obstacles,
            PropMemory memory,
            Lights lights,
            Counters counters) {
        this.units = units;
        this.sky = sky;
        this.lookouts = lookouts;
        this.memory = memory;
        this.lights = lights;
        Supplier<CellSet> empty =
                () -> new CellSet(scenario.terrain().width(), scenario.terrain().height());
        near = Stream.generate(empty).limit(scenario.sides()).toArray(CellSet[]::new);
        far = Stream.generate(empty).limit(scenario.sides()).toArray(CellSet[]::new);
        formerFar = empty.get();
        dark = new boolean[scenario.sides()];
        shadows = new SightCache(obstacles, CASTS_KEPT, () -> counters.lightCasts++);
        lighting = new Lighting(scenario, lights, this, counters);
        lights.table().listen(lighting);
    }

    /** Whether light can ever change what a side sees. */
    static boolean canFall(Scenario scenario, Lights lights) {
        Climate climate = scenario.setting().climate();
        return climate != null
                && lights.arePossible()
                && climate.periods().stream().anyMatch(period -> period.litSightPercent() > period.sightPercent());
    }

    /** Draws a side's two ranges, or empties them by day. Returns whether it is dark. */
    boolean drawRanges(int side) {
        boolean wasDark = dark[side];
        dark[side] = sky.litSightPercent() > sky.sightPercent();
        if (dark[side] || wasDark) {
            formerFar.copyFrom(far[side]);
            if (dark[side]) {
                lookouts.draw(side, sky.sightPercent(), near[side]);
                lookouts.draw(side, sky.litSightPercent(), far[side]);
            } else {
                near[side].clear();
                far[side].clear();
            }
            lighting.lookedAt(side, far[side], formerFar);
        }
        return dark[side];
    }

    /** Whether light has changed what the side sees within its ranges. */
    boolean hasChanged(int side) {
        return dark[side] && lighting.hasChanged(side);
    }

    /** Makes a set the cells that the side sees. */
    void draw(int side, CellSet into) {
        lighting.draw(side, into);
        into.retainThenAdd(far[side], near[side]);
    }

    /** Whether the side would see a light at this position. */
    boolean isInFarRange(int side, int x, int y) {
        return far[side].covers(x, y);
    }

    void learntOfLamp(int side, int prop) {
        lighting.reconsider(side, prop);
    }

    void learntOfObstacle(int side, int cellX, int cellY) {
        lighting.shadowChanged(side, cellX, cellY);
    }

    @Override
    public boolean knows(int side, int slot) {
        boolean inRange =
                isInFarRange(side, lights.table().x(slot), lights.table().y(slot));
        return switch (lights.ownerType(slot)) {
            case PROP -> memory.isLit(side, slot);
            case UNIT -> inRange || units.side[lights.owner(slot)] == side;
            case CELL -> inRange;
        };
    }

    @Override
    public void cast(int side, int cellX, int cellY, int radius, CellSet onto) {
        shadows.stamp(side, cellX, cellY, SightMask.cellsSquared(radius), onto);
    }

    void traverse(StateSink sink) {
        for (int side = 0; side < dark.length; side++) {
            dark[side] = sink.value("dark." + side, dark[side]);
            near[side].traverse("near." + side, sink);
            far[side].traverse("far." + side, sink);
            lighting.traverse(side, far[side], sink);
        }
    }
}
