package dev.warhost.sim.vision;

import dev.warhost.sim.field.CellEffects;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One side's view and memory of props, worked out from scratch on every tick with no cache, index or event. */
final class ViewOracle {
    record Memory(boolean stands, int health, boolean lit, boolean open) {}

    final List<Memory> memories = new ArrayList<>();
    BitSet seen = new BitSet();

    private final Scene scene;
    private final int side;
    private final Units units;
    private final Props props;
    private final Terrain ground;

    ViewOracle(Scene scene, int side) {
        this.scene = scene;
        this.side = side;
        units = scene.units;
        props = scene.field.props();
        ground = scene.scenario.terrain();
        IntStream.range(0, props.count()).mapToObj(this::truth).forEach(memories::add);
    }

    /** Looks until the side learns nothing more. The fallen are the light of those who died in this tick. */
    void look(List<Source> fallen) {
        for (boolean learnt = true; learnt; ) {
            BitSet opaque = opaque();
            BitSet far = range(scene.field.sky().litSightPercent(), opaque);
            seen = lit(far, opaque, fallen);
            seen.and(far);
            seen.or(range(scene.field.sky().sightPercent(), opaque));
            learnt = false;
            for (int prop = 0; prop < props.count(); prop++) {
                int cell = cell(props.x(prop), props.y(prop));
                if (seen.get(cell) || (props.isLit(prop) && far.get(cell))) {
                    learnt |= !memories.set(prop, truth(prop)).equals(truth(prop));
                }
            }
        }
    }

    /** The light of a unit, or with no side that of a cell effect. */
    record Source(int kind, int x, int y, int side) {}

    /** The lights of units and cell effects that are on. */
    static List<Source> sources(Scene scene) {
        Units units = scene.units;
        CellEffects cells = scene.field.cells();
        Stream<Source> torches = IntStream.range(0, units.capacity())
                .filter(slot -> units.alive.has(slot) && !units.inside.has(slot))
                .mapToObj(slot -> new Source(units.light[slot], units.x[slot], units.y[slot], units.side[slot]));
        Stream<Source> glows = IntStream.range(0, cells.slots())
                .filter(slot -> cells.kind(slot) != CellKind.NONE)
                .mapToObj(slot -> new Source(
                        scene.scenario
                                .setting()
                                .cellKinds()
                                .get(cells.kind(slot))
                                .light(),
                        Fixed.centre(cells.cellX(slot)),
                        Fixed.centre(cells.cellY(slot)),
                        -1));
        return Stream.concat(torches, glows)
                .filter(source -> source.kind != LightKind.NONE)
                .toList();
    }

    int cell(int x, int y) {
        return Fixed.cell(y) * ground.width() + Fixed.cell(x);
    }

    private Memory truth(int prop) {
        return new Memory(props.stands(prop), props.health(prop), props.isLit(prop), props.isOpen(prop));
    }

    private BitSet opaque() {
        BitSet opaque = new BitSet();
        IntStream.range(0, props.count())
                .filter(prop -> memories.get(prop).stands
                        && !memories.get(prop).open
                        && props.kindOf(prop).blocksSight())
                .forEach(prop -> opaque.set(cell(props.x(prop), props.y(prop))));
        return opaque;
    }

    private BitSet range(int percent, BitSet opaque) {
        BitSet range = new BitSet();
        for (int slot = 0; slot < units.capacity(); slot++) {
            if (units.alive.has(slot) && units.side[slot] == side && !units.inside.has(slot)) {
                cast(units.x[slot], units.y[slot], (long) units.sight[slot] * percent / 100, opaque, range);
            }
        }
        return range;
    }

    private BitSet lit(BitSet far, BitSet opaque, List<Source> fallen) {
        BitSet lit = new BitSet();
        IntStream.range(0, props.count())
                .filter(prop -> memories.get(prop).lit)
                .forEach(prop -> shine(
                        new Source(props.kindOf(prop).light(), props.x(prop), props.y(prop), side), far, opaque, lit));
        Stream.concat(sources(scene).stream(), fallen.stream())
                .filter(source -> source.side == side || far.get(cell(source.x, source.y)))
                .forEach(source -> shine(source, far, opaque, lit));
        return lit;
    }

    private void shine(Source source, BitSet within, BitSet opaque, BitSet onto) {
        LightKind kind = scene.scenario.setting().lightKinds().get(source.kind);
        if (kind.shadows()) {
            cast(source.x, source.y, kind.radius(), opaque, onto);
            return;
        }
        double beamX = Fixed.toCells(kind.beamX());
        double beamY = Fixed.toCells(kind.beamY());
        double radius = Fixed.toCells(kind.radius());
        within.stream().forEach(cell -> {
            int x = cell % ground.width() - Fixed.cell(source.x);
            int y = cell / ground.width() - Fixed.cell(source.y);
            if (Line2D.ptSegDistSq(0, 0, beamX == 0 ? 1e-9 : beamX, beamY, x, y) <= radius * radius + 1e-6) {
                onto.set(cell);
            }
        });
    }

    private void cast(int x, int y, long radius, BitSet opaque, BitSet onto) {
        int fromX = Fixed.cell(x);
        int fromY = Fixed.cell(y);
        Terrain.CellTest blocks =
                (cellX, cellY) -> ground.blocksSight(cellX, cellY) || opaque.get(cellY * ground.width() + cellX);
        new Shadowcaster(blocks, (offsetX, offsetY) -> {
                    if (ground.contains(fromX + offsetX, fromY + offsetY)) {
                        onto.set((fromY + offsetY) * ground.width() + fromX + offsetX);
                    }
                })
                .cast(fromX, fromY, (int) Math.pow(Fixed.toCells(radius), 2));
    }
}
