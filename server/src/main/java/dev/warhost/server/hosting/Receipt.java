package dev.warhost.server.hosting;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a backend's command.
 *
 * @param tick the one that applied it, or 0 before the battle has started
 * @param unitIds those that a spawn made; empty for any other command
 * @param seat the one that was added
 */
public record Receipt(int tick, List<Integer> unitIds, BattleHandle.@Nullable SeatName seat) {}
