package dev.warhost.sim.movement;

import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/** Each unit's walk, as columns that {@link Movement} and {@link Separation} share. */
final class Walks {
    static final int ANY_LENGTH = Integer.MAX_VALUE;

    final SlotSet walking;

    /** Standing its ground, to hold or to fight: others go round it. */
    final SlotSet planted;

    /** To be checked for overlaps, having moved or been touched by one that did. */
    final SlotSet restless;

    /** Pushed off its line since it last took aim. */
    final SlotSet jostled;

    /** Of those, the ones that ran into a standing unit. */
    final SlotSet crowded;

    /** Of those, the ones that are deep in a unit ahead of them. */
    final SlotSet squeezed;

    /** Its walk ended in this tick. */
    final SlotSet ended;

    /** Its destination stands in for a goal that it cannot reach. */
    final SlotSet makeshift;

    final int[] routing;
    final int[] destinationX;
    final int[] destinationY;

    /** How far from its destination it may stop when others are there first. */
    final int[] slack;

    final int[] velocityX;
    final int[] velocityY;

    /** Steps until it takes aim again. */
    final int[] stepsLeft;

    /** The cost of the cell on which it took aim. */
    final int[] costPercent;

    final int[] routedAt;
    final int[] ending;

    /** The radius of the unit that it last ran into. */
    final int[] bumpedRadius;

    /** It gives up on a longer route than this. Set to {@link #ANY_LENGTH} once a route has passed. */
    final int[] longestRoute;

    private final Columns columns;

    Walks(int capacity) {
        columns = new Columns(capacity);
        walking = columns.set("walking");
        planted = columns.set("planted");
        restless = columns.set("restless");
        jostled = columns.set("jostled");
        crowded = columns.set("crowded");
        squeezed = columns.set("squeezed");
        ended = columns.set("ended");
        makeshift = columns.set("makeshift");
        routing = columns.ints("routing");
        destinationX = columns.ints("destinationX");
        destinationY = columns.ints("destinationY");
        slack = columns.ints("slack");
        velocityX = columns.ints("velocityX");
        velocityY = columns.ints("velocityY");
        stepsLeft = columns.ints("stepsLeft");
        costPercent = columns.ints("costPercent");
        routedAt = columns.ints("routedAt");
        ending = columns.ints("ending");
        bumpedRadius = columns.ints("bumpedRadius");
        longestRoute = columns.ints("longestRoute");
    }

    /** Whether a unit will not make room for another. */
    boolean standsFirm(int slot, int against, Units units) {
        return units.rooted.has(slot)
                || (!walking.has(slot)
                        && (planted.has(slot) || units.side[slot] != units.side[against] || units.speed[slot] == 0));
    }

    void jostle(int slot) {
        jostled.add(slot);
        stepsLeft[slot] = 0;
    }

    void traverse(StateSink sink) {
        sink.section("movement");
        columns.traverse(sink);
    }
}
