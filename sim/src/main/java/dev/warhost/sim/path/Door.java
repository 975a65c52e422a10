package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;

/** The edge that two patches share, less the clearance at its ends. Scratch: one instance is moved from door to door. */
final class Door {

    private boolean vertical;
    /** 1 if passing through raises the coordinate that runs across the door, else -1. */
    private int heading;

    private int line;
    private int low;
    private int high;

    void moveTo(Patches patches, int from, int to) {
        int left = Math.max(patches.left(from), patches.left(to));
        int right = Math.min(patches.right(from), patches.right(to));
        int top = Math.max(patches.top(from), patches.top(to));
        int bottom = Math.min(patches.bottom(from), patches.bottom(to));
        vertical = left == right;
        heading = (vertical ? left == patches.left(to) : top == patches.top(to)) ? 1 : -1;
        line = (vertical ? left : top) << Fixed.BITS;
        low = ((vertical ? top : left) << Fixed.BITS) + Geometry.CLEARANCE;
        high = ((vertical ? bottom : right) << Fixed.BITS) - Geometry.CLEARANCE;
    }

    long nearestTo(long point) {
        return pointAt(along(point));
    }

    /** Where the shortest way between two points that touches the door does so. */
    long crossing(long from, long to) {
        return pointAt(along(from) + drift(from, to));
    }

    /** About where the cheapest way crosses, when the ground on the two sides may differ. */
    long crossing(long from, int fromCost, long to, int toCost) {
        if (fromCost == toCost) {
            return crossing(from, to);
        }
        return fromCost > toCost ? refracted(from, fromCost, to, toCost) : refracted(to, toCost, from, fromCost);
    }

    long leftEnd() {
        return pointAt(vertical == (heading > 0) ? high : low);
    }

    long rightEnd() {
        return pointAt(vertical == (heading > 0) ? low : high);
    }

    /** A point on the door, moved back by the clearance into the patch that is being left. */
    long before(long point) {
        return pointAt(line - heading * Geometry.CLEARANCE, along(point));
    }

    /** A point on the door, moved on by the clearance into the patch that is being entered. */
    long beyond(long point) {
        return pointAt(line + heading * Geometry.CLEARANCE, along(point));
    }

    /** Like light, the cheapest way never crosses the slow side at more than the critical angle of Snell's law. */
    private long refracted(long slow, int slowCost, long fast, int fastCost) {
        int cosine = (int) Math.sqrt((double) (slowCost * slowCost - fastCost * fastCost));
        int limit = (int) Math.min(Integer.MAX_VALUE, (long) depth(slow) * fastCost / cosine);
        return pointAt(along(slow) + Geometry.clamp(drift(slow, fast), -limit, limit));
    }

    /** How far a straight walk moves along the door before it gets there. */
    private int drift(long from, long to) {
        int depth = depth(from);
        return depth == 0 ? 0 : Fixed.scale(along(to) - along(from), depth, depth + depth(to));
    }

    private int depth(long point) {
        return Math.abs((vertical ? Point.x(point) : Point.y(point)) - line);
    }

    private int along(long point) {
        return vertical ? Point.y(point) : Point.x(point);
    }

    private long pointAt(int along) {
        return pointAt(line, Geometry.clamp(along, low, high));
    }

    private long pointAt(int across, int along) {
        return vertical ? Point.of(across, along) : Point.of(along, across);
    }
}
