package dev.warhost.sim.turns;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.World;
import java.util.List;

/** What a step from one cell to the next costs, as far as a side knows. The side may be {@link Knowledge#ALL_SEEING}. */
final class Steps {
    static final int BARRED = Integer.MAX_VALUE;

    /** The straight ones come first, so that of two equal paths the straighter is found. */
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};

    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};
    static final int STRAIGHT_DIRECTIONS = 4;

    private final Units units;
    private final Footing footing;
    private final Knowledge knowledge;
    private final boolean[] harmful;
    private final boolean[] lasting;
    private final long[] damage;
    private final int directions;

    Steps(World world, Footing footing, TurnRules rules) {
        units = world.units();
        knowledge = world.fog().knowledge();
        this.footing = footing;
        directions = rules.diagonals() ? DX.length : STRAIGHT_DIRECTIONS;
        List<CellKind> kinds = world.scenario().setting().cellKinds();
        harmful = new boolean[kinds.size()];
        lasting = new boolean[kinds.size()];
        damage = kinds.stream().mapToLong(Steps::mostDamage).toArray();
        for (int kind = 0; kind < harmful.length; kind++) {
            harmful[kind] = kinds.get(kind).isHarmful(world.scenario().statuses());
            lasting[kind] = kinds.get(kind).durationTicks() == Status.LASTING;
        }
    }

    int directions() {
        return directions;
    }

    static int dx(int direction) {
        return DX[direction];
    }

    static int dy(int direction) {
        return DY[direction];
    }

    /** In hundredths of a move, or {@link #BARRED}. A unit passes through its own side, but not through an enemy. */
    int cost(int knower, int slot, int cellX, int cellY, int dx, int dy) {
        if (!footing.canStep(knower, cellX, cellY, dx, dy)) {
            return BARRED;
        }
        int occupant = footing.occupant(knower, cellX + dx, cellY + dy);
        if (occupant != Units.NOBODY && units.side[occupant] != units.side[slot]) {
            return BARRED;
        }
        int straight = knowledge.costPercent(knower, cellX + dx, cellY + dy);
        return dx == 0 || dy == 0 ? straight : straight + straight / 2;
    }

    /** Whether the ground itself lets a unit with so many moves, in hundredths, onto a cell. */
    boolean isPassable(int knower, int cellX, int cellY, int moves) {
        return footing.isWalkable(knower, cellX, cellY) && knowledge.costPercent(knower, cellX, cellY) <= moves;
    }

    boolean isHarmful(int knower, int cellX, int cellY) {
        int kind = knowledge.effectAt(knower, cellX, cellY);
        return kind != CellKind.NONE && harmful[kind];
    }

    /** Whether a cell does harm that cannot be waited out. */
    boolean isHarmfulForGood(int knower, int cellX, int cellY) {
        int kind = knowledge.effectAt(knower, cellX, cellY);
        return kind != CellKind.NONE && harmful[kind] && lasting[kind];
    }

    /** The most that entering a cell takes, leaving aside armour and shares. */
    long damage(int knower, long place) {
        int kind = knowledge.effectAt(knower, Fixed.cell(Point.x(place)), Fixed.cell(Point.y(place)));
        return kind == CellKind.NONE ? 0 : damage[kind];
    }

    private static long mostDamage(CellKind kind) {
        return kind.effects().stream()
                .mapToLong(effect ->
                        effect instanceof Effect.Damage hurt ? hurt.amount().max() : 0)
                .sum();
    }
}
