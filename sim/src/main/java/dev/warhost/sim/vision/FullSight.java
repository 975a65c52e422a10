package dev.warhost.sim.vision;

import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;

/** No fog: every side sees every cell. */
final class FullSight implements Sighting {
    private final Columns columns;
    private final SlotSet drawn;

    FullSight(int sides) {
        columns = new Columns(sides);
        drawn = columns.set("drawn");
    }

    @Override
    public boolean isOutdated(int side, boolean due) {
        return !drawn.has(side);
    }

    @Override
    public void draw(int side, boolean due, CellSet seen) {
        drawn.add(side);
        seen.fill();
    }

    @Override
    public void traverse(StateSink sink) {
        columns.traverse(sink);
    }
}
