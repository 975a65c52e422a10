package dev.warhost.server.replication;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.wire.HitCause;
import dev.warhost.protocol.wire.LeaveReason;
import dev.warhost.protocol.wire.OrderEnd;
import dev.warhost.protocol.wire.Records;
import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Writes units and events as records, in one encoding, leaving out what one side may not know. */
final class Scribe {
    private final Battle battle;
    private final Units units;
    private final Changes changes;
    private final Sight sight;
    private final Briefing briefing;
    private final boolean binary;
    private final UnitRecord record = new UnitRecord();
    private final BitSet isRevealed = new BitSet();
    private final List<Integer> revealedKinds = new ArrayList<>();

    Scribe(Battle battle, Changes changes, Sight sight, Briefing briefing, Encoding encoding) {
        this.battle = battle;
        this.changes = changes;
        this.sight = sight;
        this.briefing = briefing;
        units = battle.units();
        binary = encoding == Encoding.BINARY;
    }

    /** The kinds that records have named so far, in that order. To list the others would give an ambush away. */
    List<Integer> revealedKinds() {
        return revealedKinds;
    }

    void enter(int slot, Records into) {
        Figures usual = battle.scenario().kinds().get(units.kind[slot]).figures();
        reveal(slot);
        fill(slot);
        record.kind = units.kind[slot];
        record.team = units.team[slot];
        record.maxHealth = units.maxHealth[slot] == usual.maxHealth() ? 0 : units.maxHealth[slot];
        record.radius = units.radius[slot] == usual.radius() ? -1 : Tracks.toWire(units.radius[slot]);
        record.extrasJson = briefing.extras(units.origin(slot));
        into.enter(record);
    }

    /** Writes what changed in a touched unit. Returns false if its clients need to hear nothing. */
    boolean update(int slot, Records into) {
        int flags = changes.flags(slot);
        boolean motion = (flags & (binary ? Records.MOTION : Changes.MOVED)) != 0;
        int fields = (flags & Records.HEALTH) | (motion ? Records.MOTION : 0);
        if (fields == 0) {
            return false;
        }
        fill(slot);
        into.update(record, fields);
        return true;
    }

    void leave(int slot, Records into) {
        LeaveReason reason =
                !sight.sees(slot) ? LeaveReason.HIDDEN : units.alive.has(slot) ? LeaveReason.CULLED : LeaveReason.DIED;
        into.leave(units.id[slot], reason);
    }

    /** Returns false, having written nothing, if the event's subject is hidden. */
    boolean event(int event, Records into) {
        Events events = battle.events();
        int subject = events.subject(event);
        if (!sight.sees(subject)) {
            return false;
        }
        int x = Tracks.toWire(units.x[subject]);
        int y = Tracks.toWire(units.y[subject]);
        int id = units.id[subject];
        int other = events.other(event);
        int otherId = other != Units.NOBODY && sight.sees(other) ? units.id[other] : 0;
        switch (events.type(event)) {
            case ABILITY -> {
                int aimX = Point.x(events.aim(event));
                int aimY = Point.y(events.aim(event));
                boolean aimShows = otherId != 0 || (other == Units.NOBODY && sight.seesPlace(aimX, aimY));
                reveal(subject);
                into.ability(
                        x,
                        y,
                        id,
                        events.ability(event),
                        otherId,
                        aimShows ? Tracks.toWire(aimX) : -1,
                        Tracks.toWire(aimY));
            }
            case HIT -> into.hit(x, y, id, otherId, events.amount(event), events.healthLeft(event), HitCause.ABILITY);
            case MISS -> into.miss(x, y, id, otherId);
            case DIED -> into.died(x, y, id, otherId);
            case ORDER_DONE -> into.orderDone(x, y, id, events.seq(event), onTheWire(events.ending(event)));
        }
        return true;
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

    private void fill(int slot) {
        record.id = units.id[slot];
        record.health = units.health[slot];
        if (binary) {
            changes.tracks.copyInto(record, slot);
        } else {
            record.x = Tracks.toWire(units.x[slot]);
            record.y = Tracks.toWire(units.y[slot]);
        }
    }

    private void reveal(int slot) {
        if (!isRevealed.get(units.kind[slot])) {
            isRevealed.set(units.kind[slot]);
            revealedKinds.add(units.kind[slot]);
        }
    }
}
