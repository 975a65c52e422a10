package dev.warhost.api;

/** One call of a {@link VictoryRule}. The outcome's reason is the rule's name. The verbs take effect after the call, and of {@link #win} and {@link #draw} the last counts. */
public interface Ruling {
    /** It sees everything. */
    View view();

    /** Ends the battle. The team wins with its allies. */
    void win(Team team);

    /** Ends the battle with no winners. */
    void draw();

    void set(Team team, TeamColumn column, int value);
}
