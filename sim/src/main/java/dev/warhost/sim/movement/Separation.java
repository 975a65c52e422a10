package dev.warhost.sim.movement;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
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

    /** A walker waits when it overlaps a unit ahead by more than their radii divided by this. */
    private static final int SQUEEZED_DIVISOR = 8;

    // These bound the work for a unit in a heap of thousands.
    private static final int MAX_CONTACTS = 8;
    private static final int MAX_CANDIDATES = 512;

    /** An overlap is shared out in so many parts. */
    private static final int WHOLE = 64;

    private static final int IDLE = 0;
    private static final int WALKING = 1;
    private static final int FIRM = 2;

    /** The quarters of an overlap that a unit gives up, by its own stance and then the other's. */
    private static final int[][] QUARTERS_YIELDED = {{2, 3, 4}, {1, 2, 4}, {0, 0, 2}};

    private final Units units;
    private final Walls walls;
    private final Swaps swaps;
    private final Walks walks;
    private final Progress progress;
    private final GameTime time;
    private final Counters counters;
    private final int[] due;
    private final int[] contacts = new int[MAX_CONTACTS];
    private int pushX;
    private int pushY;

    /** The part of the push that comes from units which do not give way at all, and whether it is deep in one. */
    private int firmX;

    private int firmY;
    private boolean pinned;

    Separation(
            Units units, Walls walls, Walks walks, Swaps swaps, Progress progress, GameTime time, Counters counters) {
        this.units = units;
        this.walls = walls;
        this.swaps = swaps;
        this.walks = walks;
        this.progress = progress;
        this.time = time;
        this.counters = counters;
        due = new int[units.capacity()];
    }

    void step() {
        int dueCount = walks.restless.listInto(due);
        walks.restless.clear();
        // Of two that meet, the first to be looked at yields more. In a fixed order one would drive the other back.
        boolean backwards = Mix.mix(time.tick(), 0) < 0;
        for (int i = 0; i < dueCount; i++) {
            int slot = due[backwards ? dueCount - 1 - i : i];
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
                        if (swaps.carryOn(slot, other)) {
                            walks.restless.add(slot);
                        } else {
                            contacts[count++] = other;
                        }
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
        firmX = 0;
        firmY = 0;
        pinned = false;
        for (int i = 0; i < contactCount; i++) {
            addPush(slot, contacts[i]);
        }
        // Or the crowd behind would press it through a unit that holds a gap.
        if (pinned ? applyPush(slot, firmX, firmY) : applyPush(slot, pushX, pushY)) {
            walks.restless.add(slot);
        }
        // Without this test, a jam in which nobody can move would keep itself awake.
        if (units.changed.has(slot)) {
            for (int i = 0; i < contactCount; i++) {
                if (!walks.standsFirm(contacts[i], slot, units) || isFixed(slot)) {
                    walks.restless.add(contacts[i]);
                }
            }
        }
    }

    private void addPush(int slot, int other) {
        int awayX = units.x[slot] - units.x[other];
        int awayY = units.y[slot] - units.y[other];
        int touching = units.radius[slot] + units.radius[other];
        int overlap = Math.max(0, touching - Fixed.length(awayX, awayY));
        if (awayX == 0 && awayY == 0) {
            long luck = Mix.mix(units.id[slot], units.id[other]);
            awayX = (short) luck | 1;
            awayY = (short) (luck >> 16);
        }
        int distance = Fixed.length(awayX, awayY);
        int share = share(slot, other, awayX, awayY);
        int backX = Fixed.scale(awayX, overlap * share / WHOLE, distance);
        int backY = Fixed.scale(awayY, overlap * share / WHOLE, distance);
        boolean deep = overlap > touching / SQUEEZED_DIVISOR;
        pushX += backX;
        pushY += backY;
        if (share == WHOLE || (share > 0 && units.side[slot] != units.side[other])) {
            firmX += backX;
            firmY += backY;
            pinned |= deep;
        }
        if (walks.walking.has(slot)) {
            walks.jostle(slot);
            if (walks.goesAgainst(slot, backX, backY) && runInto(slot, other, backX, backY) && deep) {
                walks.squeezed.add(slot);
            }
        } else if (share > 0 && walks.walking.has(other)) {
            counters.crowdPushes++;
            stepOutOfTheWay(other, backX, backY);
        }
    }

    /** Takes note of a unit ahead of a walker. Returns false if the walker has the right of way. */
    private boolean runInto(int slot, int other, int backX, int backY) {
        walks.bumpedRadius[slot] = units.radius[other];
        boolean friend = units.side[slot] == units.side[other];
        if (walks.standsFirm(other, slot, units)) {
            progress.noteFirmUnitAhead(slot);
        } else if (!walks.walking.has(other)) {
            progress.noteFriendInTheWay(slot);
            walks.bumpedFriend[slot] = other;
        } else if (!walks.areOpposed(slot, other)) {
            if (friend) {
                progress.noteQueuingBehind(slot, other);
            }
            // It does not go round: a column in which all overtake each other boils.
            return !friend || !leads(slot, other);
        } else if (friend) {
            progress.noteFriendInTheWay(slot);
        }
        sidestep(slot, backX, backY);
        return true;
    }

    /** A walker pushed straight back would only come again, so it also slips to the side that it leans to. */
    private void sidestep(int slot, int backX, int backY) {
        int turn = (long) walks.velocityY[slot] * backX >= (long) walks.velocityX[slot] * backY ? 1 : -1;
        pushX -= turn * backY / 2;
        pushY += turn * backX / 2;
    }

    /** An idler pushed straight ahead would stay in the walker's way, so it also moves off the walker's line. */
    private void stepOutOfTheWay(int walker, int backX, int backY) {
        int turn = (long) walks.velocityX[walker] * backY >= (long) walks.velocityY[walker] * backX ? 1 : -1;
        pushX -= turn * backY / 2;
        pushY += turn * backX / 2;
    }

    /** Of two that go the same way, one is in front. If each waited for the other, they would form an arch across a gap. */
    private boolean leads(int slot, int other) {
        long lead = (long) (units.x[slot] - units.x[other]) * (walks.velocityX[slot] + walks.velocityX[other])
                + (long) (units.y[slot] - units.y[other]) * (walks.velocityY[slot] + walks.velocityY[other]);
        return lead == 0 ? slot < other : lead > 0;
    }

    /** The parts of an overlap, of {@link #WHOLE}, that a unit gives up. */
    private int share(int slot, int other, int awayX, int awayY) {
        int own = stance(slot, other);
        int others = stance(other, slot);
        int quarters = QUARTERS_YIELDED[own][others];
        if (own == FIRM || others == FIRM) {
            return quarters * WHOLE / 4;
        }
        if (units.side[slot] != units.side[other]) {
            return shareOfBlame(slot, other, awayX, awayY);
        }
        if (own == WALKING && others == WALKING && !walks.areOpposed(slot, other)) {
            quarters = leads(slot, other) ? 1 : 3;
        }
        if (units.radius[slot] == units.radius[other]) {
            return quarters * WHOLE / 4;
        }
        // The larger moves less, but a little, or it could never be pushed aside.
        long yielding = (long) quarters * units.radius[other];
        return (int) Math.min(WHOLE - 1, WHOLE * yielding / (yielding + (4L - quarters) * units.radius[slot]));
    }

    /** Enemies do not push each other: of two that walk, each takes back its own part in their meeting. */
    private int shareOfBlame(int slot, int other, int awayX, int awayY) {
        long own = Math.max(0, -(long) walks.velocityX[slot] * awayX - (long) walks.velocityY[slot] * awayY);
        long others = Math.max(0, (long) walks.velocityX[other] * awayX + (long) walks.velocityY[other] * awayY);
        return own + others == 0 ? WHOLE / 2 : (int) (WHOLE * own / (own + others));
    }

    private int stance(int slot, int towards) {
        if (walks.standsFirm(slot, towards, units)) {
            return FIRM;
        }
        return walks.walking.has(slot) ? WALKING : IDLE;
    }

    /** One that is rooted or has no speed, such as a tower, never moves. */
    private boolean isFixed(int slot) {
        return units.speed[slot] == 0 || units.rooted.has(slot);
    }

    /** Returns whether the unit moved. */
    private boolean applyPush(int slot, int x, int y) {
        int length = Fixed.length(x, y);
        if (length < SMALLEST_PUSH || isFixed(slot)) {
            return false;
        }
        int pushSpeed = Math.max(SLOWEST_PUSH_SPEED, units.speed[slot] * 3 / 2);
        int allowed = Math.min(length, Math.min(LARGEST_PUSH, pushSpeed / time.tickRate()));
        long to = walls.afterPush(slot, Fixed.scale(x, allowed, length), Fixed.scale(y, allowed, length));
        if (units.distanceTo(slot, to) < SMALLEST_PUSH) {
            return false;
        }
        units.move(slot, Point.x(to), Point.y(to));
        return true;
    }
}
