package dev.warhost.server.replication;

import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.units.Units;
import org.jspecify.annotations.Nullable;

/** Each unit's {@code ref}, {@code data} and {@code owner} as JSON, made once for all feeds. */
final class Extras {
    private final Battle battle;
    private final Units units;
    private final @Nullable Encoded[] bySlot;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Encoded(int id, int owner, byte @Nullable [] json) {}

    Extras(Battle battle) {
        this.battle = battle;
        units = battle.units();
        bySlot = new Encoded[units.capacity()];
    }

    /** Null if it has none of them. */
    byte @Nullable [] of(int slot) {
        Placement origin = units.origin(slot);
        int owner = units.owner[slot];
        if (origin.ref() == null && origin.dataJson() == null && owner == Placement.ANY_SEAT) {
            return null;
        }
        Encoded known = bySlot[slot];
        if (known == null || known.id != units.id[slot] || known.owner != owner) {
            String seat = owner == Placement.ANY_SEAT
                    ? null
                    : battle.seats().get(owner).id();
            known = new Encoded(units.id[slot], owner, UnitRecord.extras(origin.ref(), origin.dataJson(), seat));
            bySlot[slot] = known;
        }
        return known.json;
    }
}
