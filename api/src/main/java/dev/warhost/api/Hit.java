package dev.warhost.api;

import java.util.Optional;

/**
 * One unit that is about to be affected. The verbs act on the {@link #target} as the scenario's effects of the same
 * names do, once the call is over and only if the hit lands. A call may use 16 of them.
 */
public interface Hit {
    /** That of the user's side. With no user it sees everything. */
    View view();

    /** Empty when a cell, a status or the scenario is the cause. */
    Optional<Unit> user();

    Unit target();

    /** An even roll from {@code min} to {@code max}, less armour and the ground's defence. */
    void damage(int min, int max);

    /** Damage that neither armour nor the ground lessens. */
    void pierce(int min, int max);

    void heal(int min, int max);

    /** A negative amount drains. */
    void energize(int amount);

    /** For as long as the status usually lasts. */
    void afflict(String status);

    void afflict(String status, int ticks);

    void cure(String status);

    /** By up to 16 cells. A negative number pulls. */
    void push(int cells);

    void set(Unit unit, UnitColumn column, int value);

    /** Adds to whatever the column holds when the hit lands, so the several hits of one blast all count. */
    void add(Unit unit, UnitColumn column, int amount);

    void set(Team team, TeamColumn column, int value);

    void add(Team team, TeamColumn column, int amount);
}
