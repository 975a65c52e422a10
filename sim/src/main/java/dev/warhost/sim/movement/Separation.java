package dev.warhost.sim.movement;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.units.Units;

/**
 * Pushes overlapping units apart, a little on each tick.
 *
 * <p>Only restless units are looked at, so an army at rest costs nothing. Each moves itself out of its neighbours, and
 * wakes those that should give way in turn. The idle give way to walkers, and walkers go round planted units and
 * standing enemies. It is soft: under the pressure of a crowd, units overlap for a while.
 */
final class Separation {
    /** A push weaker than this moves nobody, so that a crowd comes to rest. */
    private static final int SMALLEST_PUSH = Fixed.CELL / 256;

    private static final int LARGEST_PUSH = Fixed.HALF;
    private static final int SLOWEST_PUSH_SPEED = 3 * Fixed.CELL;
    private static final int WALL_CLEARANCE = Fixed.CELL * 3 / 8;

    /** A walker waits when it overlaps a unit ahead by more than their radii divided by this. */
    private static final int SQUEEZED_DIVISOR = 8;

    // These bound the work for a unit in a heap of thousands.
    private static final int MAX_CONTACTS = 8;
    private static final int MAX_CANDIDATES = 512;

    private static final int IDLE = 0;
    private static final int WALKING = 1;
    private static final int FIRM = 2;

    /** The quarters of an overlap that a unit gives up, by its own stance and then the other's. */
    private static final int[][] QUARTERS_YIELDED = {{2, 3, 4}, {1, 2, 4}, {0, 0, 2}};

    private final Units units;
    private final Terrain terrain;
    private final Walks walks;
    private final Progress progress;
    private final GameTime time;
    private final Counters counters;
    private final int[] due;
    private final int[] contacts = new int[MAX_CONTACTS];
    private int pushX;
    private int pushY;

    Separation(Units units, Terrain terrain, Walks walks, Progress progress, GameTime time, Counters counters) {
        this.units = units;
        this.terrain = terrain;
        this.walks = walks;
        this.progress = progress;
        this.time = time;
        this.counters = counters;
        due = new int[units.capacity()];
    }

    void step() {
        int dueCount = walks.restless.listInto(due);
        walks.restless.clear();
        for (int i = 0; i < dueCount; i++) {
            int slot = due[i];
            int count = units.radius[slot] > 0 ? findContacts(slot) : 0;
            if (count > 0) {
                separate(slot, count);
            }
        }
    }

    private int findContacts(int slot) {
        SpatialHash hash = units.hash;
        int x = units.x[slot];
        int y = units.y[slot];
        int ownRadius = units.radius[slot];
        int reach = ownRadius + units.largestRadius();
        int count = 0;
        int candidates = 0;
        for (int row = hash.row(y - reach); row <= hash.row(y + reach); row++) {
            for (int column = hash.column(x - reach); column <= hash.column(x + reach); column++) {
                int other = hash.first(hash.bucket(column, row));
                for (; other >= 0 && count < MAX_CONTACTS && candidates < MAX_CANDIDATES; other = hash.next(other)) {
                    candidates++;
                    int radius = units.radius[other];
                    long distanceSquared = Fixed.squared(x - units.x[other], y - units.y[other]);
                    if (distanceSquared < Fixed.squared(ownRadius + radius) && other != slot && radius > 0) {
                        contacts[count++] = other;
                    }
                }
            }
        }
        counters.separationChecks += candidates;
        return count;
    }

    private void separate(int slot, int contactCount) {
        pushX = 0;
        pushY = 0;
        for (int i = 0; i < contactCount; i++) {
            addPush(slot, contacts[i]);
        }
        if (applyPush(slot)) {
            walks.restless.add(slot);
        }
        // Without this test, a jam in which nobody can move would keep itself awake.
        if (units.changed.has(slot)) {
            for (int i = 0; i < contactCount; i++) {
                if (quartersYielded(contacts[i], slot) > 0) {
                    walks.restless.add(contacts[i]);
                }
            }
        }
    }

    private void addPush(int slot, int other) {
        int awayX = units.x[slot] - units.x[other];
        int awayY = units.y[slot] - units.y[other];
        int overlap = units.radius[slot] + units.radius[other] - Fixed.length(awayX, awayY);
        if (awayX == 0 && awayY == 0) {
            long luck = Mix.mix(units.id[slot], units.id[other]);
            awayX = (short) luck | 1;
            awayY = (short) (luck >> 16);
        }
        int distance = Fixed.length(awayX, awayY);
        int yielded = Math.max(0, overlap) * quartersYielded(slot, other) / 4;
        int backX = Fixed.scale(awayX, yielded, distance);
        int backY = Fixed.scale(awayY, yielded, distance);
        pushX += backX;
        pushY += backY;
        if (walks.walking.has(slot)) {
            if (opposesWalk(slot, backX, backY)) {
                walks.bumpedRadius[slot] = units.radius[other];
                if (walks.standsFirm(other, slot, units)) {
                    progress.noteFirmUnitAhead(slot);
                }
                // Not round one that is going the same way: a column in which all overtake each other boils.
                if (!walks.walking.has(other) || opposesWalk(slot, walks.velocityX[other], walks.velocityY[other])) {
                    sidestep(slot, backX, backY);
                }
                if (overlap > (units.radius[slot] + units.radius[other]) / SQUEEZED_DIVISOR) {
                    walks.squeezed.add(slot);
                }
            }
            walks.jostle(slot);
            if (!walks.walking.has(other)) {
                walks.crowded.add(slot);
            }
        }
    }

    private boolean opposesWalk(int slot, int x, int y) {
        return (long) walks.velocityX[slot] * x + (long) walks.velocityY[slot] * y < 0;
    }

    /** A walker pushed straight back would only come again, so it also slips to the side that it leans to. */
    private void sidestep(int slot, int backX, int backY) {
        int turn = (long) walks.velocityY[slot] * backX >= (long) walks.velocityX[slot] * backY ? 1 : -1;
        pushX -= turn * backY / 2;
        pushY += turn * backX / 2;
    }

    private int quartersYielded(int slot, int other) {
        return QUARTERS_YIELDED[stance(slot, other)][stance(other, slot)];
    }

    private int stance(int slot, int towards) {
        if (walks.standsFirm(slot, towards, units)) {
            return FIRM;
        }
        return walks.walking.has(slot) ? WALKING : IDLE;
    }

    /** Returns whether the unit moved. One that is rooted or has no speed, such as a tower, never does. */
    private boolean applyPush(int slot) {
        int length = Fixed.length(pushX, pushY);
        if (length < SMALLEST_PUSH || units.speed[slot] == 0 || units.rooted.has(slot)) {
            return false;
        }
        int pushSpeed = Math.max(SLOWEST_PUSH_SPEED, units.speed[slot] * 3 / 2);
        int allowed = Math.min(length, Math.min(LARGEST_PUSH, pushSpeed / time.tickRate()));
        int x = units.x[slot];
        int y = units.y[slot];
        int clearance = Math.min(units.radius[slot], WALL_CLEARANCE);

        // One axis at a time, so that a unit slides along a wall and cannot cut a corner.
        int stepX = Fixed.scale(pushX, allowed, length);
        int stepY = Fixed.scale(pushY, allowed, length);
        boolean wallAlongX = !terrain.walkable(Fixed.cell(x) + Integer.signum(stepX), Fixed.cell(y));
        int toX = wallAlongX ? stopShort(x, stepX, clearance) : x + stepX;
        boolean wallAlongY = !terrain.walkable(Fixed.cell(toX), Fixed.cell(y) + Integer.signum(stepY));
        int toY = wallAlongY ? stopShort(y, stepY, clearance) : y + stepY;
        if (Fixed.length(toX - x, toY - y) < SMALLEST_PUSH) {
            return false;
        }
        units.move(slot, toX, toY);
        return true;
    }

    /** Steps along one axis towards a wall in the next cell, but no nearer to it than the clearance. */
    private static int stopShort(int from, int step, int clearance) {
        int centre = Fixed.centre(Fixed.cell(from));
        int room = Fixed.HALF - clearance;
        return step > 0
                ? Math.max(from, Math.min(from + step, centre + room))
                : Math.min(from, Math.max(from + step, centre - room));
    }
}
