package dev.warhost.sim.rules;

import org.jspecify.annotations.Nullable;

/**
 * Runs an action when something happens. A kind's trigger watches each unit of the kind, which is also the action's
 * user. A scenario's watches the units that {@code team} and {@code ref} pick, and its action has no user.
 *
 * <p>The action is free, and is a single target or a circle. Its cooldown limits how often it fires, and its range how
 * far the other unit may be from the user. Without a user, its targets count from {@code team}'s side, if there is one.
 *
 * @param firstTicks of a timer or round trigger: the rules time from the unit's arrival, or the start, to its first firing
 * @param everyTicks and between later ones, or 0 for none. A round trigger fires as a round begins.
 * @param zone what is entered, or {@link Zone#NONE}
 * @param team or {@link #ANY_TEAM}
 * @param aimsAtOther aims at the attacker, victim or killer, and not at the watched unit
 * @param place a {@code Point} to aim at instead, or {@code Point.NONE}. A scenario's timer or round trigger with no
 *     place acts on every unit that it watches, and may change the weather.
 */
public record Trigger(
        On on,
        int firstTicks,
        int everyTicks,
        int zone,
        int team,
        @Nullable String ref,
        boolean once,
        boolean aimsAtOther,
        long place,
        Ability action) {
    public static final int ANY_TEAM = -1;
    public static final int MAX_PER_KIND = 8;
    public static final int MAX_PER_SCENARIO = 256;

    public enum On {
        /** An enemy's ability has damaged the unit, and it lives. */
        HIT,
        /** The unit's ability has damaged an enemy. */
        STRIKE,
        DEATH,
        KILL,
        ROUND,
        TIMER,
        ENTER
    }
}
