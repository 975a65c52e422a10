package dev.warhost.sim.path;

import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Layer} for each size of unit and each belief about the props, and which of them each slot goes by. Where
 * nothing is hidden, or nothing can change, all sides believe the same. A large size gets its layers when first needed.
 */
final class Layers {
    /** Hears of each patch that has opened or closed. */
    interface Listener {
        /** With {@code relabelled}, that has joined or split regions. */
        void changed(Layer layer, int patch, boolean relabelled);
    }

    private final Terrain terrain;
    private final Work work;
    private final List<Layer> all = new ArrayList<>();
    private final @Nullable Rooms[] roomsBySpan = new Rooms[Footprint.MAX_SPAN + 1];
    private final @Nullable Layer[][] byBelieverAndSpan;

    // These follow from the units.
    private final Layer[] layerOfSlot;
    private final int[] sideOfSlot;

    /** All sides start out knowing the terrain as it is. */
    Layers(Terrain terrain, int capacity, int believers, Work work) {
        this.terrain = terrain;
        this.work = work;
        Patches patches = new Patches(terrain);
        Rooms rooms = new Rooms(patches);
        byBelieverAndSpan = new Layer[patches.anyCanChange() ? believers : 1][roomsBySpan.length];
        for (@Nullable Layer[] bySpan : byBelieverAndSpan) {
            Chart chart = chart(patches, terrain::walkable);
            bySpan[1] = add(new Footprint(1), rooms, chart, chart);
        }
        layerOfSlot = new Layer[capacity];
        sideOfSlot = new int[capacity];
    }

    /** The first side's, for units of one cell. */
    Layer first() {
        return all.get(0);
    }

    Layer of(int slot) {
        return layerOfSlot[slot];
    }

    int side(int slot) {
        return sideOfSlot[slot];
    }

    void assign(int slot, int side, int radius) {
        int span = Footprint.spanOf(radius, terrain);
        Layer layer = bySpan(side)[span];
        layerOfSlot[slot] = layer != null ? layer : addLarge(side, new Footprint(span));
        sideOfSlot[slot] = side;
    }

    /** Does the part of making a size's layers that takes time in proportion to the map. */
    void prepare(int radius) {
        int span = Footprint.spanOf(radius, terrain);
        if (span > 1) {
            roomsFor(new Footprint(span));
        }
    }

    /** Brings all of a side's layers into line with what it has learnt of a cell. */
    void learn(int side, int cellX, int cellY, boolean walkable, Listener listener) {
        Layer small = small(side);
        setOpen(small, cellX, cellY, walkable, listener);
        for (int span = 2; span <= Footprint.MAX_SPAN; span++) {
            Layer large = bySpan(side)[span];
            for (int square = 0; large != null && square < span * span; square++) {
                int left = cellX - square % span;
                int top = cellY - square / span;
                setOpen(large, left, top, large.footprint.fits(small.chart, left, top), listener);
            }
        }
    }

    void traverse(StateSink sink) {
        for (Layer layer : all) {
            sink.section("layer" + layer.number);
            sink.value("span", layer.footprint.span());
            layer.closings.traverse(sink);
        }
    }

    private static void setOpen(Layer layer, int cellX, int cellY, boolean open, Listener listener) {
        int patch = layer.patches.under(cellX, cellY);
        if (patch != Patches.NONE && layer.chart.isClosed(patch) == open) {
            listener.changed(layer, patch, layer.setOpen(patch, open));
        }
    }

    private static Chart chart(Patches patches, Terrain.CellTest isOpen) {
        Chart chart = new Chart(patches);
        for (int patch = 0; patch < patches.count(); patch++) {
            if (patches.canChange(patch)) {
                chart.setOpen(patch, isOpen.holdsAt(patches.left(patch), patches.top(patch)));
            }
        }
        return chart;
    }

    private @Nullable Layer[] bySpan(int side) {
        return byBelieverAndSpan[believer(side)];
    }

    private Layer small(int side) {
        return all.get(believer(side));
    }

    private int believer(int side) {
        return byBelieverAndSpan.length == 1 ? 0 : side;
    }

    private Layer addLarge(int side, Footprint footprint) {
        Rooms rooms = roomsFor(footprint);
        Chart cells = small(side).chart;
        Layer layer = add(footprint, rooms, chart(rooms.patches(), (x, y) -> footprint.fits(cells, x, y)), cells);
        bySpan(side)[footprint.span()] = layer;
        return layer;
    }

    private Layer add(Footprint footprint, Rooms rooms, Chart chart, Chart cells) {
        Layer layer = new Layer(all.size(), footprint, rooms, chart, cells, work);
        all.add(layer);
        return layer;
    }

    private Rooms roomsFor(Footprint footprint) {
        Rooms rooms = roomsBySpan[footprint.span()];
        if (rooms == null) {
            rooms = new Rooms(new Patches(footprint.shrink(first().patches)));
            roomsBySpan[footprint.span()] = rooms;
        }
        return rooms;
    }
}
