package dev.warhost.sim.activation;

import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.spawning.Spawners;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.world.World;

/** Decides who sleeps. It hears of each unit that comes onto the map or leaves it. */
public interface Dormancy {
    static Dormancy of(World world, Activity activity, Spawners spawners) {
        Activation rule = world.scenario().script().activation();
        return rule == null ? new Dormancy() {} : new Vigil(world, rule, activity, spawners);
    }

    default void add(int slot) {}

    /** Leaves the unit awake. */
    default void remove(int slot) {}

    /** A unit has been thrown, or its speed or sight has changed. */
    default void disturb(int slot) {}

    /** Comes once, when the scenario's units stand. */
    default void begin() {}

    /** Comes on each tick of real time, and in turn play whenever a team's turn or a round of initiative begins. */
    default void pass() {}

    default void traverse(StateSink sink) {}
}
