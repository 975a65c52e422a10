package dev.warhost.sim.world;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Rings;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;

/** Where a unit can stand, as far as a side knows. The side may be {@link Knowledge#ALL_SEEING}. */
public final class Footing {
    /** How far, in cells, a summoned unit or a stranded passenger may appear from where it should. */
    public static final int MAX_SHIFT = 12;

    private final World world;
    private final Units units;
    private final Terrain terrain;
    private final Knowledge knowledge;
    private final Terrain.CellTest occupied =
            (cellX, cellY) -> occupant(Knowledge.ALL_SEEING, cellX, cellY) != Units.NOBODY;

    public Footing(World world) {
        this.world = world;
        units = world.units();
        terrain = world.field().terrain();
        knowledge = world.fog().knowledge();
    }

    public boolean isWalkable(int side, int cellX, int cellY) {
        return terrain.contains(cellX, cellY) && knowledge.walkable(side, cellX, cellY);
    }

    /** Whether the ground allows a step to a neighbouring cell. A diagonal one cuts no corner. */
    public boolean canStep(int side, int cellX, int cellY, int stepX, int stepY) {
        return isWalkable(side, cellX + stepX, cellY + stepY)
                && (stepX == 0
                        || stepY == 0
                        || (isWalkable(side, cellX + stepX, cellY) && isWalkable(side, cellX, cellY + stepY)));
    }

    /** The known, living unit with the lowest id in a cell of the map, or {@link Units#NOBODY}. */
    public int occupant(int side, int cellX, int cellY) {
        int x = Fixed.centre(cellX);
        int y = Fixed.centre(cellY);
        int found = Units.NOBODY;
        for (int slot = units.hash.first(units.hash.bucketAt(x, y)); slot >= 0; slot = units.hash.next(slot)) {
            if (Fixed.sameCell(x, y, units.x[slot], units.y[slot])
                    && units.health[slot] > 0
                    && (found == Units.NOBODY || units.id[slot] < units.id[found])
                    && world.knows(side, slot)) {
                found = slot;
            }
        }
        return found;
    }

    /** The cells in which a unit truly stands. */
    public Terrain.CellTest occupied() {
        return occupied;
    }

    public boolean isFree(int side, int cellX, int cellY) {
        return isWalkable(side, cellX, cellY) && occupant(side, cellX, cellY) == Units.NOBODY;
    }

    /** The centre of the nearest free cell that no wall parts from a place, or {@code Point.NONE}. */
    public long nearestFree(long place) {
        int x = Point.x(place);
        int y = Point.y(place);
        return Rings.nearest(
                place,
                MAX_SHIFT,
                (cellX, cellY) -> isFree(Knowledge.ALL_SEEING, cellX, cellY)
                        && terrain.walkableLine(x, y, Fixed.centre(cellX), Fixed.centre(cellY)));
    }
}
