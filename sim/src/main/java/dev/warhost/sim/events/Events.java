package dev.warhost.sim.events;

import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/**
 * One tick's events in the order they happened, numbered from 0. Each happens to a subject, and may involve one other
 * unit. Units are given as slots. An event keeps where both were at that moment, since they may move on within the tick.
 */
public final class Events {
    /** Beyond this, a tick's events are counted and dropped. What they report still happens. */
    public static final int MAX_PER_TICK = 1 << 20;

    public enum Type {
        /** The subject used an ability; the other is its target. */
        ABILITY,
        /** The subject was hit by the other. */
        HIT,
        /** The subject was missed by the other. */
        MISS,
        /** The subject was killed by the other. */
        DIED,
        ORDER_DONE,
        /** The subject was healed by the other. */
        HEALED,
        /** The subject gained a status from the other, or lost it. */
        STATUS,
        /** The subject walked along a path. */
        MOVED,
        /** The subject was pushed along a path by the other. */
        PUSHED,
        /** The subject was summoned by the other. */
        SUMMONED,
        /** The subject went inside the other. Its place is where it stood before. */
        ENTERED,
        /** The subject came out of the other. */
        LEFT,
        /** The subject changed team. */
        CONVERTED,
        /** The subject cannot reach the goal of its order, and makes for the nearest place that it can. */
        UNREACHABLE;

        public boolean hasPath() {
            return this == MOVED || this == PUSHED;
        }
    }

    private static final Type[] TYPES = Type.values();
    private static final OrderEnding[] ENDINGS = OrderEnding.values();
    private static final Cause[] CAUSES = Cause.values();

    private static final int TYPE = 0;
    private static final int SUBJECT = 1;
    private static final int OTHER = 2;
    private static final int FIRST = 3;
    private static final int SECOND = 4;
    private static final int INTS = 5;

    private static final int WIDE = 0;
    private static final int PLACE = 1;
    private static final int OTHER_PLACE = 2;
    private static final int LONGS = 3;

    private final Units units;
    private final Counters counters;
    private int[] ints = new int[16 * INTS];
    private long[] longs = new long[16 * LONGS];
    private int count;
    private long[] pathPoints = new long[16];
    private int pathPointCount;

    public Events(Units units, Counters counters) {
        this.units = units;
        this.counters = counters;
    }

    public void clear() {
        count = 0;
        pathPointCount = 0;
    }

    public void addAbility(int user, int target, int ability, long aim) {
        add(Type.ABILITY, user, target, ability, 0, aim);
    }

    public void addHit(int target, int source, int damage, int healthLeft, Cause cause) {
        add(Type.HIT, target, source, damage, healthLeft, cause.ordinal());
    }

    public void addHealed(int target, int source, int amount, int healthLeft) {
        add(Type.HEALED, target, source, amount, healthLeft, 0);
    }

    /** With no stacks, the status has ended. */
    public void addStatus(int target, int source, int status, int stacks, int until) {
        add(Type.STATUS, target, source, status, stacks, until);
    }

    public void addConverted(int unit, int team) {
        add(Type.CONVERTED, unit, Units.NOBODY, team, 0, 0);
    }

    public void addOrderDone(int unit, int seat, long seq, OrderEnding ending) {
        add(Type.ORDER_DONE, unit, Units.NOBODY, seat, ending.ordinal(), seq);
    }

    public void addUnreachable(int unit, int seat, long seq, long destination) {
        int event = count;
        add(Type.UNREACHABLE, unit, Units.NOBODY, seat, 0, seq);
        if (event < count) {
            longs[event * LONGS + OTHER_PLACE] = destination;
        }
    }

    /** Copies the {@code Point}s of a path, its start included. The type is {@code MOVED} or {@code PUSHED}. */
    public void addPath(Type type, int unit, int other, long[] points, int length) {
        if (pathPointCount + length > pathPoints.length) {
            pathPoints = Arrays.copyOf(pathPoints, 2 * (pathPointCount + length));
        }
        System.arraycopy(points, 0, pathPoints, pathPointCount, length);
        add(type, unit, other, pathPointCount, length, 0);
        pathPointCount += length;
    }

    /** Adds an event that has no figures of its own. */
    public void add(Type type, int subject, int other) {
        add(type, subject, other, 0, 0, 0);
    }

    public int count() {
        return count;
    }

    public Type type(int event) {
        return TYPES[ints[event * INTS + TYPE]];
    }

    public int subject(int event) {
        return ints[event * INTS + SUBJECT];
    }

    /** May be {@link Units#NOBODY}. */
    public int other(int event) {
        return ints[event * INTS + OTHER];
    }

    /** The {@code Point} where the subject stood, or {@code Point.NONE} if it was inside a carrier. */
    public long place(int event) {
        return longs[event * LONGS + PLACE];
    }

    /** The same for the other unit, if there is one. */
    public long otherPlace(int event) {
        return longs[event * LONGS + OTHER_PLACE];
    }

    public int ability(int event) {
        return ints[event * INTS + FIRST];
    }

    /** The {@code Point} that an ability struck. */
    public long aim(int event) {
        return longs[event * LONGS + WIDE];
    }

    /** The damage of a hit, or the health that healing gave. */
    public int amount(int event) {
        return ints[event * INTS + FIRST];
    }

    public int healthLeft(int event) {
        return ints[event * INTS + SECOND];
    }

    public Cause cause(int event) {
        return CAUSES[(int) longs[event * LONGS + WIDE]];
    }

    public int status(int event) {
        return ints[event * INTS + FIRST];
    }

    public int stacks(int event) {
        return ints[event * INTS + SECOND];
    }

    /** The rules time at which a status ends, or {@code GameTime.NEVER}. */
    public int until(int event) {
        return (int) longs[event * LONGS + WIDE];
    }

    /** The team that a unit has joined. */
    public int team(int event) {
        return ints[event * INTS + FIRST];
    }

    public int pathLength(int event) {
        return ints[event * INTS + SECOND];
    }

    public long pathPoint(int event, int index) {
        return pathPoints[ints[event * INTS + FIRST] + index];
    }

    /** The seat that gave an order. */
    public int seat(int event) {
        return ints[event * INTS + FIRST];
    }

    public long seq(int event) {
        return longs[event * LONGS + WIDE];
    }

    /** The {@code Point} that a unit makes for, in place of a goal that it cannot reach. */
    public long destination(int event) {
        return longs[event * LONGS + OTHER_PLACE];
    }

    public OrderEnding ending(int event) {
        return ENDINGS[ints[event * INTS + SECOND]];
    }

    private void add(Type type, int subject, int other, int first, int second, long wide) {
        if (count == MAX_PER_TICK) {
            counters.droppedEvents++;
            return;
        }
        if (count * INTS == ints.length) {
            ints = Arrays.copyOf(ints, 2 * ints.length);
            longs = Arrays.copyOf(longs, 2 * longs.length);
        }
        int at = count * INTS;
        ints[at + TYPE] = type.ordinal();
        ints[at + SUBJECT] = subject;
        ints[at + OTHER] = other;
        ints[at + FIRST] = first;
        ints[at + SECOND] = second;
        at = count++ * LONGS;
        longs[at + WIDE] = wide;
        longs[at + PLACE] = placeOf(subject);
        longs[at + OTHER_PLACE] = placeOf(other);
    }

    private long placeOf(int slot) {
        return slot == Units.NOBODY || units.inside.has(slot) ? Point.NONE : units.position(slot);
    }
}
