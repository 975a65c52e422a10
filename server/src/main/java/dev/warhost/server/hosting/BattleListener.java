package dev.warhost.server.hosting;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears what a game's backend may want to act on. Tick threads call it, so it must not block. It may hear a thing twice. */
public interface BattleListener {
    BattleListener NOBODY = new BattleListener() {
        @Override
        public void turnBegan(BattleStatus battle, WaitingTurn turn) {}

        @Override
        public void ended(BattleStatus battle) {}
    };

    /**
     * A turn, as it begins to wait.
     *
     * @param team null in deployment
     * @param remainingMs null without a turn clock
     */
    record WaitingTurn(
            int id,
            int round,
            @Nullable String team,
            List<String> seats,
            @Nullable Long remainingMs) {}

    /** Only of a turn that waits for a seat. */
    void turnBegan(BattleStatus battle, WaitingTurn turn);

    /** It has finished or failed. */
    void ended(BattleStatus battle);
}
