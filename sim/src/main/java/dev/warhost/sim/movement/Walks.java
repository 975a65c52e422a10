package dev.warhost.sim.movement;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/** Each unit's walk, as columns that this package shares. */
final class Walks {
    final SlotSet walking;

    /** It has a radius, and so can overlap others. */
    final SlotSet solid;

    /** Standing its ground, to hold or to fight: others go round it. */
    final SlotSet planted;

    /** To be checked for overlaps, having moved or been touched by one that did. */
    final SlotSet restless;

    /** Pushed off its line since it last took aim. */
    final SlotSet jostled;

    /** Of those, the ones that are deep in a unit ahead of them. */
    final SlotSet squeezed;

    /** Its walk ended in this tick. */
    final SlotSet ended;

    /** In this tick, a way that opened or closed changed its destination. */
    final SlotSet diverted;

    /** The speed that it keeps to, if it could go faster. */
    final int[] pace;

    /** How far its group reaches when packed, or 0 if it walks alone. */
    final int[] slack;

    final int[] velocityX;
    final int[] velocityY;

    /** Steps until it takes aim again. */
    final int[] stepsLeft;

    /** The cost of the cell on which it took aim. */
    final int[] costPercent;

    final int[] ending;

    /** The radius of the unit that it last ran into. */
    final int[] bumpedRadius;

    /** The idle friend that it has run into since it last took aim, or {@code Units.NOBODY}. */
    final int[] bumpedFriend;

    /** Where its present leg ends. */
    final long[] heading;

    private final Columns columns;

    Walks(int capacity) {
        columns = new Columns(capacity);
        walking = columns.set("walking");
        solid = columns.set("solid");
        planted = columns.set("planted");
        restless = columns.set("restless");
        jostled = columns.set("jostled");
        squeezed = columns.set("squeezed");
        ended = columns.set("ended");
        diverted = columns.set("diverted");
        pace = columns.ints("pace");
        slack = columns.ints("slack");
        velocityX = columns.ints("velocityX");
        velocityY = columns.ints("velocityY");
        stepsLeft = columns.ints("stepsLeft");
        costPercent = columns.ints("costPercent");
        ending = columns.ints("ending");
        bumpedRadius = columns.ints("bumpedRadius");
        bumpedFriend = columns.ints("bumpedFriend");
        heading = columns.longs("heading");
    }

    /** Whether a unit will not make room for another. */
    boolean standsFirm(int slot, int against, Units units) {
        return units.rooted.has(slot)
                || (!walking.has(slot)
                        && (planted.has(slot) || units.side[slot] != units.side[against] || units.speed[slot] == 0));
    }

    /** Whether two walkers go against each other. Two that close on one point from either side do not. */
    boolean areOpposed(int slot, int other) {
        return goesAgainst(slot, velocityX[other], velocityY[other])
                && Point.distance(heading[slot], heading[other]) > Fixed.HALF;
    }

    boolean goesAgainst(int slot, int x, int y) {
        return (long) velocityX[slot] * x + (long) velocityY[slot] * y < 0;
    }

    void jostle(int slot) {
        jostled.add(slot);
        stepsLeft[slot] = 0;
    }

    void traverse(StateSink sink) {
        if (sink.derivedSection("movement")) {
            columns.traverse(sink);
        }
    }
}
