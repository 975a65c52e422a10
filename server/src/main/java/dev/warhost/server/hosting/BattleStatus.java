package dev.warhost.server.hosting;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the API says of a battle. The outcome is set once it has finished or failed. */
public record BattleStatus(
        String id,
        String name,
        State state,
        int tick,
        int units,
        int clients,
        @Nullable Outcome outcome) {
    BattleStatus withoutClients(State newState, @Nullable Outcome newOutcome) {
        return new BattleStatus(id, name, newState, tick, units, 0, newOutcome);
    }

    public enum State {
        WAITING,
        RUNNING,
        FINISHED,
        FAILED;

        /** As the API and the protocol spell it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** No winners is a draw. The units are those that have a {@code ref}. */
    public record Outcome(List<String> winners, String reason, List<Fate> units) {}

    public record Fate(
            String ref,
            String team,
            boolean alive,
            int health,
            int kills,
            long damageDealt,
            @Nullable String dataJson) {}
}
