package dev.warhost.sim.movement;

import dev.warhost.sim.Arena;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.function.IntPredicate;

/** What the tests of crowds set up and look at. */
final class Crowd {
    static final int SECOND = 20;
    static final Arena.Type WALKER = walker(3, 0.4);

    private Crowd() {}

    static Arena.Type walker(double speed, double radius) {
        return new Arena.Type(100, speed, 8, radius, 0, BrainType.NONE, 5, List.of(), Prowess.DEFAULT, Traits.NONE);
    }

    /** Open ground, but for the cells that pass the test. */
    static Arena walled(int width, int height, Terrain.CellTest isWall) {
        return new Arena(Arena.terrain(width, height, cell -> isWall.holdsAt(cell % width, cell / width) ? 1 : 0));
    }

    static List<Integer> ids(Arena arena, IntPredicate slots) {
        return arena.slots()
                .filter(slots)
                .mapToObj(slot -> arena.units().id[slot])
                .toList();
    }

    static void move(Arena arena, List<Integer> ids, double x, double y) {
        int team = arena.units().team[arena.units().slotOf(ids.get(0))];
        arena.order(team, ids, Action.MOVE, Arena.point(x, y), 0, null, false);
    }

    /** Runs until so many orders have ended, or the time is up, and returns how they ended. Nobody may enter a wall. */
    static List<OrderEnding> await(Arena arena, int orders, int seconds) {
        Units units = arena.units();
        Terrain terrain = arena.battle().field().terrain();
        for (int tick = 0; tick < seconds * SECOND && endings(arena).size() < orders; tick++) {
            arena.run(1).slots().forEach(slot -> {
                if (!terrain.walkable(Fixed.cell(units.x[slot]), Fixed.cell(units.y[slot]))) {
                    throw new AssertionError("slot " + slot + " is in a wall");
                }
            });
        }
        return endings(arena);
    }

    static List<OrderEnding> endings(Arena arena) {
        return arena.logged(Events.Type.ORDER_DONE).stream()
                .map(Arena.Logged::ending)
                .toList();
    }

    static double x(Arena arena, int slot) {
        return Fixed.toCells(arena.units().x[slot]);
    }

    static double y(Arena arena, int slot) {
        return Fixed.toCells(arena.units().y[slot]);
    }

    static double farthestFrom(Arena arena, int team, double x, double y) {
        return arena.slotsOf(team)
                .mapToDouble(slot -> arena.distance(slot, x, y))
                .max()
                .orElseThrow();
    }

    /** The least distance between the centres of two units. */
    static double closestPair(Arena arena) {
        return arena.slots()
                .mapToDouble(slot -> arena.slots()
                        .filter(other -> other != slot)
                        .mapToDouble(other -> arena.distance(slot, other))
                        .min()
                        .orElseThrow())
                .min()
                .orElseThrow();
    }
}
