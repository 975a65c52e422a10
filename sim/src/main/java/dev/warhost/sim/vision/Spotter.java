package dev.warhost.sim.vision;

import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws what some of a side's units see. It only reads the battle, and each thread that draws has one of its own. */
final class Spotter {
    private static final int CASTS_KEPT_PER_UNIT = 8;

    /** Each takes a bit for every cell of the map. Viewers of any further radius are drawn one by one. */
    private static final int MAX_RADII = 8;

    private final Units units;
    private final Terrain terrain;
    private final Obstacles obstacles;
    private final SightCache sight;
    private final List<Discs> discs = new ArrayList<>();
    private int casts;

    Spotter(Units units, Terrain terrain, Obstacles obstacles) {
        this.units = units;
        this.terrain = terrain;
        this.obstacles = obstacles;
        sight = new SightCache(obstacles, units.capacity() * CASTS_KEPT_PER_UNIT, () -> casts++);
    }

    /** Adds what a stretch of an array of slots sees, at a percentage of each one's figure. It overwrites the stretch. */
    void draw(int side, int percent, int[] viewers, int from, int to, CellSet onto) {
        // The open ground comes first, as those near cover then often have nothing to add.
        int end = drawInTheOpen(percent, viewers, from, to, onto);
        for (int i = from; i < end; i++) {
            int slot = viewers[i];
            sight.stamp(
                    side,
                    Fixed.cell(units.x[slot]),
                    Fixed.cell(units.y[slot]),
                    cellsSquared(units.sight[slot], percent),
                    onto);
        }
    }

    /** The shadows cast since this was last asked. */
    int takeCasts() {
        int taken = casts;
        casts = 0;
        return taken;
    }

    /** Moves the viewers that are left to the start of the stretch, and returns where they end. */
    private int drawInTheOpen(int percent, int[] viewers, int from, int to, CellSet onto) {
        int end = from;
        int figure = -1;
        Discs alike = null;
        for (int i = from; i < to; i++) {
            int slot = viewers[i];
            if (units.sight[slot] != figure) {
                figure = units.sight[slot];
                alike = discsOf(cellsSquared(figure, percent));
            }
            int cellX = Fixed.cell(units.x[slot]);
            int cellY = Fixed.cell(units.y[slot]);
            if (units.inside.has(slot)) {
                continue;
            }
            if (alike != null && obstacles.noneWithin(alike.reach(), cellX, cellY)) {
                alike.add(cellX, cellY);
            } else {
                viewers[end++] = slot;
            }
        }
        for (int i = 0; i < discs.size(); i++) {
            discs.get(i).drawOnto(onto);
        }
        return end;
    }

    private static int cellsSquared(int figure, int percent) {
        return SightMask.cellsSquared(Math.min(Figures.MAX_SIGHT, Fixed.scale(figure, percent, 100)));
    }

    private @Nullable Discs discsOf(int cellsSquared) {
        for (int i = 0; i < discs.size(); i++) {
            if (discs.get(i).cellsSquared == cellsSquared) {
                return discs.get(i);
            }
        }
        if (discs.size() == MAX_RADII) {
            return null;
        }
        discs.add(new Discs(cellsSquared, terrain));
        return discs.get(discs.size() - 1);
    }
}
