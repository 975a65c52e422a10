package dev.warhost.sim.turns;

import dev.warhost.sim.ai.Appraisal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Forecast;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a unit's best use of an ability. It weighs each one, on each unit nearby, from the cells that it can reach, by
 * the same forecast that a player previews. The safest cells come first, and in a crowd there is no time for the rest.
 */
final class Openings {
    // In visits to a cell.
    private static final int WORK_PER_THOUGHT = 60_000;
    private static final int WORK_OF_A_FORECAST = 20;
    private static final int WORK_OF_A_MARK = 10;

    private final World world;
    private final Units units;
    private final Combat combat;
    private final Routes routes;
    private final Errands errands;
    private final Surroundings surroundings;
    private final Appraisal appraisal;
    private final Use use;

    private int work;
    private long bestWorth;
    private @Nullable Order best;

    Openings(Mechanics mechanics, Routes routes, Errands errands, Surroundings surroundings) {
        world = mechanics.world();
        units = world.units();
        combat = mechanics.combat();
        this.routes = routes;
        this.errands = errands;
        this.surroundings = surroundings;
        appraisal = new Appraisal(world, combat.statuses());
        use = new Use(world);
    }

    /** The ability, or the move that leads to it, or null. There is a safety for each of the surveyed stops. */
    @Nullable
    Order best(int slot, long[] safeties) {
        work = 0;
        best = null;
        bestWorth = 0;
        int[] usable = IntStream.range(0, combat.arsenal(slot).size())
                .filter(position -> combat.readiness(slot, position) == Verdict.ACCEPTED)
                .toArray();
        int[] aims = IntStream.concat(
                        Arrays.stream(surroundings.enemies().toArray()),
                        Arrays.stream(surroundings.friends().toArray()))
                .toArray();
        int[] safestFirst = IntStream.range(0, safeties.length)
                .boxed()
                .sorted(Comparator.comparingLong(stop -> -safeties[stop]))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int position : usable) {
            for (int aim : aims) {
                weigh(slot, position, aim, safestFirst, safeties, WORK_PER_THOUGHT / (usable.length * aims.length));
            }
        }
        return best;
    }

    /** That of the last search. */
    int work() {
        return work;
    }

    private void weigh(int slot, int position, int aim, int[] stops, long[] safeties, int allowance) {
        Ability ability = combat.arsenal(slot).at(position);
        boolean atUnit = combat.targeting().mayAimAt(ability, slot, aim);
        if (!atUnit && !ability.isForPlaces()) {
            return;
        }
        int spareMoves = combat.reserves().moves(slot) - ability.cost().moves() * Reserves.MOVE;
        long onPlace = worthOnPlace(slot, ability, aim);
        int spent = 0;
        for (int stop : stops) {
            long from = routes.stops().get(stop);
            // Its own cell is always weighed, or it could walk from one half-seen chance to the next.
            if (spent > allowance && stop > 0) {
                continue;
            }
            use.of(ability, Cause.ABILITY)
                    .by(slot)
                    .from(Point.x(from), Point.y(from))
                    .asKnown()
                    .atEither(atUnit ? aim : Units.NOBODY, aim == slot ? from : units.position(aim));
            if (combat.targeting().reach(use) != Verdict.ACCEPTED
                    || routes.cost(from) > spareMoves
                    || (stop > 0 && !errands.allows(slot, from))) {
                continue;
            }
            Forecast forecast = combat.forecaster().forecast(use);
            spent += WORK_OF_A_FORECAST + WORK_OF_A_MARK * forecast.marks() + cellsSearched(ability);
            long gain = appraisal.of(forecast, units.side[slot]) + onPlace;
            // Nothing is worth a walk into harm that costs more than it gains.
            long worth = gain + safeties[stop] - safeties[0];
            if (gain > 0 && worth > bestWorth) {
                bestWorth = worth;
                best = stop > 0
                        ? Order.brainMove(units.id[slot], from)
                        : new Order(
                                Order.BRAIN,
                                0,
                                List.of(units.id[slot]),
                                Action.ABILITY,
                                units.position(aim),
                                atUnit ? units.id[aim] : 0,
                                combat.arsenal(slot).indexAt(position),
                                false);
            }
        }
        work += spent + stops.length;
    }

    private static int cellsSearched(Ability ability) {
        int radius = Fixed.cell(
                ability.shape().isAimedAway()
                        ? ability.range()
                        : ability.shape().size());
        return radius * radius;
    }

    /** A forecast covers units only. */
    private long worthOnPlace(int slot, Ability ability, int aim) {
        long worth = 0;
        for (Effect effect : ability.effects()) {
            if (effect instanceof Effect.Summon summon
                    && surroundings.nearestEnemy() != Units.NOBODY
                    && units.roomFor(units.team[slot]) > 0) {
                worth += appraisal.ofSummoning(summon, units.side[slot]);
            } else if (effect instanceof Effect.Cover cover && isHarmful(cover.cellKind())) {
                worth += hazardTo(surroundings.enemies(), ability, aim)
                        - Appraisal.FRIENDLY_FIRE * hazardTo(surroundings.friends(), ability, aim);
            }
        }
        return worth;
    }

    private boolean isHarmful(int cellKind) {
        return world.scenario()
                .setting()
                .cellKinds()
                .get(cellKind)
                .isHarmful(world.scenario().statuses());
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
}
