package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The units and the cells that a use strikes. A wall shelters what lies behind it, seen from the use's origin. */
final class Area {
    /** The cosine of each half angle, in fixed point. StrictMath is the same in every JVM. */
    private static final int[] HALF_COSINES = IntStream.rangeClosed(0, Shape.MAX_ANGLE)
            .map(degrees -> Fixed.fromCells(StrictMath.cos(StrictMath.toRadians(degrees) / 2)))
            .toArray();

    /** Makes up for rounding, so that a cell exactly on a cone's edge or a line's end is inside. */
    private static final int GRACE = Fixed.CELL / 256;

    private final World world;
    private final Units units;
    private final Terrain terrain;
    private final Knowledge knowledge;
    private final Targeting targeting;
    private final Footing footing;

    /** Units, as an id above a slot; or cells, as {@code Point}s. */
    private long[] found = new long[16];

    private int count;

    Area(World world, Targeting targeting, Footing footing) {
        this.world = world;
        units = world.units();
        terrain = world.field().terrain();
        knowledge = world.fog().knowledge();
        this.targeting = targeting;
        this.footing = footing;
    }

    /** Lists the units in the order of their ids, which no hidden unit can shift. Returns how many there are. */
    int findUnits(Use use) {
        count = 0;
        if (use.ability.shape().form() == Shape.Form.SINGLE) {
            findSingle(use);
        } else {
            findAround(use);
            Arrays.sort(found, 0, count);
        }
        return count;
    }

    int unit(int index) {
        return (int) found[index];
    }

    /** Lists the cells whose centre is struck, in place of the units. A circle always has the cell of its aim. */
    int findCells(Use use) {
        count = 0;
        int x = use.originX();
        int y = use.originY();
        if (use.ability.shape().form() == Shape.Form.SINGLE) {
            add(Point.ofCell(Fixed.cell(use.aimX), Fixed.cell(use.aimY)));
            return count;
        }
        int extent = extent(use.ability);
        for (int cellY = Fixed.cell(y - extent); cellY <= Fixed.cell(y + extent); cellY++) {
            for (int cellX = Fixed.cell(x - extent); cellX <= Fixed.cell(x + extent); cellX++) {
                boolean struck = (cellX == Fixed.cell(x) && cellY == Fixed.cell(y))
                        ? !use.ability.shape().isAimedAway()
                        : terrain.contains(cellX, cellY) && covers(use, Fixed.centre(cellX), Fixed.centre(cellY));
                if (struck) {
                    add(Point.ofCell(cellX, cellY));
                }
            }
        }
        return count;
    }

    int cellX(int index) {
        return Fixed.cell(Point.x(found[index]));
    }

    int cellY(int index) {
        return Fixed.cell(Point.y(found[index]));
    }

    /** Who is aimed at has been judged a friend or an enemy already, by the order desk or by a trigger's watch. */
    private void findSingle(Use use) {
        if (use.target != Units.NOBODY) {
            if (units.health[use.target] > 0 && targeting.fits(use.ability.targets(), use.target)) {
                addUnit(use.target);
            }
            return;
        }
        int occupant = footing.occupant(use.knower, Fixed.cell(use.aimX), Fixed.cell(use.aimY));
        if (occupant != Units.NOBODY && admits(use, occupant)) {
            addUnit(occupant);
        }
    }

    private void findAround(Use use) {
        SpatialHash hash = units.hash;
        int x = use.originX();
        int y = use.originY();
        int extent = extent(use.ability);
        for (int row = hash.row(y - extent); row <= hash.row(y + extent); row++) {
            for (int column = hash.column(x - extent); column <= hash.column(x + extent); column++) {
                for (int other = hash.first(hash.bucket(column, row)); other >= 0; other = hash.next(other)) {
                    if (other != use.user && admits(use, other) && covers(use, units.x[other], units.y[other])) {
                        addUnit(other);
                    }
                }
            }
        }
        // The user may be imagined somewhere other than where the hash has it.
        if (use.user != Units.NOBODY && admits(use, use.user) && covers(use, use.fromX, use.fromY)) {
            addUnit(use.user);
        }
    }

    private boolean admits(Use use, int slot) {
        return units.health[slot] > 0
                && targeting.admits(use.ability.targets(), use.user, use.side, slot)
                && world.knows(use.knower, slot);
    }

    private boolean covers(Use use, int x, int y) {
        return shapeHolds(use, x - use.originX(), y - use.originY())
                && knowledge.sightLine(use.knower, use.originX(), use.originY(), x, y);
    }

    private static boolean shapeHolds(Use use, int dx, int dy) {
        Shape shape = use.ability.shape();
        if (shape.form() == Shape.Form.CIRCLE) {
            return Fixed.squared(dx, dy) <= Fixed.squared(shape.size());
        }
        long aimDx = (long) use.aimX - use.fromX;
        long aimDy = (long) use.aimY - use.fromY;
        int toAim = Math.max(1, Fixed.length((int) aimDx, (int) aimDy));
        long along = (dx * aimDx + dy * aimDy) / toAim;
        if (shape.form() == Shape.Form.LINE) {
            long across = Math.abs(dx * aimDy - dy * aimDx) / toAim;
            return along > 0 && along <= use.ability.range() + GRACE && across <= shape.size() / 2;
        }
        int distance = Fixed.length(dx, dy);
        return distance > 0
                && distance <= use.ability.range()
                && along + GRACE >= Fixed.scale(distance, HALF_COSINES[shape.size()], Fixed.CELL);
    }

    private static int extent(Ability ability) {
        Shape shape = ability.shape();
        return switch (shape.form()) {
            case SINGLE, CIRCLE -> shape.size();
            case LINE -> ability.range() + shape.size() / 2 + GRACE;
            case CONE -> ability.range();
        };
    }

    private void addUnit(int slot) {
        add((long) units.id[slot] << Integer.SIZE | slot);
    }

    private void add(long value) {
        if (count == found.length) {
            found = Arrays.copyOf(found, 2 * count);
        }
        found[count++] = value;
    }
}
