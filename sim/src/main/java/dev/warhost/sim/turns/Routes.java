package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Footing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where one unit can stop in this turn, and by which way, as far as its side knows. A way goes round harmful cells if
 * the unit has the moves for that. The answers hold until the next {@link #survey}.
 */
final class Routes {
    static final int NO_WAY = -1;

    private final Units units;
    private final Reserves reserves;
    private final Footing footing;
    private final Sweep cautious;
    private final Sweep bold;
    private final LongList stops = new LongList();
    private Sweep widest;
    private int walker;
    private int left;
    private int top;

    Routes(Units units, Combat combat, Steps steps) {
        this.units = units;
        reserves = combat.reserves();
        footing = combat.footing();
        cautious = new Sweep(units, steps);
        bold = new Sweep(units, steps);
        widest = cautious;
    }

    Routes survey(int slot) {
        walker = slot;
        left = Fixed.cell(units.x[slot]) - Sweep.RADIUS;
        top = Fixed.cell(units.y[slot]) - Sweep.RADIUS;
        int moves = units.rooted.has(slot) ? 0 : reserves.moves(slot);
        widest = cautious.run(slot, moves, true) ? bold : cautious;
        if (widest == bold) {
            bold.run(slot, moves, false);
        }
        stops.clear();
        for (int i = 0; i < widest.reached().size(); i++) {
            int cell = widest.reached().get(i);
            if (isVacant(cell)) {
                stops.add(centre(cell));
            }
        }
        return this;
    }

    /** The centres of the cells where it can stop, its own first. */
    LongList stops() {
        return stops;
    }

    /** In hundredths of a move, or {@link #NO_WAY}. */
    int cost(long place) {
        int column = Fixed.cell(Point.x(place)) - left;
        int row = Fixed.cell(Point.y(place)) - top;
        if (column < 0 || row < 0 || column >= Sweep.SIDE || row >= Sweep.SIDE) {
            return NO_WAY;
        }
        int cell = cellOf(place);
        return widest.cost(cell) != Steps.BARRED && isVacant(cell)
                ? sweepTo(cell).cost(cell)
                : NO_WAY;
    }

    /** Whether the way to a stop crosses a harmful cell. */
    boolean crossesHarm(long stop) {
        return sweepTo(cellOf(stop)) == bold;
    }

    /** The centres of the cells on the way to a stop, from the unit's own. */
    List<Long> path(long stop) {
        Sweep sweep = sweepTo(cellOf(stop));
        List<Long> path = new ArrayList<>();
        for (int cell = cellOf(stop); cell != Sweep.MIDDLE; cell = sweep.previous(cell)) {
            path.add(centre(cell));
        }
        path.add(centre(Sweep.MIDDLE));
        Collections.reverse(path);
        return path;
    }

    /** With the path to a place, unless that is {@code Point.NONE}. */
    Reach reach(long place) {
        int west = Integer.MAX_VALUE;
        int north = Integer.MAX_VALUE;
        int east = 0;
        int south = 0;
        for (int i = 0; i < stops.size(); i++) {
            int cellX = Fixed.cell(Point.x(stops.get(i)));
            int cellY = Fixed.cell(Point.y(stops.get(i)));
            west = Math.min(west, cellX);
            east = Math.max(east, cellX);
            north = Math.min(north, cellY);
            south = Math.max(south, cellY);
        }
        List<Integer> costs = new ArrayList<>();
        for (int cellY = north; cellY <= south; cellY++) {
            for (int cellX = west; cellX <= east; cellX++) {
                costs.add(cost(Point.ofCell(cellX, cellY)));
            }
        }
        List<Long> path = place == Point.NONE || cost(place) == NO_WAY ? List.of() : path(place);
        return new Reach(Verdict.ACCEPTED, west, north, east - west + 1, south - north + 1, costs, path);
    }

    private Sweep sweepTo(int cell) {
        return cautious.cost(cell) == Steps.BARRED ? bold : cautious;
    }

    private boolean isVacant(int cell) {
        return cell == Sweep.MIDDLE
                || footing.occupant(units.side[walker], left + cell % Sweep.SIDE, top + cell / Sweep.SIDE)
                        == Units.NOBODY;
    }

    private int cellOf(long place) {
        return (Fixed.cell(Point.y(place)) - top) * Sweep.SIDE + Fixed.cell(Point.x(place)) - left;
    }

    private long centre(int cell) {
        return Point.ofCell(left + cell % Sweep.SIDE, top + cell / Sweep.SIDE);
    }
}
