package dev.warhost.sim.victory;

import dev.warhost.sim.combat.Wounds;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows the units that have a {@code ref}, beyond their death and the reuse of their slot. */
public final class Fates {
    private final Units units;
    private final Wounds wounds;

    /** By id, in the order of placing. The entry of a living unit is brought up to date when it is read. */
    private final Map<Integer, Fate> named = new LinkedHashMap<>();

    public Fates(Units units, Wounds wounds) {
        this.units = units;
        this.wounds = wounds;
    }

    /** Called when a unit is placed, and when it dies. */
    public void note(int slot) {
        if (units.origin(slot).ref() != null) {
            named.put(units.id[slot], fateOf(slot));
        }
    }

    public List<Fate> all() {
        List<Fate> fates = new ArrayList<>();
        named.forEach((id, noted) -> {
            int slot = units.slotOf(id);
            fates.add(slot == Units.NOBODY ? noted : fateOf(slot));
        });
        return fates;
    }

    public void traverse(StateSink sink) {
        sink.section("fates");
        List<Fate> fates = all();
        int[] ids = sink.intList("id", fates.stream().mapToInt(Fate::id).toArray());
        int[] origins = sink.intList(
                "origin", fates.stream().mapToInt(Fate::originNumber).toArray());
        int[] health =
                sink.intList("health", fates.stream().mapToInt(Fate::health).toArray());
        int[] kills = sink.intList("kills", fates.stream().mapToInt(Fate::kills).toArray());
        long[] dealt = sink.longList(
                "damageDealt", fates.stream().mapToLong(Fate::damageDealt).toArray());
        for (int i = 0; i < ids.length && sink.isLoading(); i++) {
            named.put(
                    ids[i], new Fate(units.namedOrigin(origins[i]), origins[i], ids[i], health[i], kills[i], dealt[i]));
        }
    }

    private Fate fateOf(int slot) {
        return new Fate(
                units.origin(slot),
                units.originNumber(slot),
                units.id[slot],
                units.health[slot],
                wounds.kills(slot),
                wounds.damageDealt(slot));
    }
}
