package dev.warhost.sim.combat;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.World;
import java.util.List;

/**
 * Works out where a push ends. It goes in the nearest of eight directions, and stops before a wall, a unit, or a cell
 * that another unit is being pushed to. So it ends there whichever of the others are hit.
 */
final class Pushes {
    /** However far the ice goes. */
    static final int MAX_SLIDE = 2 * Effect.Push.MAX_CELLS;

    private final Units units;
    private final Knowledge knowledge;
    private final List<CellKind> cellKinds;
    private final Footing footing;
    private final Forecast forecast;

    Pushes(World world, Footing footing, Forecast forecast) {
        units = world.units();
        knowledge = world.fog().knowledge();
        cellKinds = world.scenario().setting().cellKinds();
        this.footing = footing;
        this.forecast = forecast;
    }

    /** Adds a step to the forecast's last mark, if its unit would move. */
    void plan(Use use, int cells) {
        int mark = forecast.marks() - 1;
        int slot = forecast.unit(mark);
        if (units.inside.has(slot) || units.origin(slot).figures().isImmobile()) {
            return;
        }
        long start = forecast.pushTo(mark) == Point.NONE ? units.position(slot) : forecast.pushTo(mark);
        int dx = Point.x(start) - use.originX();
        int dy = Point.y(start) - use.originY();
        int stepX = heading(dx, dy) * Integer.signum(cells);
        int stepY = heading(dy, dx) * Integer.signum(cells);
        int cellX = Fixed.cell(Point.x(start));
        int cellY = Fixed.cell(Point.y(start));
        // A pull does not carry a unit past the origin.
        int left = cells < 0 ? Math.min(-cells, Fixed.cell(Math.max(Math.abs(dx), Math.abs(dy)) + Fixed.HALF)) : cells;
        int slid = 0;
        while ((stepX | stepY) != 0
                && left > 0
                && slid < MAX_SLIDE
                && canSlide(use.knower, cellX, cellY, stepX, stepY)) {
            cellX += stepX;
            cellY += stepY;
            slid++;
            left -= isSlippery(use.knower, cellX, cellY) ? 0 : 1;
        }
        if (slid > 0) {
            forecast.addStep(Forecast.Step.PUSH, Fixed.centre(cellX), Fixed.centre(cellY));
        }
    }

    /** 5/12 is about the tangent of 22.5 degrees. */
    private static int heading(int along, int across) {
        return 12L * Math.abs(along) > 5L * Math.abs(across) ? Integer.signum(along) : 0;
    }

    private boolean canSlide(int knower, int cellX, int cellY, int stepX, int stepY) {
        return footing.canStep(knower, cellX, cellY, stepX, stepY)
                && footing.isFree(knower, cellX + stepX, cellY + stepY)
                && !isPromised(Point.ofCell(cellX + stepX, cellY + stepY));
    }

    private boolean isPromised(long place) {
        for (int mark = 0; mark < forecast.marks() - 1; mark++) {
            if (forecast.pushTo(mark) == place) {
                return true;
            }
        }
        return false;
    }

    private boolean isSlippery(int knower, int cellX, int cellY) {
        int effect = knowledge.effectAt(knower, cellX, cellY);
        return effect != CellKind.NONE && cellKinds.get(effect).slippery();
    }
}
