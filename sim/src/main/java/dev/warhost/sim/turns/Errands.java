package dev.warhost.sim.turns;

import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.World;

/** Where a unit with a brain wants to be, when it has nothing to strike. */
final class Errands {
    private static final int ARRIVED_WITHIN = 2 * Fixed.CELL;
    private static final int ROAMING_CELLS = 32;
    private static final int TRIES = 8;

    private final World world;
    private final Units units;
    private final Footing footing;
    private final Columns columns;
    private final long[] posts;

    /** Where it last knew of an enemy, or where it has chosen to look, or {@code Point.NONE}. */
    private final long[] leads;

    Errands(World world, Footing footing) {
        this.world = world;
        units = world.units();
        this.footing = footing;
        columns = new Columns(units.capacity());
        posts = columns.longs("posts");
        leads = columns.longs("leads");
    }

    void takePost(int slot) {
        posts[slot] = units.position(slot);
        leads[slot] = Point.NONE;
    }

    /** Whether a unit would go as far as a place. A guard keeps within twice its sight of its post. */
    boolean allows(int slot, long place) {
        return world.brain(slot) != BrainType.GUARD || Point.distance(posts[slot], place) <= 2 * units.sight[slot];
    }

    /** The place to head for, given the nearest enemy that the side knows of, if any. */
    long goal(int slot, int enemy) {
        return switch (world.brain(slot)) {
            case GUARD -> isOnWatchFor(slot, enemy) ? units.position(enemy) : posts[slot];
            case HUNT -> hunt(slot, enemy);
            case WANDER, NONE -> follow(slot);
        };
    }

    void giveUp(int slot) {
        leads[slot] = Point.NONE;
    }

    void traverse(StateSink sink) {
        columns.traverse(sink);
    }

    private boolean isOnWatchFor(int slot, int enemy) {
        return enemy != Units.NOBODY && allows(slot, units.position(enemy));
    }

    private long hunt(int slot, int enemy) {
        Zone zone = world.scenario().script().zoneToHold(units.key[slot]);
        if (enemy != Units.NOBODY
                && (zone == null || units.distanceTo(slot, units.position(enemy)) <= units.sight[slot])) {
            leads[slot] = units.position(enemy);
            return leads[slot];
        }
        return zone == null ? follow(slot) : zone.middle();
    }

    private long follow(int slot) {
        if (leads[slot] == Point.NONE || units.distanceTo(slot, leads[slot]) < ARRIVED_WITHIN) {
            leads[slot] = world.brain(slot) == BrainType.HUNT ? somewhereUnseen(slot) : somewhereNear(slot);
        }
        return leads[slot];
    }

    /** Of a few cells anywhere on the map, the one farthest from it that its side does not see. */
    private long somewhereUnseen(int slot) {
        Terrain terrain = world.field().terrain();
        long best = units.position(slot);
        int farthest = 0;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            long luck = luck(slot, attempt);
            int cellX = Math.floorMod((int) luck, terrain.width());
            int cellY = Math.floorMod((int) (luck >> 32), terrain.height());
            long place = Point.ofCell(cellX, cellY);
            int distance = units.distanceTo(slot, place);
            if (distance > farthest
                    && footing.isWalkable(units.side[slot], cellX, cellY)
                    && !world.fog().seesPlace(units.side[slot], Point.x(place), Point.y(place))) {
                best = place;
                farthest = distance;
            }
        }
        return best;
    }

    private long somewhereNear(int slot) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            long luck = luck(slot, attempt);
            int range = ROAMING_CELLS >> (attempt / 2);
            int cellX = Fixed.cell(units.x[slot]) + (int) luck % range;
            int cellY = Fixed.cell(units.y[slot]) + (int) (luck >> 32) % range;
            if (footing.isWalkable(units.side[slot], cellX, cellY)) {
                return Point.ofCell(cellX, cellY);
            }
        }
        return units.position(slot);
    }

    /** By rules time, so that how long a player thinks changes nothing. */
    private long luck(int slot, int attempt) {
        return world.dice().bits(Dice.Purpose.ROAMING, world.time().now(), units.id[slot], attempt);
    }
}
