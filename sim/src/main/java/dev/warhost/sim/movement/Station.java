package dev.warhost.sim.movement;

import dev.warhost.sim.space.Point;

/**
 * One unit's part in its group's move.
 *
 * @param anchor the point nearest to the group's goal that the unit could reach when this was dealt
 * @param place where it is to stand, near the anchor
 * @param pace the speed that it keeps to, if it could go faster
 * @param direct it makes straight for its place, and does not first follow the group's shared route
 */
public record Station(long anchor, long place, int pace, int groupSize, boolean direct) {
    static final int ANY_PACE = Integer.MAX_VALUE;

    /** For an order that is no march. */
    public static final Station NONE = alone(Point.NONE);

    static Station alone(long anchor) {
        return new Station(anchor, anchor, ANY_PACE, 1, true);
    }
}
