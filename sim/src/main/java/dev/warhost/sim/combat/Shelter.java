package dev.warhost.sim.combat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.World;

/** What the ground and its surroundings do for a unit that is attacked. */
public final class Shelter {
    private final Terrain terrain;
    private final Knowledge knowledge;
    private final boolean anyCover;
    private final boolean anyDefence;

    Shelter(World world) {
        terrain = world.scenario().terrain();
        knowledge = world.fog().knowledge();
        anyDefence = terrain.grounds().stream().anyMatch(ground -> ground.defencePercent() > 0);
        anyCover = terrain.grounds().stream().anyMatch(ground -> ground.cover() > 0)
                || world.scenario().setting().propKinds().stream().anyMatch(prop -> prop.cover() > 0);
    }

    public int defencePercent(long place) {
        return anyDefence
                ? terrain.grounds()
                        .get(terrain.groundAt(Fixed.cell(Point.x(place)), Fixed.cell(Point.y(place))))
                        .defencePercent()
                : 0;
    }

    /** The best cover in the cells beside a place that an attack comes from beyond, as far as a side knows. */
    public int cover(int knower, long place, long origin) {
        if (!anyCover) {
            return 0;
        }
        int cellX = Fixed.cell(Point.x(place));
        int cellY = Fixed.cell(Point.y(place));
        int dx = Fixed.cell(Point.x(origin)) - cellX;
        int dy = Fixed.cell(Point.y(origin)) - cellY;
        return Math.max(
                Math.abs(dx) > 1 ? knowledge.cover(knower, cellX + Integer.signum(dx), cellY) : 0,
                Math.abs(dy) > 1 ? knowledge.cover(knower, cellX, cellY + Integer.signum(dy)) : 0);
    }
}
