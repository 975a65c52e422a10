package dev.warhost.server.replication;

import dev.warhost.protocol.wire.Records;
import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.Battle;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import java.util.List;

/**
 * What units have besides place and health, and which of it the last tick changed. The simulation says only that a unit
 * was altered. Telling the fields apart keeps an enemy's cooldown from costing its watchers a byte.
 */
final class Details {
    /** The fields that only a unit's own side and spectators are told. */
    static final int PRIVATE = Records.POINTS | Records.COOLDOWNS | Records.ENERGY | Records.INSIDE;

    private static final int[] FIELDS = {
        Records.STATUSES,
        Records.POINTS,
        Records.COOLDOWNS,
        Records.ENERGY,
        Records.INSIDE,
        Records.TEAM,
        Records.MEMBERS
    };

    private final Battle battle;
    private final Units units;
    private final GameTime time;
    private final Statuses statuses;
    private final Reserves reserves;
    private final boolean inTurns;
    private final boolean anyPrivate;

    /** For each slot and field, its value or a hash of it. */
    private final long[] digests;

    // As they were at the previous frame.
    private final int[] formerSide;
    private final SlotSet wasInside;

    private final SlotSet captured;

    Details(Battle battle) {
        this.battle = battle;
        units = battle.units();
        time = battle.time();
        statuses = battle.statuses();
        reserves = battle.reserves();
        inTurns = battle.turns() != null;
        anyPrivate = canBePrivate(battle.scenario());
        digests = new long[FIELDS.length * units.capacity()];
        formerSide = new int[units.capacity()];
        wasInside = new SlotSet(units.capacity());
        captured = new SlotSet(units.capacity());
    }

    /** Whether a battle has anything to tell one side alone, fog apart. */
    boolean anyPrivate() {
        return anyPrivate;
    }

    int formerSide(int slot) {
        return formerSide[slot];
    }

    boolean wasInside(int slot) {
        return wasInside.has(slot);
    }

    /** Takes in a unit that was altered or is new. Returns the fields that differ, as {@link Records} numbers them. */
    int capture(int slot, boolean isNew) {
        int changed = 0;
        for (int i = 0; i < FIELDS.length; i++) {
            long digest = digest(slot, FIELDS[i]);
            changed |= digest == digests[slot * FIELDS.length + i] ? 0 : FIELDS[i];
            digests[slot * FIELDS.length + i] = digest;
        }
        if (isNew) {
            remember(slot);
        }
        captured.add(slot);
        return changed;
    }

    /** Makes the last capture the previous frame. */
    void remember() {
        for (int slot = captured.first(); slot >= 0; slot = captured.after(slot)) {
            captured.remove(slot);
            remember(slot);
        }
    }

    /** Fills in the members and the statuses, and describes each of those. */
    void fillPublic(UnitRecord record, int slot, Lexicon lexicon) {
        record.members = units.squadSize(slot) > 1 ? units.members(slot) : 0;
        record.statuses.clear();
        for (int i = 0; i < statuses.count(slot); i++) {
            lexicon.revealStatus(statuses.status(slot, i));
            record.statuses.add(statuses.status(slot, i), statuses.stacks(slot, i), until(statuses.until(slot, i)));
        }
    }

    /** Fills in the {@link #PRIVATE} fields, or blanks them. Returns those that the unit has. */
    int fillPrivate(UnitRecord record, int slot, boolean mayKnow) {
        boolean shown = mayKnow && anyPrivate;
        record.inside = shown ? carrierId(slot) : 0;
        record.energy = shown && reserves.maxEnergy(slot) > 0 ? reserves.energy(slot) : -1;
        record.actions = shown && inTurns ? reserves.actions(slot) : -1;
        record.cooldowns.clear();
        if (!shown) {
            return 0;
        }
        record.moves = reserves.moves(slot);
        List<Integer> abilities = abilitiesOf(slot);
        for (int position = 0; position < abilities.size(); position++) {
            if (isCoolingDown(slot, position)) {
                record.cooldowns.add(abilities.get(position), until(reserves.readyAt(slot, position)));
            }
        }
        return Records.COOLDOWNS
                | Records.INSIDE
                | (record.energy >= 0 ? Records.ENERGY : 0)
                | (inTurns ? Records.POINTS : 0);
    }

    /** A moment of rules time, as the wire has it. */
    int until(int moment) {
        return moment == GameTime.NEVER ? Records.LASTING : time.forPlayers(moment);
    }

    private void remember(int slot) {
        formerSide[slot] = units.side[slot];
        wasInside.set(slot, units.inside.has(slot));
    }

    private long digest(int slot, int field) {
        return switch (field) {
            case Records.STATUSES -> hashOfStatuses(slot);
            case Records.POINTS -> Point.of(reserves.actions(slot), reserves.moves(slot));
            case Records.COOLDOWNS -> hashOfCooldowns(slot);
            case Records.ENERGY -> reserves.energy(slot);
            case Records.INSIDE -> carrierId(slot);
            case Records.MEMBERS -> units.members(slot);
            default -> Point.of(units.team[slot], units.owner[slot]);
        };
    }

    private long hashOfStatuses(int slot) {
        long hash = 0;
        for (int i = 0; i < statuses.count(slot); i++) {
            hash = Mix.mix(hash, Point.of(statuses.status(slot, i), statuses.stacks(slot, i)));
            hash = Mix.mix(hash, until(statuses.until(slot, i)));
        }
        return hash;
    }

    private long hashOfCooldowns(int slot) {
        long hash = 0;
        for (int position = abilitiesOf(slot).size() - 1; position >= 0; position--) {
            if (isCoolingDown(slot, position)) {
                hash = Mix.mix(hash, Point.of(position, reserves.readyAt(slot, position)));
            }
        }
        return hash;
    }

    private boolean isCoolingDown(int slot, int position) {
        return reserves.isShown(slot, position) && reserves.readyAt(slot, position) > time.now();
    }

    private List<Integer> abilitiesOf(int slot) {
        return battle.scenario().kinds().get(units.kind[slot]).abilities();
    }

    private int carrierId(int slot) {
        int carrier = battle.carrierOf(slot);
        return carrier == Units.NOBODY ? 0 : units.id[carrier];
    }

    private static boolean canBePrivate(Scenario scenario) {
        return scenario.turns() != null
                || scenario.abilities().stream()
                        .anyMatch(ability -> ability.cost().energy() > 0 || Reserves.isShown(scenario, ability))
                || scenario.kinds().stream()
                        .anyMatch(kind -> kind.traits().carries() > 0
                                || kind.figures().prowess().energy() > 0)
                || scenario.placements().stream()
                        .anyMatch(placement -> placement.figures().prowess().energy() > 0);
    }
}
