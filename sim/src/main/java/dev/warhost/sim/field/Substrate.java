package dev.warhost.sim.field;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.StateSink;

/** Where a cell effect can lie and where it can spread, which for fire depends on the fuel that is left. */
final class Substrate {
    private final CellEffects cells;
    private final Props props;
    private final Terrain terrain;
    private final CellSet burnt;

    Substrate(CellEffects cells, Props props) {
        this.cells = cells;
        this.props = props;
        terrain = props.terrain();
        burnt = cells.canBurn() ? new CellSet(terrain.width(), terrain.height()) : new CellSet(0, 0);
    }

    /** Whether the cell can hold that kind, whatever lies there now. */
    boolean bears(int cellX, int cellY, int cellKind) {
        boolean firm = terrain.walkable(cellX, cellY) || props.flammableAt(cellX, cellY) != Props.NONE;
        return firm && !(cells.rules(cellKind).burning() && fuel(cellX, cellY) == Ground.Fuel.WET);
    }

    /** Whether that kind can be put on the cell as it is. */
    boolean admits(int cellX, int cellY, int cellKind) {
        int former = cells.kindAt(cellX, cellY);
        boolean repelled =
                former != CellKind.NONE && cells.rules(former).repels().contains(cellKind);
        return !repelled && bears(cellX, cellY, cellKind);
    }

    /** Whether that kind can spread to the cell from a neighbour. */
    boolean invites(int cellX, int cellY, int cellKind) {
        return cells.kindAt(cellX, cellY) != cellKind
                && admits(cellX, cellY, cellKind)
                && (!cells.rules(cellKind).burning() || hasFuel(cellX, cellY));
    }

    void useUpFuel(int cellX, int cellY) {
        burnt.addRun(cellX, cellY, 1);
    }

    void traverse(StateSink sink) {
        burnt.traverse("burnt", sink);
    }

    private boolean hasFuel(int cellX, int cellY) {
        return props.flammableAt(cellX, cellY) != Props.NONE
                || (fuel(cellX, cellY) == Ground.Fuel.BURNS && !burnt.covers(Fixed.centre(cellX), Fixed.centre(cellY)));
    }

    private Ground.Fuel fuel(int cellX, int cellY) {
        return terrain.ground(cellX, cellY).fuel();
    }
}
