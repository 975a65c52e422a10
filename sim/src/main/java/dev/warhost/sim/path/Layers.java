package dev.warhost.sim.path;

import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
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

    private static final int SPANS = Footprint.MAX_SPAN + 1;

    private final Terrain terrain;
    private final Work work;
    private final int believers;
    private final @Nullable Rooms[] roomsBySpan = new Rooms[SPANS];
    private final @Nullable Layer[] byNumber;
    private final Parcel parcel = new Parcel();

    /** For each slot, its side times {@link #SPANS} plus its span, or 0 before it is assigned. */
    private final int[] sideAndSpan;

    private final Layer[] layerOfSlot;

    /** All sides start out knowing the terrain as it is. */
    Layers(Terrain terrain, int capacity, int believers, Work work) {
        this.terrain = terrain;
        this.work = work;
        Patches patches = new Patches(terrain);
        Rooms rooms = new Rooms(patches);
        this.believers = patches.anyCanChange() ? believers : 1;
        byNumber = new Layer[this.believers * SPANS];
        for (int side = 0; side < this.believers; side++) {
            Chart chart = chart(patches, terrain::walkable);
            byNumber[number(side, 1)] = new Layer(number(side, 1), new Footprint(1), rooms, chart, chart, work);
        }
        sideAndSpan = new int[capacity];
        layerOfSlot = new Layer[capacity];
    }

    /** The first side's, for units of one cell. */
    Layer first() {
        return of(0, 1);
    }

    Layer of(int slot) {
        return layerOfSlot[slot];
    }

    Layer of(int side, int span) {
        return numbered(number(side, span));
    }

    Layer numbered(int number) {
        Layer layer = byNumber[number];
        return layer != null ? layer : addLarge(number / SPANS, new Footprint(number % SPANS));
    }

    int side(int slot) {
        return sideAndSpan[slot] / SPANS;
    }

    void assign(int slot, int side, int radius) {
        int span = Footprint.spanOf(radius, terrain);
        sideAndSpan[slot] = side * SPANS + span;
        layerOfSlot[slot] = of(side, span);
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
        Layer small = of(side, 1);
        setOpen(small, cellX, cellY, walkable, listener);
        for (int span = 2; span <= Footprint.MAX_SPAN; span++) {
            Layer large = byNumber[number(side, span)];
            for (int square = 0; large != null && square < span * span; square++) {
                int left = cellX - square % span;
                int top = cellY - square / span;
                setOpen(large, left, top, large.footprint.fits(small.chart, left, top), listener);
            }
        }
    }

    void traverse(StateSink sink) {
        sink.derivedSection("layers");
        parcel.traverse("numbers", sink, this::pack, this::unpack);
        sink.ints("sideAndSpan", sideAndSpan);
        for (Layer layer : byNumber) {
            if (layer != null) {
                sink.derivedSection("layer" + layer.number);
                layer.traverse(sink);
            }
        }
        for (int slot = 0; sink.isLoading() && slot < sideAndSpan.length; slot++) {
            if (sideAndSpan[slot] != 0) {
                layerOfSlot[slot] = of(side(slot), sideAndSpan[slot] % SPANS);
            }
        }
    }

    private void pack(Parcel into) {
        for (Layer layer : byNumber) {
            if (layer != null) {
                into.put(layer.number);
            }
        }
    }

    private void unpack(Parcel from) {
        for (int side = 0; side < believers; side++) {
            Arrays.fill(byNumber, number(side, 2), number(side, SPANS), null);
        }
        while (from.hasMore()) {
            numbered(from.takeInt());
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

    /** It does not depend on the order in which layers are made, so it means the same in a loaded battle. */
    private int number(int side, int span) {
        return (believers == 1 ? 0 : side) * SPANS + span;
    }

    private Layer addLarge(int side, Footprint footprint) {
        Rooms rooms = roomsFor(footprint);
        Chart cells = of(side, 1).chart;
        Chart chart = chart(rooms.patches(), (x, y) -> footprint.fits(cells, x, y));
        Layer layer = new Layer(number(side, footprint.span()), footprint, rooms, chart, cells, work);
        byNumber[layer.number] = layer;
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
