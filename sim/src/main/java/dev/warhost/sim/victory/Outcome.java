package dev.warhost.sim.victory;

import java.util.List;

/**
 * How a battle ended.
 *
 * @param winners team indexes; none in a draw
 * @param reason one of the constants here, or the words of whoever ended it
 */
public record Outcome(List<Integer> winners, String reason) {
    public static final String LAST_TEAM_STANDING = "last-team-standing";
    public static final String RESIGNED = "resigned";
    public static final String TIME_LIMIT = "time-limit";
    public static final String ZONES_HELD = "zones-held";
    public static final String SURVIVED = "survived";
    public static final String LEADER_KILLED = "leader-killed";

    public Outcome {
        winners = List.copyOf(winners);
    }
}
