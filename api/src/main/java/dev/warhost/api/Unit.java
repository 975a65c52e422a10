package dev.warhost.api;

import java.util.Optional;

/** A handle on a unit, valid only during the call that got it. To remember a unit, keep its id in a column. */
public interface Unit {
    /** The one that clients know it by. It is above 0. */
    int id();

    Optional<String> ref();

    String kind();

    Team team();

    double x();

    double y();

    int health();

    int maxHealth();

    /** How many of a squad still stand, and 1 for any other unit. They share {@link #health}. */
    int members();

    int armour();

    int power();

    double sight();

    /** In a side's view, an enemy's reads as 0. */
    int energy();

    /** How many stacks of a status it has: 0 for none. */
    int stacks(String status);

    int get(UnitColumn column);

    boolean isEnemyOf(Unit other);

    /** From centre to centre. */
    double distanceTo(Unit other);
}
