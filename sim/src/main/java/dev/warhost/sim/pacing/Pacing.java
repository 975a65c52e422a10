package dev.warhost.sim.pacing;

import dev.warhost.sim.activation.Activity;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.state.StateSink;

/** Decides when units act, and how they get about. A battle calls the methods from {@link #passTime} to {@link #see} once a tick, in that order. */
public interface Pacing extends Activity {
    /** Where a unit that is meant to appear at a place does so, or {@code Point.NONE} if there is no room. */
    long standingPlace(long place);

    /** Where an ability that is aimed at a place lands. */
    long aim(long place);

    void add(int slot);

    /** Lets go of a unit that boards a carrier or is about to change team. */
    void withdraw(int slot);

    /** Takes back a unit that has left a carrier or has changed team. */
    void rejoin(int slot);

    void remove(int slot);

    /** Hears that a unit's speed has changed, or that something other than its own legs has moved it. */
    void disturb(int slot);

    /** Hears that a stand-in has taken a unit over, or given it back. */
    void changeBrain(int slot);

    /** Comes once, when the scenario's units stand. */
    void begin();

    /** Whether the battle proper has begun, after any deployment. */
    boolean isUnderWay();

    /** Checks an order, and starts it or carries it out. A refused order changes nothing. */
    Verdict take(Order order);

    /** Whether it is the time for a seat to give a unit of its own an order. */
    Verdict timing(int seat, int slot);

    void passTime();

    void decide();

    void findPaths();

    void move();

    void fight();

    /** Comes just before the slain are removed. */
    void mourn();

    void see();

    void traverse(StateSink sink);
}
