package dev.warhost.sim.movement;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Gives each unit of a group a place of its own at the group's goal.
 *
 * <p>A group that stands together keeps its shape and the pace of its slowest kind, if the shape fits at the goal. Any
 * other gathers: it gets the {@link Places} nearest to the goal, the largest units first. Those in front get the far
 * places and those on the left the left ones, so that few paths cross.
 */
public final class Formations {
    /** From this size on, a group shares one flow field. */
    static final int LARGE_GROUP = 8;

    /** A group stands together if it reaches at most this much farther than it would when packed. */
    private static final int LOOSENESS = Fixed.CELL * 7 / 2;

    private record Member(int index, int slot, int spacing, long anchor) {
        static final Comparator<Member> BY_RANK =
                Comparator.comparingInt(Member::spacing).reversed().thenComparingLong(Member::anchor);
    }

    private final Units units;
    private final Navigator navigator;
    private final Counters counters;
    private final Places places;

    Formations(Units units, Terrain terrain, Navigator navigator, Walks walks, Counters counters) {
        this.units = units;
        this.navigator = navigator;
        this.counters = counters;
        places = new Places(units, terrain, navigator, walks);
    }

    /** A station for each unit of a group, in the order of their slots. */
    public Station[] deal(SlotSet group, long goal) {
        int[] slots = IntStream.iterate(group.first(), slot -> slot >= 0, group::after)
                .toArray();
        Station[] stations = new Station[slots.length];
        Arrays.setAll(stations, index -> Station.alone(anchor(slots[index], goal)));
        Member[] members = IntStream.range(0, slots.length)
                .filter(index -> baseSpeed(slots[index]) > 0)
                .mapToObj(index -> new Member(
                        index, slots[index], Places.spacing(units.radius[slots[index]]), stations[index].anchor()))
                .toArray(Member[]::new);
        if (members.length > 1) {
            places.beginOrder(group);
            long centre = centreOf(members);
            if (standsTogether(members, centre, goal) && shapeFits(members, centre, goal)) {
                keepShape(members, centre, goal, stations);
            } else {
                gather(members, stations);
            }
        }
        return stations;
    }

    /** Whether a way has opened or closed since a unit's station was dealt, so that it is bound for the wrong spot. */
    public boolean isOutdated(int slot, long goal, Station station) {
        return anchor(slot, goal) != station.anchor();
    }

    private long anchor(int slot, long goal) {
        return navigator.nearestReachable(slot, units.x[slot], units.y[slot], Point.x(goal), Point.y(goal));
    }

    /** A goal among the group's own units is a call to close up. */
    private boolean standsTogether(Member[] members, long centre, long goal) {
        long area = 0;
        int reach = 0;
        for (Member member : members) {
            area += Fixed.squared(member.spacing());
            reach = Math.max(reach, units.distanceTo(member.slot(), centre));
        }
        int packedReach = (int) Math.sqrt(area / Math.PI);
        return reach <= packedReach + LOOSENESS && reach < Point.distance(centre, goal) && !isHeaped(members);
    }

    /** Whether any two are so deep in each other that their places would not be distinct. */
    private boolean isHeaped(Member[] members) {
        Member[] byRow = members.clone();
        Arrays.sort(byRow, Comparator.comparingInt(member -> units.y[member.slot()]));
        for (int i = 0; i < byRow.length; i++) {
            int slot = byRow[i].slot();
            int within = byRow[i].spacing() / 2;
            for (int j = i + 1; j < byRow.length && units.y[byRow[j].slot()] - units.y[slot] < within; j++) {
                if (units.distanceTo(slot, units.position(byRow[j].slot())) < within) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean shapeFits(Member[] members, long centre, long goal) {
        return Arrays.stream(members).allMatch(member -> {
            long place = shifted(member.slot(), centre, goal);
            return member.anchor() == goal
                    && places.isFree(member.slot(), Point.x(place), Point.y(place))
                    && navigator.straight(member.slot(), Point.x(goal), Point.y(goal), Point.x(place), Point.y(place));
        });
    }

    private void keepShape(Member[] members, long centre, long goal, Station[] stations) {
        int slowest = Arrays.stream(members)
                .mapToInt(member -> baseSpeed(member.slot()))
                .min()
                .orElseThrow();
        boolean direct = members.length < LARGE_GROUP
                || navigator.straight(
                        members[0].slot(), Point.x(centre), Point.y(centre), Point.x(goal), Point.y(goal));
        for (Member member : members) {
            int pace = baseSpeed(member.slot()) > slowest ? slowest : Station.ANY_PACE;
            stations[member.index()] =
                    new Station(goal, shifted(member.slot(), centre, goal), pace, members.length, direct);
        }
    }

    private void gather(Member[] members, Station[] stations) {
        Arrays.sort(members, Member.BY_RANK);
        int from = 0;
        for (int to = 1; to <= members.length; to++) {
            if (to == members.length || Member.BY_RANK.compare(members[from], members[to]) != 0) {
                gatherRank(Arrays.copyOfRange(members, from, to), members.length, stations);
                from = to;
            }
        }
    }

    /** Places units of one spacing round one anchor. Those for whom there is no room share the anchor itself. */
    private void gatherRank(Member[] rank, int groupSize, Station[] stations) {
        long anchor = rank[0].anchor();
        int largest = Arrays.stream(rank)
                .max(Comparator.comparingInt(member -> units.radius[member.slot()]))
                .orElseThrow()
                .slot();
        long[] found = places.around(anchor, largest, rank.length);
        counters.unplacedUnits += rank.length - found.length;
        IntToLongFunction place = index -> index < found.length ? found[index] : anchor;
        long centre = centreOf(rank);
        int[] unitOrder = inRows(rank.length, index -> units.position(rank[index].slot()), centre, anchor);
        int[] placeOrder = inRows(rank.length, place, centre, anchor);
        for (int i = 0; i < rank.length; i++) {
            stations[rank[unitOrder[i]].index()] = new Station(
                    anchor, place.applyAsLong(placeOrder[i]), Station.ANY_PACE, groupSize, groupSize < LARGE_GROUP);
        }
    }

    /** The indexes of some points, in rows across the way from one point to another: back to front, each from the same side. */
    private static int[] inRows(int count, IntToLongFunction points, long from, long to) {
        int aheadX = from == to ? 1 : Point.x(to) - Point.x(from);
        int aheadY = Point.y(to) - Point.y(from);
        long[] keys = new long[count];
        Arrays.setAll(keys, index -> key(points.applyAsLong(index), aheadX, aheadY, index));
        Arrays.sort(keys);
        Arrays.setAll(keys, i -> key(points.applyAsLong((int) keys[i]), -aheadY, aheadX, (int) keys[i]));
        int row = (int) Math.ceil(Math.sqrt(count));
        for (int first = 0; first < count; first += row) {
            Arrays.sort(keys, first, Math.min(count, first + row));
        }
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    /** How far a point lies in a direction, above its index. */
    private static long key(long point, int alongX, int alongY, int index) {
        long distance =
                ((long) Point.x(point) * alongX + (long) Point.y(point) * alongY) / Fixed.length(alongX, alongY);
        return distance << 32 | index;
    }

    private long centreOf(Member[] members) {
        long x = 0;
        long y = 0;
        for (Member member : members) {
            x += units.x[member.slot()];
            y += units.y[member.slot()];
        }
        return Point.of((int) (x / members.length), (int) (y / members.length));
    }

    private long shifted(int slot, long from, long to) {
        return Point.of(units.x[slot] + Point.x(to) - Point.x(from), units.y[slot] + Point.y(to) - Point.y(from));
    }

    /** Without statuses, which may be over long before the walk is. */
    private int baseSpeed(int slot) {
        return units.origin(slot).figures().speed();
    }
}
