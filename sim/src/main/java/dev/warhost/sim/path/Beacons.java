package dev.warhost.sim.path;

import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that each side's hunters make for. However many they are, a side has one field for each size of them. */
final class Beacons {
    private final int mapWidth;
    private final Work work;
    private final LongList[] points;
    private final @Nullable BeaconField[][] bySideAndSpan;
    private final List<BeaconField> fields = new ArrayList<>();

    Beacons(int mapWidth, int sides, Work work) {
        this.mapWidth = mapWidth;
        this.work = work;
        points = new LongList[sides];
        Arrays.setAll(points, unused -> new LongList());
        bySideAndSpan = new BeaconField[sides][Footprint.MAX_SPAN + 1];
    }

    void set(int side, int[] cells, int count) {
        points[side].clear();
        for (int i = 0; i < count; i++) {
            points[side].add(Point.ofCell(cells[i] % mapWidth, cells[i] / mapWidth));
        }
        for (BeaconField field : bySideAndSpan[side]) {
            if (field != null) {
                field.beaconsChanged();
            }
        }
    }

    LongList points(int side) {
        return points[side];
    }

    BeaconField field(int side, Layer layer) {
        BeaconField field = bySideAndSpan[side][layer.footprint.span()];
        if (field == null) {
            field = new BeaconField(layer, work);
            bySideAndSpan[side][layer.footprint.span()] = field;
            fields.add(field);
        }
        return field;
    }

    void changed(Layer layer, int patch, boolean relabelled) {
        for (int i = 0; i < fields.size(); i++) {
            fields.get(i).changed(layer, patch, relabelled);
        }
    }

    void traverse(StateSink sink, Layers layers) {
        if (sink.isLoading()) {
            fields.clear();
            Arrays.stream(bySideAndSpan).forEach(bySpan -> Arrays.fill(bySpan, null));
        }
        for (int side = 0; side < points.length; side++) {
            sink.derivedSection("beacons" + side);
            points[side].traverse("points", sink);
            int spans = sink.value("spans", spansWithField(side));
            for (int span = 1; span <= Footprint.MAX_SPAN; span++) {
                if ((spans & 1 << span) != 0) {
                    sink.derivedSection("beacons" + side + "." + span);
                    field(side, layers.of(side, span)).traverse(sink, layers);
                }
            }
        }
    }

    /** A bit for each. */
    private int spansWithField(int side) {
        int spans = 0;
        for (int span = 1; span <= Footprint.MAX_SPAN; span++) {
            spans |= bySideAndSpan[side][span] == null ? 0 : 1 << span;
        }
        return spans;
    }
}
