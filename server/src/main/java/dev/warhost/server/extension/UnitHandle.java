package dev.warhost.server.extension;

import dev.warhost.api.Team;
import dev.warhost.api.Unit;
import dev.warhost.api.UnitColumn;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

record UnitHandle(Call call, int slot) implements Unit {
    @Override
    public int id() {
        return call.units().id[slot];
    }

    @Override
    public Optional<String> ref() {
        return Optional.ofNullable(call.units().origin(slot).ref());
    }

    @Override
    public String kind() {
        return call.scenario().kinds().get(call.units().kind[slot]).name();
    }

    @Override
    public Team team() {
        return new TeamHandle(call, call.units().team[slot]);
    }

    @Override
    public double x() {
        return Fixed.toCells(Point.x(call.placeOf(slot)));
    }

    @Override
    public double y() {
        return Fixed.toCells(Point.y(call.placeOf(slot)));
    }

    @Override
    public int health() {
        return call.units().health[slot];
    }

    @Override
    public int maxHealth() {
        return call.units().maxHealth[slot];
    }

    @Override
    public int members() {
        return call.units().members(slot);
    }

    @Override
    public int armour() {
        return call.units().armour[slot];
    }

    @Override
    public int power() {
        return call.units().power[slot];
    }

    @Override
    public double sight() {
        return Fixed.toCells(call.units().sight[slot]);
    }

    @Override
    public int energy() {
        return call.knowsSecretsOf(call.units().side[slot])
                ? call.combat().reserves().energy(slot)
                : 0;
    }

    @Override
    public int stacks(String status) {
        return call.combat().statuses().stacksOf(slot, Arguments.status(call.scenario(), status));
    }

    @Override
    public int get(UnitColumn column) {
        return call.combat().ledger().get(call.entry(this, column));
    }

    @Override
    public boolean isEnemyOf(Unit other) {
        return call.units().side[slot] != call.units().side[call.slotOf(other)];
    }

    @Override
    public double distanceTo(Unit other) {
        return Fixed.toCells(Point.distance(call.placeOf(slot), call.placeOf(call.slotOf(other))));
    }

    /** Not the call's identity, so that even a plugin's hash table is in the same order on every run. */
    @Override
    public int hashCode() {
        return id();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UnitHandle handle && handle.call == call && handle.slot == slot;
    }

    @Override
    public String toString() {
        return kind() + " " + id();
    }
}
