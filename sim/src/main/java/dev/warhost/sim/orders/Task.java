package dev.warhost.sim.orders;

import dev.warhost.sim.movement.Station;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.StateSink;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * An accepted order, as one unit is to carry it out.
 *
 * @param place where to go or to strike; with a target, where it was when the order was given
 */
record Task(int seat, long seq, Action action, long place, int target, int ability, Station station) {
    static final Task BLANK = new Task(0, 0, Action.STOP, Point.NONE, 0, 0, Station.NONE);

    /** Stands for a target that the side saw die while the order was still queued. */
    static final int SLAIN = -1;

    Task withTargetSlain() {
        return new Task(seat, seq, action, place, SLAIN, ability, station);
    }

    Task withStation(Station other) {
        return new Task(seat, seq, action, place, target, ability, other);
    }

    boolean isMarch() {
        return place != Point.NONE && (action == Action.MOVE || action == Action.ATTACK_MOVE || action == Action.LEAVE);
    }

    /** Whether the two are parts of one order. */
    boolean isSharedWith(Task other) {
        return seat == other.seat && seq == other.seq && action == other.action && place == other.place;
    }

    /** Visits a named column for each field, and returns the tasks that the sink left in them. */
    static List<Task> traverse(StateSink sink, List<Task> tasks) {
        long[] seats = column(sink, "seat", tasks, Task::seat);
        long[] seqs = column(sink, "seq", tasks, Task::seq);
        long[] actions = column(sink, "action", tasks, task -> task.action.ordinal());
        long[] places = column(sink, "place", tasks, Task::place);
        long[] targets = column(sink, "target", tasks, Task::target);
        long[] abilities = column(sink, "ability", tasks, Task::ability);
        long[] anchors = column(sink, "anchor", tasks, task -> task.station.anchor());
        long[] ownPlaces = column(sink, "ownPlace", tasks, task -> task.station.place());
        long[] paces = column(sink, "pace", tasks, task -> task.station.pace());
        long[] groupSizes = column(sink, "groupSize", tasks, task -> task.station.groupSize());
        long[] direct = column(sink, "direct", tasks, task -> task.station.direct() ? 1 : 0);
        if (!sink.isLoading()) {
            return tasks;
        }
        return IntStream.range(0, tasks.size())
                .mapToObj(i -> new Task(
                        (int) seats[i],
                        seqs[i],
                        Action.values()[(int) actions[i]],
                        places[i],
                        (int) targets[i],
                        (int) abilities[i],
                        new Station(anchors[i], ownPlaces[i], (int) paces[i], (int) groupSizes[i], direct[i] != 0)))
                .toList();
    }

    private static long[] column(StateSink sink, String name, List<Task> tasks, ToLongFunction<Task> field) {
        long[] values = tasks.stream().mapToLong(field).toArray();
        sink.longs(name, values);
        return values;
    }
}
