package dev.warhost.sim.turns;

import dev.warhost.sim.ai.Appraisal;
import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a unit's next order from what its side knows. It weighs every ability, on every unit near it, from every cell
 * that it can reach, by the same forecast that a player previews. With nothing worth using, it walks towards its goal.
 * It keeps no plan: after a move it chooses again, and so uses what it has seen on the way.
 */
final class Tactician {
    // In visits to a cell.
    private static final int WORK_OF_A_SURVEY = 1000;
    private static final int WORK_OF_A_FORECAST = 20;

    /** How far behind its escort an unarmed unit is content to be. */
    private static final int FOLLOWING_STEPS = 3;

    private final World world;
    private final Units units;
    private final Combat combat;
    private final Routes routes;
    private final Errands errands;
    private final Surroundings surroundings;
    private final Stances stances;
    private final Distances distances;
    private final Appraisal appraisal;
    private final Use use;

    /** For each of the stops. */
    private final LongList safeties = new LongList();

    private int work;
    private long bestWorth;
    private @Nullable Order best;

    Tactician(Mechanics mechanics, Steps steps, Routes routes, Distances distances, Errands errands) {
        world = mechanics.world();
        units = world.units();
        combat = mechanics.combat();
        this.routes = routes;
        this.errands = errands;
        surroundings = new Surroundings(world);
        stances = new Stances(mechanics, steps, routes, surroundings);
        this.distances = distances;
        appraisal = new Appraisal(world, combat.statuses());
        use = new Use(world);
    }

    /** Or null, if it has nothing more to do in this turn. */
    @Nullable
    Order nextOrder(int slot) {
        beginThought();
        surroundings.gather(slot);
        LongList stops = routes.survey(slot).stops();
        safeties.clear();
        for (int i = 0; i < stops.size(); i++) {
            safeties.add(stances.safety(slot, stops.get(i)));
        }
        best = null;
        bestWorth = Long.MIN_VALUE;
        boolean fights = units.origin(slot).figures().brain() != BrainType.WANDER;
        for (int position = 0; fights && position < combat.arsenal(slot).size(); position++) {
            if (combat.readiness(slot, position) == Verdict.ACCEPTED) {
                weighAbility(slot, position, surroundings.enemies());
                weighAbility(slot, position, surroundings.friends());
            }
        }
        if (best == null && stops.size() > 1) {
            weighWalks(slot, fights);
        }
        return best;
    }

    /** Counts a thought and the work of its survey. */
    void beginThought() {
        world.counters().thinks++;
        work += WORK_OF_A_SURVEY + units.capacity();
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

    private void weighAbility(int slot, int position, IntList others) {
        Ability ability = combat.arsenal(slot).at(position);
        LongList stops = routes.stops();
        int spareMoves = combat.reserves().moves(slot) - ability.cost().moves() * Reserves.MOVE;
        for (int i = 0; i < others.size(); i++) {
            int other = others.get(i);
            boolean atUnit = combat.targeting().mayAimAt(ability, slot, other);
            long onPlace = worthOnPlace(slot, ability, other);
            for (int stop = 0; (atUnit || ability.isForPlaces()) && stop < stops.size(); stop++) {
                long from = stops.get(stop);
                use.of(ability, Cause.ABILITY)
                        .by(slot)
                        .from(Point.x(from), Point.y(from))
                        .asKnown()
                        .atEither(atUnit ? other : Units.NOBODY, other == slot ? from : units.position(other));
                if (combat.targeting().reach(use) != Verdict.ACCEPTED
                        || routes.cost(from) > spareMoves
                        || (stop > 0 && !errands.allows(slot, from))) {
                    continue;
                }
                work += WORK_OF_A_FORECAST;
                long gain = appraisal.of(combat.forecaster().forecast(use), units.side[slot]) + onPlace;
                // Nothing is worth a walk into harm that costs more than it gains.
                long worth = gain + safeties.get(stop) - safeties.get(0);
                if (gain > 0 && worth > Math.max(0, bestWorth)) {
                    bestWorth = worth;
                    best = stop > 0
                            ? Order.brainMove(units.id[slot], from)
                            : new Order(
                                    Order.BRAIN,
                                    0,
                                    List.of(units.id[slot]),
                                    Action.ABILITY,
                                    units.position(other),
                                    atUnit ? units.id[other] : 0,
                                    combat.arsenal(slot).indexAt(position),
                                    false);
                }
            }
        }
    }

    /** A forecast covers units only. */
    private long worthOnPlace(int slot, Ability ability, int other) {
        long worth = 0;

        for (Effect effect : ability.effects()) {
            if (effect instanceof Effect.Summon summon
                    && surroundings.nearestEnemy() != Units.NOBODY
                    && units.roomFor(units.team[slot]) > 0) {
                worth += appraisal.ofSummoning(summon, units.side[slot]);
            } else if (effect instanceof Effect.Cover cover
                    && world.scenario()
                            .setting()
                            .cellKinds()
                            .get(cover.cellKind())
                            .isHarmful(world.scenario().statuses())) {
                worth += hazardTo(surroundings.enemies(), ability, other)
                        - Appraisal.FRIENDLY_FIRE * hazardTo(surroundings.friends(), ability, other);
            }
        }
        return worth;
    }

    /** Of a line or a cone, only the aim counts. */
    private long hazardTo(IntList others, Ability ability, int aim) {
        int radius =
                ability.shape().form() == Shape.Form.CIRCLE ? ability.shape().size() : 0;
        long worth = 0;
        for (int i = 0; i < others.size(); i++) {
            worth += units.distanceTo(others.get(i), units.position(aim)) <= radius
                    ? appraisal.ofHazardUnder(others.get(i))
                    : 0;
        }
        return worth;
    }

    private void weighWalks(int slot, boolean fights) {
        int enemy = surroundings.nearestEnemy();
        int escort = escortOf(slot);
        long goal = escort == Units.NOBODY ? errands.goal(slot, enemy) : units.position(escort);
        boolean closingIn = fights && enemy != Units.NOBODY && goal == units.position(enemy);
        measure(slot, goal);
        if (!distances.foundWay()) {
            errands.giveUp(slot);
        }
        LongList stops = routes.stops();
        for (int stop = 0; stop < stops.size(); stop++) {
            long place = stops.get(stop);
            long worth = safeties.get(stop)
                    - stances.remoteness(
                            slot,
                            closingIn && stances.isInTheFight(slot, place)
                                    ? 0
                                    : Math.max(escort == Units.NOBODY ? 0 : FOLLOWING_STEPS, distances.from(place)));
            if (worth > bestWorth) {
                bestWorth = worth;
                best = stop == 0 ? null : Order.brainMove(units.id[slot], place);
            }
        }
    }

    /** The nearest armed friend of a hunter that has no attack of its own, or {@link Units#NOBODY}. */
    private int escortOf(int slot) {
        IntList friends = surroundings.friends();
        boolean follows = units.origin(slot).figures().brain() == BrainType.HUNT && !isArmed(slot);
        for (int i = 0; follows && i < friends.size(); i++) {
            if (isArmed(friends.get(i))) {
                return friends.get(i);
            }
        }
        return Units.NOBODY;
    }

    private boolean isArmed(int slot) {
        return combat.arsenal(slot).main() != Arsenal.NONE;
    }
}
