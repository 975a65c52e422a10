package dev.warhost.api;

/** A handle on a team, valid only during the call that got it. */
public interface Team {
    String name();

    boolean isEnemyOf(Team other);

    /** In a side's view, an enemy's reads as 0, since it could tell of what the side has not seen. */
    int get(TeamColumn column);
}
