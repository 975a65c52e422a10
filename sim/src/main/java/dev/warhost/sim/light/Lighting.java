package dev.warhost.sim.light;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SlotLists;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cells that are lit, for each side by the lights that it knows of and by no others.
 *
 * <p>Baked lights are drawn into a set that is kept. A change marks the areas within that light's reach, and a marked
 * area is rebuilt when the side next looks into it. Dynamic lights are drawn over that each time. All of it follows from
 * the lights and from what the sides know, so the only state is whether a side has a change waiting.
 */
public final class Lighting implements LightTable.Listener {
    /** What lighting needs to know of the sides. */
    public interface Onlookers {
        /** For a light that is not a lamp or the side's own, this may depend only on {@link #lookedAt its range}. */
        boolean knows(int side, int slot);

        /** Adds the cells within a radius that the side believes to be in no shadow. */
        void cast(int side, int cellX, int cellY, int radius, CellSet onto);
    }

    /** What is kept for one side. */
    private final class Layer {
        final CellSet baked = new CellSet(terrain.width(), terrain.height());
        final BitSet known = new BitSet();
        final SlotSet stale = new SlotSet(areas.count());
        final SlotSet inRange = new SlotSet(areas.count());
        boolean changed;
    }

    private final Lights lights;
    private final LightTable table;
    private final Terrain terrain;
    private final Onlookers onlookers;
    private final Counters counters;
    private final Areas areas;
    private final Footprint[] footprints;
    private final Layer[] layers;

    // Apart, because a side's knowledge of a lamp does not change with its range.
    private final Shelf lamps;
    private final Shelf others;

    /** The largest radius, in cells, of a light without a beam. */
    private final int longestReach;

    /** Follows the lights once it is their table's listener. */
    public Lighting(Scenario scenario, Lights lights, Onlookers onlookers, Counters counters) {
        this.lights = lights;
        this.onlookers = onlookers;
        this.counters = counters;
        table = lights.table();
        terrain = scenario.terrain();
        areas = new Areas(terrain);
        lamps = new Shelf(areas);
        others = new Shelf(areas);
        footprints =
                scenario.setting().lightKinds().stream().map(Footprint::new).toArray(Footprint[]::new);
        longestReach = Arrays.stream(footprints)
                .filter(footprint -> !footprint.hasBeam())
                .mapToInt(footprint -> footprint.right)
                .max()
                .orElse(0);
        layers = Stream.generate(Layer::new).limit(scenario.sides()).toArray(Layer[]::new);
    }

    /** Whether {@link #draw} might give other cells than it last did. A light unknown to the side never causes that. */
    public boolean hasChanged(int side) {
        return layers[side].changed;
    }

    /** Makes a set the lit cells. It is exact within the side's range, and means nothing beyond. */
    public void draw(int side, CellSet into) {
        Layer layer = layers[side];
        for (int area = layer.stale.first(); area >= 0; area = layer.stale.after(area)) {
            if (layer.inRange.has(area)) {
                rebuild(side, area);
            }
        }
        into.copyFrom(layer.baked);
        for (int slot = table.dynamicAfter(-1); slot >= 0; slot = table.dynamicAfter(slot)) {
            if (layer.known.get(slot)) {
                shine(side, slot, 0, 0, Terrain.MAX_SIDE, into);
            }
        }
        layer.changed = false;
    }

    /** Takes note that the cells in which a side would see a light are now others. */
    public void lookedAt(int side, CellSet range, CellSet formerRange) {
        for (int area = 0; area < areas.count(); area++) {
            int cellX = areas.cellX(area);
            int cellY = areas.cellY(area);
            layers[side].inRange.set(area, range.anyWithin(cellX, cellY, Areas.SIDE));
            if (others.first(area) != SlotLists.END && range.differsWithin(formerRange, cellX, cellY, Areas.SIDE)) {
                reconsiderList(side, area);
            }
        }
        reconsiderList(side, others.beams);
        for (int slot = table.dynamicAfter(-1); slot >= 0; slot = table.dynamicAfter(slot)) {
            reconsider(side, slot);
        }
    }

    /** Asks again whether a side knows of a light. */
    public void reconsider(int side, int slot) {
        setKnown(layers[side], slot, onlookers.knows(side, slot));
    }

    /** Takes note that a side has learnt that a cell has begun or ceased to cast a shadow. */
    public void shadowChanged(int side, int cellX, int cellY) {
        Layer layer = layers[side];
        areas.addOverlapped(
                cellX - longestReach, cellY - longestReach, cellX + longestReach, cellY + longestReach, layer.stale);
        layer.changed = true;
    }

    /** Comes after the lights and the side's range. */
    public void traverse(int side, CellSet range, StateSink sink) {
        if (sink.isLoading()) {
            lookedAt(side, range, range);
            IntStream.range(0, table.slots()).filter(table::has).forEach(slot -> reconsider(side, slot));
        }
        layers[side].changed = sink.value("relit." + side, layers[side].changed);
    }

    @Override
    public void withdrawing(int slot) {
        if (!table.isDynamic(slot)) {
            shelfOf(slot).remove(listOf(slot), slot);
        }
        for (Layer layer : layers) {
            setKnown(layer, slot, false);
        }
    }

    @Override
    public void placed(int slot) {
        if (!table.isDynamic(slot)) {
            shelfOf(slot).add(listOf(slot), slot);
        }
        for (int side = 0; side < layers.length; side++) {
            reconsider(side, slot);
        }
    }

    private void reconsiderList(int side, int list) {
        for (int slot = others.first(list); slot != SlotLists.END; slot = others.next(slot)) {
            reconsider(side, slot);
        }
    }

    private void setKnown(Layer layer, int slot, boolean known) {
        if (layer.known.get(slot) == known) {
            return;
        }
        layer.known.set(slot, known);
        layer.changed = true;
        if (!table.isDynamic(slot)) {
            Footprint reach = footprints[table.kind(slot)];
            int cellX = Fixed.cell(table.x(slot));
            int cellY = Fixed.cell(table.y(slot));
            areas.addOverlapped(
                    cellX + reach.left, cellY + reach.top, cellX + reach.right, cellY + reach.bottom, layer.stale);
        }
    }

    private void rebuild(int side, int area) {
        int cellX = areas.cellX(area);
        int cellY = areas.cellY(area);
        layers[side].stale.remove(area);
        layers[side].baked.removeWithin(cellX, cellY, Areas.SIDE, Areas.SIDE);
        int lastRow = areas.row(cellY + Areas.SIDE - 1 + longestReach);
        int lastColumn = areas.column(cellX + Areas.SIDE - 1 + longestReach);
        for (int row = areas.row(cellY - longestReach); row <= lastRow; row++) {
            for (int column = areas.column(cellX - longestReach); column <= lastColumn; column++) {
                bake(side, lamps, areas.at(column, row), cellX, cellY);
                bake(side, others, areas.at(column, row), cellX, cellY);
            }
        }
        bake(side, lamps, lamps.beams, cellX, cellY);
        bake(side, others, others.beams, cellX, cellY);
        counters.lightAreasRebuilt++;
    }

    private void bake(int side, Shelf shelf, int list, int areaX, int areaY) {
        for (int slot = shelf.first(list); slot != SlotLists.END; slot = shelf.next(slot)) {
            if (layers[side].known.get(slot)) {
                shine(side, slot, areaX, areaY, Areas.SIDE, layers[side].baked);
            }
        }
    }

    /** Adds what a light lights within a square. One with shadows adds all that it lights, which is as true. */
    private void shine(int side, int slot, int minX, int minY, int size, CellSet onto) {
        Footprint reach = footprints[table.kind(slot)];
        int cellX = Fixed.cell(table.x(slot));
        int cellY = Fixed.cell(table.y(slot));
        int maxX = Math.min(terrain.width(), minX + size) - 1;
        int maxY = Math.min(terrain.height(), minY + size) - 1;
        if (cellX + reach.right < minX
                || cellX + reach.left > maxX
                || cellY + reach.bottom < minY
                || cellY + reach.top > maxY) {
            return;
        }
        if (reach.kind.shadows()) {
            onlookers.cast(side, cellX, cellY, reach.kind.radius(), onto);
        } else {
            reach.stamp(cellX, cellY, minX, minY, maxX, maxY, onto);
        }
    }

    private Shelf shelfOf(int slot) {
        return lights.ownerType(slot) == Lights.Owner.PROP ? lamps : others;
    }

    private int listOf(int slot) {
        return footprints[table.kind(slot)].hasBeam()
                ? lamps.beams
                : areas.at(areas.column(Fixed.cell(table.x(slot))), areas.row(Fixed.cell(table.y(slot))));
    }
}
