package dev.warhost.server.content;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Swing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game's backend asks of a battle, checked against the scenario but not yet against the battle's state. */
public sealed interface BackendCommand {
    record Spawn(List<Placement> placements) implements BackendCommand {}

    /** The unit is the one with the {@code ref}, or if that is null the one with the id. */
    record Afflict(int unitId, @Nullable String ref, int status, int durationTicks) implements BackendCommand {}

    record Door(int cellX, int cellY, Swing swing) implements BackendCommand {}

    record AddSeat(Seat seat) implements BackendCommand {}

    record End(List<Integer> winners, String reason) implements BackendCommand {}
}
