package dev.warhost.server.replication;

import dev.warhost.protocol.wire.LeaveReason;
import dev.warhost.protocol.wire.Records;
import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.units.Units;
import java.util.List;

/** Writes units as records, in one encoding, leaving out what one side may not know. */
final class UnitScribe {
    private final List<Kind> kinds;
    private final Units units;
    private final Changes changes;
    private final Sight sight;
    private final Lexicon lexicon;
    private final boolean binary;
    private final UnitRecord record = new UnitRecord();

    UnitScribe(Battle battle, Changes changes, Sight sight, Lexicon lexicon, boolean binary) {
        this.changes = changes;
        this.sight = sight;
        this.lexicon = lexicon;
        this.binary = binary;
        kinds = battle.scenario().kinds();
        units = battle.units();
    }

    void enter(int slot, Records into) {
        Figures usual = kinds.get(units.kind[slot]).figures();
        lexicon.revealKind(units.kind[slot]);
        fill(slot);
        fillDetails(slot);
        record.kind = units.kind[slot];
        record.maxHealth = units.maxHealth[slot] == usual.maxHealth() ? 0 : units.maxHealth[slot];
        record.radius = units.radius[slot] == usual.radius() ? -1 : Tracks.toWire(units.radius[slot]);
        record.extrasJson = changes.extras.of(slot);
        into.enter(record);
    }

    /** Writes what changed in a unit. Returns false if its clients need to hear nothing. */
    boolean update(int slot, Records into) {
        return update(slot, changes.flags(slot), into);
    }

    boolean update(int slot, int flags, Records into) {
        boolean motion = (flags & (binary ? Records.MOTION : Changes.MOVED)) != 0;
        int fields = (flags & Records.HEALTH) | (motion ? Records.MOTION : 0);
        int details = flags & ~(Records.MOTION | Records.HEALTH | Changes.MOVED);
        if (details != 0) {
            int known = fillDetails(slot);
            // A change of team wipes the private fields on every client.
            fields |= (details & ~Details.PRIVATE) | ((details & Records.TEAM) != 0 ? known : details & known);
        }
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

    private void fill(int slot) {
        record.id = units.id[slot];
        record.health = units.health[slot];
        if (binary) {
            changes.tracks.copyInto(record, slot);
        } else {
            Tracks.standStill(record, units.x[slot], units.y[slot]);
        }
    }

    /** Returns the private fields that the unit has and the side may know. */
    private int fillDetails(int slot) {
        record.team = units.team[slot];
        changes.details.fillPublic(record, slot, lexicon);
        return changes.details.fillPrivate(record, slot, sight.knowsAllOf(slot));
    }
}
