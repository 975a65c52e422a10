package dev.warhost.server.extension;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.function.Function;

/** Checks what a plugin passes to the engine, and turns names into indexes. A mistake says which and why. */
public final class Arguments {
    private Arguments() {}

    public static int status(Scenario scenario, String name) {
        return indexOf(scenario.statuses(), Status::name, "status", name);
    }

    public static int ability(Scenario scenario, String name) {
        return indexOf(scenario.abilities(), Ability::name, "ability", name);
    }

    public static int kind(Scenario scenario, String name) {
        return indexOf(scenario.kinds(), Kind::name, "kind", name);
    }

    public static int team(Scenario scenario, String name) {
        return indexOf(scenario.teams(), Team::name, "team", name);
    }

    /** A position as a {@link Point}, moved onto the map if it is off it. */
    static long place(Terrain terrain, double x, double y) {
        return Point.of(coordinate(x, terrain.width()), coordinate(y, terrain.height()));
    }

    static int within(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", but is " + value);
        }
        return value;
    }

    static double number(double value) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("a position or a distance is NaN");
        }
        return value;
    }

    private static int coordinate(double cells, int size) {
        return Math.min(size * Fixed.CELL - 1, Fixed.fromCells(Math.max(0, Math.min(size, number(cells)))));
    }

    private static <T> int indexOf(List<T> all, Function<T, String> nameOf, String what, String name) {
        for (int index = 0; index < all.size(); index++) {
            if (nameOf.apply(all.get(index)).equals(name)) {
                return index;
            }
        }
        throw new IllegalArgumentException("the scenario has no " + what + " \"" + name + "\"");
    }
}
