package dev.warhost.api;

import java.util.Optional;

/**
 * One thought of a {@link Brain}. A verb states an intent, and the last one stated counts. Intents and column writes
 * take effect after the thought, under the rules that a player's orders obey. With no intent the unit carries on.
 */
public interface Mind {
    /** That of the unit's side. */
    View view();

    Unit self();

    /** Of those that the side sees within the unit's own sight. */
    Optional<Unit> nearestEnemy();

    /** Whether the unit has this ability, its cooldown is over, and it can pay for it now. */
    boolean isReady(String ability);

    /** From 0 up to, but without, {@code bound}. Each call is a new roll of the battle's dice. */
    int roll(int bound);

    /** In turn play, as far as its moves take it. A place off the map stands for the nearest on it. */
    void moveTo(double x, double y);

    /** Goes to an enemy and fights it with its automatic abilities. */
    void attack(Unit enemy);

    /** Goes into range and uses an ability once. */
    void use(String ability, Unit target);

    void use(String ability, double x, double y);

    void stop();

    /** Leaves this decision to the built-in {@code hunt} brain. */
    void hunt();

    /** Writes to the unit's own column. */
    void set(UnitColumn column, int value);
}
