package dev.warhost.server.hosting;

import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the host knows of a battle without having it in memory. It is stored as {@link HostState} is.
 *
 * @param idle set if the battle needs no memory until somebody comes, or its time does
 */
record Summary(
        Label label,
        BattleStatus status,
        List<String> teams,
        List<Seat> seats,
        int tickRate,
        @Nullable Idle idle) {
    /** How the battle came to be. */
    record Label(long createdAt, @Nullable Stamp stamp) {}

    record Idle(long at, @Nullable Long until) {}

    static Summary ofNew(String id, Label label, Scenario scenario) {
        return new Summary(
                label,
                new BattleStatus(id, scenario.name(), State.WAITING, 0, 0, 0, null),
                scenario.teams().stream().map(Team::name).toList(),
                scenario.seats(),
                scenario.tickRate(),
                null);
    }
}
