package dev.warhost.sim.turns;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;

/** How many straight steps each cell is from a goal, round walls, water and if need be through harm, within a square about the unit that asks. */
final class Distances {
    static final int MAX_SIDE = 256;

    private static final int UNREACHED = Integer.MAX_VALUE;

    private final Units units;
    private final Steps steps;
    private final Terrain terrain;
    private final int width;
    private final int height;
    private final IntList queue = new IntList();
    private final int[] distances;
    private int left;
    private int top;
    private long goal;

    /** That of the unit's own cell. */
    private int own;

    private boolean throughHarm;

    Distances(World world, Steps steps) {
        units = world.units();
        this.steps = steps;
        terrain = world.field().terrain();
        width = Math.min(MAX_SIDE, terrain.width());
        height = Math.min(MAX_SIDE, terrain.height());
        distances = new int[width * height];
    }

    /** Spreads from the goal until it gets to a unit that has so many moves in a turn. Returns the cells visited. */
    int measure(int slot, long place, int moves) {
        goal = place;
        left = Math.max(0, Math.min(terrain.width() - width, Fixed.cell(units.x[slot]) - width / 2));
        top = Math.max(0, Math.min(terrain.height() - height, Fixed.cell(units.y[slot]) - height / 2));
        throughHarm = false;
        boolean heldBack = spread(slot, moves);
        int visited = queue.size();
        if (heldBack && !foundWay()) {
            throughHarm = true;
            spread(slot, moves);
            visited += queue.size();
        }
        return visited;
    }

    /** Whether there is no way round the harmful cells. */
    boolean leadsThroughHarm() {
        return throughHarm;
    }

    /** Returns whether a harmful cell has held it back. */
    private boolean spread(int slot, int moves) {
        int side = units.side[slot];
        boolean heldBack = false;
        Arrays.fill(distances, UNREACHED);
        queue.clear();
        int start = cellNearest(goal);
        int end = cellNearest(units.position(slot));
        distances[start] = 0;
        queue.add(start);
        for (int next = 0; next < queue.size() && distances[end] == UNREACHED; next++) {
            int cell = queue.get(next);
            for (int direction = 0; direction < Steps.STRAIGHT_DIRECTIONS; direction++) {
                int column = cell % width + Steps.dx(direction);
                int row = cell / width + Steps.dy(direction);
                int neighbour = row * width + column;
                if (column < 0
                        || row < 0
                        || column == width
                        || row == height
                        || distances[neighbour] != UNREACHED
                        || (neighbour != end && !steps.isPassable(side, left + column, top + row, moves))) {
                    continue;
                }
                if (neighbour != end && !throughHarm && steps.isHarmful(side, left + column, top + row)) {
                    heldBack = true;
                } else {
                    distances[neighbour] = distances[cell] + 1;
                    queue.add(neighbour);
                }
            }
        }
        own = distances[end];
        return heldBack;
    }

    boolean foundWay() {
        return own != UNREACHED;
    }

    /** Where there is no way, it is as the crow flies. A cell farther than the unit's own counts as one step farther. */
    int from(long place) {
        return foundWay() ? Math.min(own + 1, distances[cellNearest(place)]) : Fixed.cell(Point.distance(place, goal));
    }

    private int cellNearest(long place) {
        int column = Math.max(0, Math.min(width - 1, Fixed.cell(Point.x(place)) - left));
        int row = Math.max(0, Math.min(height - 1, Fixed.cell(Point.y(place)) - top));
        return row * width + column;
    }
}
