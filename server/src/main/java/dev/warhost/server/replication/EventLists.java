package dev.warhost.server.replication;

import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;

/** The last tick's events, sorted by who may want them. It knows nothing of fog. */
final class EventLists {
    static final int ONLY_SET = 0;

    private final Battle battle;
    private final ChunkGrid grid;
    private final boolean culls;
    final EventSets byChunk;

    /** All of them in turn play. In real time those with a path, whose parts are culled one by one. */
    final EventSets everywhere = new EventSets(1);

    // A report on an order goes to the seat that gave the order, wherever it looks.
    final EventSets reportsByChunk;
    final EventSets reportsBySeat = new EventSets(Scenario.MAX_SEATS);

    private final SlotSet thrown;
    private int count;

    EventLists(Battle battle, ChunkGrid grid) {
        this.battle = battle;
        this.grid = grid;
        culls = battle.turns() == null;
        byChunk = new EventSets(grid.size());
        reportsByChunk = new EventSets(grid.size());
        thrown = new SlotSet(battle.units().capacity());
    }

    void clear() {
        count = 0;
        byChunk.clear();
        everywhere.clear();
        reportsByChunk.clear();
        reportsBySeat.clear();
        thrown.clear();
    }

    void capture() {
        Events events = battle.events();
        count = events.count();
        for (int event = 0; event < count; event++) {
            Events.Type type = events.type(event);
            boolean hasPath = type.hasPath();
            if (hasPath || type == Events.Type.ENTERED || type == Events.Type.LEFT) {
                thrown.add(events.subject(event));
            }
            if (type == Events.Type.ORDER_DONE || type == Events.Type.UNREACHABLE) {
                reportsBySeat.add(events.seat(event), event);
                reportsByChunk.add(culls ? chunkOf(event) : ONLY_SET, event);
            } else if (culls && !hasPath) {
                byChunk.add(chunkOf(event), event);
            } else {
                everywhere.add(ONLY_SET, event);
            }
        }
    }

    int count() {
        return count;
    }

    /** Whether a client hears only of what happens in its view. */
    boolean culls() {
        return culls;
    }

    /** Marks the events of which a client gets only the records that are in its view. */
    void markCulledInParts(long[] marks) {
        if (culls) {
            everywhere.mark(ONLY_SET, marks);
        }
    }

    /** Whether a unit got to its place in one go, and so has no speed to keep. */
    boolean jumped(int slot) {
        return !culls || thrown.has(slot);
    }

    /** The {@code Point} where an event happened. That of a unit in a carrier is where the carrier now stands. */
    long placeOf(int event) {
        long place = battle.events().place(event);
        return place != Point.NONE
                ? place
                : battle.units().position(battle.events().subject(event));
    }

    private int chunkOf(int event) {
        long place = placeOf(event);
        return grid.chunkAt(Point.x(place), Point.y(place));
    }
}
