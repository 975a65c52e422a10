package dev.warhost.server.replication;

import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.SlotSet;

/** The last tick's events, sorted by who may want them. It knows nothing of fog. */
final class EventLists {
    static final int ONLY_LIST = 0;

    private final Battle battle;
    private final ChunkGrid grid;
    private final boolean culls;
    final TickLists byChunk;

    /** All of them in turn play. In real time those with a path, whose parts are culled one by one. */
    final TickLists everywhere = new TickLists(1);

    // A report on an order goes to the seat that gave the order, wherever it looks.
    final TickLists reportsByChunk;
    final TickLists reportsBySeat = new TickLists(Scenario.MAX_SEATS);

    private final SlotSet thrown;
    private int count;

    EventLists(Battle battle, ChunkGrid grid) {
        this.battle = battle;
        this.grid = grid;
        culls = battle.turns() == null;
        byChunk = new TickLists(grid.size());
        reportsByChunk = new TickLists(grid.size());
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
            boolean hasPath = type == Events.Type.MOVED || type == Events.Type.PUSHED;
            if (hasPath || type == Events.Type.ENTERED || type == Events.Type.LEFT) {
                thrown.add(events.subject(event));
            }
            if (type == Events.Type.ORDER_DONE || type == Events.Type.UNREACHABLE) {
                reportsBySeat.add(events.seat(event), event);
                reportsByChunk.add(culls ? chunkOf(event) : ONLY_LIST, event);
            } else if (culls && !hasPath) {
                byChunk.add(chunkOf(event), event);
            } else {
                everywhere.add(ONLY_LIST, event);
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
