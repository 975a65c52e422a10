package dev.warhost.sim.path;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;

/** After a cell has closed, goes through the routes that are being walked, within the budget, and finds those it cut. */
final class Inspector {
    /** A route that takes more work than this is taken to be cut: planning it again can at least be paused. */
    private static final int MAX_WORK = 8_000;

    private final Layers layers;
    private final Routes routes;
    private final Work work;
    private final SlotSet suspects;
    private boolean suspectsAll;
    private boolean suspectsAny;
    /** The slots take turns, so that a door which never rests cannot keep the last ones waiting. */
    private int last = -1;

    Inspector(int capacity, Layers layers, Routes routes, Work work) {
        this.layers = layers;
        this.routes = routes;
        this.work = work;
        suspects = new SlotSet(capacity);
    }

    void suspectAll() {
        suspectsAll = true;
        suspectsAny = true;
    }

    void suspect(int slot) {
        suspects.add(slot);
        suspectsAny = true;
    }

    void workUntil(long limit) {
        if (suspectsAll) {
            suspects.addAll(routes.ready());
            suspectsAll = false;
        }
        while (suspectsAny && work.done() < limit) {
            int slot = suspects.after(last);
            suspectsAny = slot >= 0 || last >= 0;
            last = slot;
            if (slot >= 0) {
                suspects.remove(slot);
                inspect(slot);
            }
        }
    }

    void traverse(StateSink sink) {
        sink.derivedSection("inspector");
        suspects.traverse("suspects", sink);
        suspectsAll = sink.value("suspectsAll", suspectsAll);
        suspectsAny = sink.value("suspectsAny", suspectsAny);
        last = sink.value("last", last);
    }

    private void inspect(int slot) {
        work.charge(1);
        Layer layer = layers.of(slot);
        if (routes.status(slot) == Status.READY && routes.closingsKnown(slot) != layer.closings.count()) {
            if (isCut(slot, layer)) {
                routes.outdated().add(slot);
            }
            routes.knowClosings(slot, layer.closings.count());
        }
    }

    private boolean isCut(int slot, Layer layer) {
        long limit = work.done() + MAX_WORK;
        long from = layer.footprint.fromMap(routes.legStart(slot));
        int entry = routes.firstEntry(slot);
        for (int left = routes.count(slot); left > 0; left--, entry = routes.nextEntry(entry)) {
            work.charge(Work.GATE);
            long to = layer.footprint.fromMap(routes.point(entry));
            boolean cut = false;
            if (layer.closings.mayTouch(from, to, routes.closingsKnown(slot))) {
                cut = !layer.lines.straight(from, to);
                work.charge(layer.lines.cellsWalked());
            }
            if (cut || work.done() > limit) {
                return true;
            }
            from = to;
        }
        return false;
    }
}
