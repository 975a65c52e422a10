package dev.warhost.sim.vision;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/** The cells that each side sees, as they were last drawn. Any question may be asked for {@link Knowledge#ALL_SEEING}. */
final class Views {
    private final Units units;
    private final CellSet[] cells;
    private final int[] versions;

    Views(Scenario scenario, Units units) {
        this.units = units;
        Terrain terrain = scenario.terrain();
        cells = new CellSet[scenario.hidesAnything() ? scenario.sides() : 0];
        Arrays.setAll(cells, unused -> new CellSet(terrain.width(), terrain.height()));
        versions = new int[cells.length];
    }

    /** How many sides have a view: none in a battle that hides nothing. */
    int count() {
        return cells.length;
    }

    boolean seesAll(int side) {
        return cells.length == 0 || side == Knowledge.ALL_SEEING;
    }

    boolean seesUnit(int side, int slot) {
        return units.side[slot] == side
                || side == Knowledge.ALL_SEEING
                || (!units.inside.has(slot) && seesPlace(side, units.x[slot], units.y[slot]));
    }

    boolean seesPlace(int side, int x, int y) {
        return seesAll(side) || cells[side].covers(x, y);
    }

    boolean seesCell(int side, int cellX, int cellY) {
        return seesPlace(side, Fixed.centre(cellX), Fixed.centre(cellY));
    }

    CellSet cells(int side) {
        return cells[side];
    }

    /** Gives out a side's set to be drawn again. */
    CellSet revise(int side) {
        versions[side]++;
        return cells[side];
    }

    int version(int side) {
        return versions[side];
    }

    void traverse(StateSink sink) {
        for (int side = 0; side < cells.length; side++) {
            cells[side].traverse("seen." + side, sink);
        }
    }
}
