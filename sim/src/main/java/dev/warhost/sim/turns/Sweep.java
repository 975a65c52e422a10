package dev.warhost.sim.turns;

import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongHeap;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/** The cheapest ways from a unit to the cells of a square around it, by Dijkstra's method. Cells are numbered by row. */
final class Sweep {
    static final int RADIUS = Prowess.MAX_MOVES;
    static final int SIDE = 2 * RADIUS + 1;
    static final int MIDDLE = RADIUS * SIDE + RADIUS;

    private final Units units;
    private final Steps steps;
    private final int[] costs = new int[SIDE * SIDE];
    private final int[] previous = new int[SIDE * SIDE];
    private final LongHeap frontier = new LongHeap();
    private final IntList reached = new IntList();

    Sweep(Units units, Steps steps) {
        this.units = units;
        this.steps = steps;
    }

    /** A cautious sweep enters harmful cells but goes no farther. Returns whether that has held it back anywhere. */
    boolean run(int slot, int moves, boolean cautious) {
        int side = units.side[slot];
        int left = Fixed.cell(units.x[slot]) - RADIUS;
        int top = Fixed.cell(units.y[slot]) - RADIUS;
        Arrays.fill(costs, Steps.BARRED);
        reached.clear();
        costs[MIDDLE] = 0;
        frontier.add(MIDDLE);
        boolean heldBack = false;
        while (!frontier.isEmpty()) {
            long entry = frontier.removeLeast();
            int cell = (int) entry;
            if (entry >> 32 > costs[cell]) {
                continue;
            }
            reached.add(cell);
            int cellX = left + cell % SIDE;
            int cellY = top + cell / SIDE;
            if (cautious && cell != MIDDLE && steps.isHarmful(side, cellX, cellY)) {
                heldBack = true;
            } else {
                spread(slot, cell, cellX, cellY, moves);
            }
        }
        return heldBack;
    }

    /** In the order of their costs, the unit's own first. */
    IntList reached() {
        return reached;
    }

    /** Or {@link Steps#BARRED}. */
    int cost(int cell) {
        return costs[cell];
    }

    int previous(int cell) {
        return previous[cell];
    }

    private void spread(int slot, int cell, int cellX, int cellY, int moves) {
        for (int direction = 0; direction < steps.directions(); direction++) {
            int dx = Steps.dx(direction);
            int dy = Steps.dy(direction);
            int column = cell % SIDE + dx;
            int row = cell / SIDE + dy;
            if (column < 0 || row < 0 || column == SIDE || row == SIDE || costs[row * SIDE + column] <= costs[cell]) {
                continue;
            }
            int next = row * SIDE + column;
            long cost = (long) costs[cell] + steps.cost(units.side[slot], slot, cellX, cellY, dx, dy);
            if (cost <= moves && cost < costs[next]) {
                costs[next] = (int) cost;
                previous[next] = cell;
                frontier.add(cost << 32 | next);
            }
        }
    }
}
