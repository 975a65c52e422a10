package dev.warhost.server.extension;

import dev.warhost.api.Team;
import dev.warhost.api.TeamColumn;
import org.jspecify.annotations.Nullable;

record TeamHandle(Call call, int index) implements Team {
    @Override
    public String name() {
        return call.scenario().teams().get(index).name();
    }

    @Override
    public boolean isEnemyOf(Team other) {
        return call.world().sideOf(index) != call.world().sideOf(call.indexOf(other));
    }

    @Override
    public int get(TeamColumn column) {
        int value = call.combat().ledger().get(call.entry(this, column));
        return call.knowsSecretsOf(call.world().sideOf(index)) ? value : 0;
    }

    /** As a {@link UnitHandle}'s, it is the same on every run. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TeamHandle handle && handle.call == call && handle.index == index;
    }

    @Override
    public String toString() {
        return name();
    }
}
