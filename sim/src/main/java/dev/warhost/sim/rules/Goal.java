package dev.warhost.sim.rules;

import java.util.List;

/** A way to win or lose, beside the scenario's {@link Victory}. Times are in rules time. */
public sealed interface Goal {
    int MAX_COUNT = 16;

    /**
     * A side wins by holding {@code needed} of the zones for that long without a break. It holds a zone while it alone
     * has units there.
     *
     * @param team the only one whose side can win so, or {@link Trigger#ANY_TEAM}
     */
    record Hold(List<Integer> zones, int needed, int ticks, int team) implements Goal {
        /** Over all of a scenario's goals. */
        public static final int MAX_ZONES = 16;

        public Hold {
            zones = List.copyOf(zones);
        }
    }

    /** The team's side wins if the team still has units then. */
    record Survive(int team, int ticks) implements Goal {}

    /** The team is out when the unit with this {@code ref}, which it places, dies. */
    record Leader(int team, String ref) implements Goal {}

    /** One of the scenario's {@link Extensions#victories}. */
    record Extension(int index) implements Goal {}
}
