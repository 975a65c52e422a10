package dev.warhost.server.extension;

import dev.warhost.api.Team;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.Unit;
import dev.warhost.api.UnitColumn;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Encounter;
import dev.warhost.sim.combat.Ledger;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One call of a plugin's rule: whose side it sees for, and the writes that it has asked for. Every handle reaches the
 * battle through here, so one that a plugin keeps fails at once, and never reads another thread's battle.
 */
final class Call {
    private final Binding binding;
    private final World world;
    private final Combat combat;
    private final int actor;
    private final long actorPlace;
    private final int side;
    private final List<Ledger.Write> writes = new ArrayList<>();
    private boolean over;

    /** The actor is the unit whose side's view counts, or {@link Units#NOBODY} to see everything. */
    Call(Binding binding, World world, Combat combat, int actor, long actorPlace) {
        this.binding = binding;
        this.world = world;
        this.combat = combat;
        this.actor = actor;
        this.actorPlace = actorPlace;
        side = actor == Units.NOBODY ? Knowledge.ALL_SEEING : world.units().side[actor];
    }

    static Call about(Binding binding, Encounter encounter) {
        return new Call(binding, encounter.world(), encounter.combat(), encounter.user(), encounter.userPlace());
    }

    /** Runs the plugin's code, once. Whatever it throws, an Error too, becomes a {@link PluginFailure}. */
    <T> T answer(Supplier<T> rule) {
        try {
            return rule.get();
        } catch (Throwable thrown) {
            throw new PluginFailure(binding.offer(), thrown);
        } finally {
            over = true;
        }
    }

    void requireOpen() {
        if (over) {
            throw new IllegalStateException("a handle is valid only during the call that got it");
        }
    }

    World world() {
        requireOpen();
        return world;
    }

    Combat combat() {
        requireOpen();
        return combat;
    }

    Units units() {
        return world().units();
    }

    Scenario scenario() {
        return world().scenario();
    }

    int side() {
        return side;
    }

    int actor() {
        return actor;
    }

    /** The AI weighs an ability from cells on which its user does not stand yet. */
    long placeOf(int slot) {
        long standing = units().position(slot);
        return slot == actor ? actorPlace : standing;
    }

    boolean knowsSecretsOf(int otherSide) {
        return side == Knowledge.ALL_SEEING || side == otherSide;
    }

    Unit unit(int slot) {
        return new UnitHandle(this, slot);
    }

    Optional<Unit> unitOrNobody(int slot) {
        return slot == Units.NOBODY ? Optional.empty() : Optional.of(unit(slot));
    }

    int slotOf(Unit unit) {
        if (unit instanceof UnitHandle handle && handle.call() == this) {
            return handle.slot();
        }
        throw new IllegalArgumentException("the unit is not one that this call has handed out");
    }

    int indexOf(Team team) {
        if (team instanceof TeamHandle handle && handle.call() == this) {
            return handle.index();
        }
        throw new IllegalArgumentException("the team is not one that this call has handed out");
    }

    int entry(Unit unit, UnitColumn column) {
        return combat().ledger().unitEntry(slotOf(unit), binding.indexOf(column));
    }

    int entry(Team team, TeamColumn column) {
        return combat().ledger().teamEntry(indexOf(team), binding.indexOf(column));
    }

    void write(int entry, int value, boolean adds) {
        writes.add(new Ledger.Write(entry, value, adds));
    }

    List<Ledger.Write> writes() {
        return writes;
    }
}
