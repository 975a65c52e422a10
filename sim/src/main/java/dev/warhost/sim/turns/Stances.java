package dev.warhost.sim.turns;

import dev.warhost.sim.ai.Appraisal;
import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Units;

/** Says what standing on a cell is worth to a unit, in the measure of an {@link Appraisal}. */
final class Stances {
    // Shares of the unit's full health, in percent. No shelter outweighs a step towards the goal.
    private static final int STEP_SHARE = 6;
    private static final int SHELTER_SHARE = 5;
    private static final int CROWDING_SHARE = 3;
    private static final int CROSSING_HARM_SHARE = 10;
    private static final int STANDING_IN_HARM_SHARE = 40;
    private static final int DEATH_SHARE = 300;

    /** An enemy within this crowds a unit that could strike from farther off. */
    private static final int ARMS_LENGTH = 2 * Fixed.CELL;

    /** How near the enemy an unarmed unit follows its side. */
    private static final int STAND_OFF = 4 * Fixed.CELL;

    private final Units units;
    private final Combat combat;
    private final Steps steps;
    private final Routes routes;
    private final Surroundings surroundings;
    private final Use use;

    Stances(Mechanics mechanics, Steps steps, Routes routes, Surroundings surroundings) {
        units = mechanics.world().units();
        combat = mechanics.combat();
        this.steps = steps;
        this.routes = routes;
        this.surroundings = surroundings;
        use = new Use(mechanics.world());
    }

    /** For one of the stops that were surveyed last. Of two equal ones, the cheaper to get to is worth a little more. */
    long safety(int slot, long stop) {
        int side = units.side[slot];
        long worth = -routes.cost(stop) / Reserves.MOVE;
        boolean stands = steps.isHarmful(side, Fixed.cell(Point.x(stop)), Fixed.cell(Point.y(stop)));
        boolean crosses = routes.crossesHarm(stop);
        worth -= share(slot, (stands ? STANDING_IN_HARM_SHARE : 0) + (crosses ? CROSSING_HARM_SHARE : 0));
        worth -= (stands || crosses) && mayDieGoingTo(slot, stop) ? share(slot, DEATH_SHARE) : 0;
        int enemy = surroundings.nearestEnemy();
        if (enemy != Units.NOBODY) {
            int shelterPercent = Math.max(
                    combat.shelter().defencePercent(stop),
                    combat.shelter().cover(side, stop, units.position(enemy)) * 100 / Ability.CERTAIN);
            worth += share(slot, SHELTER_SHARE) * shelterPercent / 100;
        }
        return worth
                - (keepsItsDistance(slot) ? share(slot, CROWDING_SHARE) * enemiesWithin(stop, ARMS_LENGTH - 1) : 0);
    }

    /** What to add to a stop's safety when the only way leads through harm that will not pass. A little dread is left. */
    long resignation(int slot, long stop) {
        boolean forGood =
                steps.isHarmfulForGood(units.side[slot], Fixed.cell(Point.x(stop)), Fixed.cell(Point.y(stop)));
        return forGood
                ? share(
                        slot,
                        STANDING_IN_HARM_SHARE - STEP_SHARE / 2 + (routes.crossesHarm(stop) ? CROSSING_HARM_SHARE : 0))
                : 0;
    }

    /** What it costs to be so many steps from the goal. */
    long remoteness(int slot, int stepsAway) {
        return share(slot, STEP_SHARE) * stepsAway;
    }

    /** Whether a unit there would be where it wants to be in a fight. */
    boolean isInTheFight(int slot, long stop) {
        Arsenal arsenal = combat.arsenal(slot);
        if (arsenal.main() == Arsenal.NONE) {
            return enemiesWithin(stop, STAND_OFF) > 0;
        }
        IntList enemies = surroundings.enemies();
        for (int i = 0; i < enemies.size(); i++) {
            int position = combat.attackFor(slot, enemies.get(i));
            use.of(arsenal.at(position == Arsenal.NONE ? arsenal.main() : position), Cause.ABILITY)
                    .by(slot)
                    .from(Point.x(stop), Point.y(stop))
                    .asKnown()
                    .at(enemies.get(i));
            if (combat.targeting().reach(use) == Verdict.ACCEPTED) {
                return true;
            }
        }
        return false;
    }

    /** The stop counts once more, for the round spent on it. */
    private boolean mayDieGoingTo(int slot, long stop) {
        int side = units.side[slot];
        long onTheWay = routes.path(stop).stream()
                .skip(1)
                .mapToLong(place -> steps.damage(side, place))
                .sum();
        return onTheWay + steps.damage(side, stop) >= units.health[slot];
    }

    private boolean keepsItsDistance(int slot) {
        Arsenal arsenal = combat.arsenal(slot);
        return arsenal.main() == Arsenal.NONE || arsenal.at(arsenal.main()).range() > ARMS_LENGTH;
    }

    private int enemiesWithin(long place, int distance) {
        IntList enemies = surroundings.enemies();
        int count = 0;
        for (int i = 0; i < enemies.size(); i++) {
            count += units.distanceTo(enemies.get(i), place) <= distance ? 1 : 0;
        }
        return count;
    }

    private long share(int slot, int percent) {
        return (long) units.maxHealth[slot] * Appraisal.POINT * percent / 100;
    }
}
