package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.HitCause;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.protocol.wire.OrderEnd;
import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;

/**
 * Writes events as records, in one encoding, leaving out what one side may not know. An event is judged by where its
 * units stood when it happened.
 */
final class EventScribe {
    private final Events events;
    private final Units units;
    private final Changes changes;
    private final Sight sight;
    private final Lexicon lexicon;
    private final Records records;

    private final int[] path = new int[2 * Limits.MAX_MOVED_POINTS];

    private final RecordMemo chunks = new RecordMemo();

    EventScribe(Battle battle, Changes changes, Sight sight, Lexicon lexicon, Records records) {
        this.changes = changes;
        this.sight = sight;
        this.lexicon = lexicon;
        this.records = records;
        events = battle.events();
        units = battle.units();
    }

    void nextEdition() {
        records.clear();
        chunks.clear();
    }

    Records records() {
        return records;
    }

    /** Writes the tick's first events, wherever they happened. */
    void writeFirst(int count, FrameWriter writer) {
        for (int event = 0; event < count; event++) {
            encode(event);
        }
        writer.append(Section.EVENTS, records, 0, records.count());
    }

    /** Adds no record if the event is hidden, and may add several for a path. */
    void encode(int event) {
        if (events.type(event).hasPath()) {
            encodePath(event);
        } else if (sight.witnessed(events.subject(event), events.place(event))) {
            encodeWitnessed(event);
        }
    }

    /** The chunk that a client must have to get a record of a path that is culled in parts. */
    int chunkOfPart(int record) {
        return chunks.get(record);
    }

    private void encodeWitnessed(int event) {
        long place = changes.events.placeOf(event);
        int x = Tracks.toWire(Point.x(place));
        int y = Tracks.toWire(Point.y(place));
        int id = units.id[events.subject(event)];
        int other = events.other(event);
        int otherId = other != Units.NOBODY && sight.witnessed(other, events.otherPlace(event)) ? units.id[other] : 0;
        switch (events.type(event)) {
            case ABILITY -> encodeAbility(event, x, y, otherId);
            case HIT ->
                records.hit(
                        x,
                        y,
                        id,
                        otherId,
                        events.amount(event),
                        events.healthLeft(event),
                        onTheWire(events.cause(event)));
            case MISS -> records.miss(x, y, id, otherId);
            case DIED -> records.died(x, y, id, otherId);
            case ORDER_DONE -> records.orderDone(x, y, id, events.seq(event), onTheWire(events.ending(event)));
            case UNREACHABLE -> {
                long aim = events.destination(event);
                records.unreachable(
                        x, y, id, events.seq(event), Tracks.toWire(Point.x(aim)), Tracks.toWire(Point.y(aim)));
            }
            case HEALED -> records.healed(x, y, id, otherId, events.amount(event), events.healthLeft(event));
            case STATUS -> {
                int stacks = events.stacks(event);
                int until = stacks == 0 ? Records.LASTING : changes.details.until(events.until(event));
                lexicon.revealStatus(events.status(event));
                records.status(x, y, id, otherId, events.status(event), stacks, until);
            }
            case SUMMONED -> records.summoned(x, y, id, otherId);
            case ENTERED -> records.entered(x, y, id, otherId);
            case LEFT -> records.left(x, y, id, otherId);
            case CONVERTED -> records.converted(x, y, id, events.team(event));
            case MOVED, PUSHED -> throw new IllegalArgumentException("a path is judged point by point");
        }
    }

    private void encodeAbility(int event, int x, int y, int targetId) {
        int user = events.subject(event);
        long aim = events.aim(event);
        boolean aimShows = targetId != 0 || (events.other(event) == Units.NOBODY && sight.witnessed(user, aim));
        lexicon.revealKind(units.kind[user]);
        records.ability(
                x,
                y,
                units.id[user],
                events.ability(event),
                targetId,
                aimShows ? Tracks.toWire(Point.x(aim)) : -1,
                Tracks.toWire(Point.y(aim)));
    }

    /** Each stretch that was seen is an event of its own. One that is too long goes on from its last point in the next. */
    private void encodePath(int event) {
        int points = 0;
        long last = Point.NONE;
        for (int i = 0; i < events.pathLength(event); i++) {
            long point = events.pathPoint(event, i);
            if (!sight.witnessed(events.subject(event), point)) {
                encodeStretch(event, points, last);
                points = 0;
                continue;
            }
            if (points == Limits.MAX_MOVED_POINTS) {
                encodeStretch(event, points, last);
                points = addToPath(0, last);
            }
            points = addToPath(points, point);
            last = point;
        }
        encodeStretch(event, points, last);
    }

    private int addToPath(int points, long point) {
        path[2 * points] = Tracks.toWire(Point.x(point));
        path[2 * points + 1] = Tracks.toWire(Point.y(point));
        return points + 1;
    }

    private void encodeStretch(int event, int points, long end) {
        if (points == 0) {
            return;
        }
        int unit = events.subject(event);
        if (changes.events.culls()) {
            chunks.put(records.count(), changes.grid.chunkAt(Point.x(end), Point.y(end)));
        }
        lexicon.revealKind(units.kind[unit]);
        records.moved(
                units.id[unit],
                units.kind[unit],
                units.team[unit],
                path,
                points,
                events.type(event) == Events.Type.PUSHED);
    }

    private static HitCause onTheWire(Cause cause) {
        return switch (cause) {
            case ABILITY -> HitCause.ABILITY;
            case STATUS -> HitCause.STATUS;
            case CELL -> HitCause.CELL;
            case TRIGGER -> HitCause.TRIGGER;
            case COST -> HitCause.COST;
        };
    }

    private static OrderEnd onTheWire(OrderEnding ending) {
        return switch (ending) {
            case DONE -> OrderEnd.DONE;
            case REPLACED -> OrderEnd.REPLACED;
            case UNREACHABLE -> OrderEnd.UNREACHABLE;
            case BLOCKED -> OrderEnd.BLOCKED;
            case TARGET_LOST -> OrderEnd.TARGET_LOST;
        };
    }
}
