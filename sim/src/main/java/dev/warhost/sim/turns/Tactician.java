package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a unit's next order from what its side knows: its best opening, or else a walk towards its goal. It keeps no
 * plan: after a move it chooses again, and so uses what it has seen on the way.
 */
final class Tactician {
    /** In visits to a cell. */
    private static final int WORK_OF_A_SURVEY = 1000;

    /** How many units are taken to be awake at most, in a battle in which they can sleep. */
    private static final int UNITS_AWAKE = 4000;

    /** How far behind its escort an unarmed unit is content to be. */
    private static final int FOLLOWING_STEPS = 3;

    private final World world;
    private final Units units;
    private final Combat combat;
    private final Routes routes;
    private final Errands errands;
    private final Surroundings surroundings;
    private final Stances stances;
    private final Openings openings;
    private final Distances distances;

    /** What ranking the units is charged at. It goes by the scenario, and so gives nothing hidden away. */
    private final int unitsWeighed;

    private int work;

    Tactician(Mechanics mechanics, Steps steps, Routes routes, Distances distances, Errands errands) {
        world = mechanics.world();
        units = world.units();
        combat = mechanics.combat();
        this.routes = routes;
        this.errands = errands;
        this.distances = distances;
        unitsWeighed = world.scenario().script().activation() == null
                ? units.capacity()
                : Math.min(units.capacity(), UNITS_AWAKE);
        surroundings = new Surroundings(world, combat);
        stances = new Stances(mechanics, steps, routes, surroundings);
        openings = new Openings(mechanics, routes, errands, surroundings);
    }

    /** Or null, if it has nothing more to do in this turn. */
    @Nullable
    Order nextOrder(int slot) {
        beginThought();
        surroundings.gather(slot);
        LongList stops = routes.survey(slot).stops();
        long[] safeties = new long[stops.size()];
        Arrays.setAll(safeties, stop -> stances.safety(slot, stops.get(stop)));
        if (fights(slot)) {
            Order opening = openings.best(slot, safeties);
            work += openings.work();
            if (opening != null) {
                return opening;
            }
        }
        return stops.size() > 1 ? bestWalk(slot, safeties) : null;
    }

    /** Counts a thought and the work of its survey. */
    void beginThought() {
        world.counters().thinks++;
        work += WORK_OF_A_SURVEY + unitsWeighed;
    }

    /** Has the distances spread from a goal, and counts the work. */
    void measure(int slot, long goal) {
        work += distances.measure(slot, goal, combat.statuses().figure(slot, Status.Stat.MOVES) * Reserves.MOVE);
    }

    /** The work done since the last call. It does not depend on anything that the side cannot see. */
    int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    private @Nullable Order bestWalk(int slot, long[] safeties) {
        int enemy = surroundings.nearestEnemy();
        int escort = escortOf(slot);
        long goal = escort == Units.NOBODY ? errands.goal(slot, enemy) : units.position(escort);
        boolean closingIn = fights(slot) && enemy != Units.NOBODY && goal == units.position(enemy);
        int nearEnough = escort == Units.NOBODY ? 0 : FOLLOWING_STEPS;
        measure(slot, goal);
        if (!distances.foundWay()) {
            errands.giveUp(slot);
        }
        int best = 0;
        long bestWorth = Long.MIN_VALUE;
        for (int stop = 0; stop < safeties.length; stop++) {
            long place = routes.stops().get(stop);
            int stepsAway =
                    closingIn && stances.isInTheFight(slot, place) ? 0 : Math.max(nearEnough, distances.from(place));
            long worth = safeties[stop]
                    - stances.remoteness(slot, stepsAway)
                    + (distances.leadsThroughHarm() ? stances.resignation(slot, place) : 0);
            if (worth > bestWorth) {
                best = stop;
                bestWorth = worth;
            }
        }
        return best == 0 ? null : Order.brainMove(units.id[slot], routes.stops().get(best));
    }

    /** The nearest armed friend of a hunter that has no attack of its own, or {@link Units#NOBODY}. */
    private int escortOf(int slot) {
        IntList friends = surroundings.friends();
        boolean follows = world.brain(slot) == BrainType.HUNT && !isArmed(slot);
        for (int i = 0; follows && i < friends.size(); i++) {
            if (isArmed(friends.get(i))) {
                return friends.get(i);
            }
        }
        return Units.NOBODY;
    }

    private boolean fights(int slot) {
        return world.brain(slot) != BrainType.WANDER;
    }

    private boolean isArmed(int slot) {
        return combat.arsenal(slot).main() != Arsenal.NONE;
    }
}
