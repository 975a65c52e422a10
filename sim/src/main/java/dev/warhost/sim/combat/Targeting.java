package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.World;

/** Whom an ability may strike, and whether it gets there. */
public final class Targeting {
    /** A walk does not end on its very point, and an ability with no range must still reach the place walked to. */
    private static final int LEAST_RANGE = Fixed.CELL / 32;

    private final Units units;
    private final Statuses statuses;
    private final Knowledge knowledge;

    Targeting(World world, Statuses statuses) {
        units = world.units();
        knowledge = world.fog().knowledge();
        this.statuses = statuses;
    }

    public boolean admits(Targets targets, int user, int other) {
        return admits(targets, user, units.side[user], other);
    }

    /** An ability with an area may also be centred on its user, whoever it is for. */
    public boolean mayAimAt(Ability ability, int user, int other) {
        return admits(ability.targets(), user, other)
                || (other == user && ability.shape().form() == Shape.Form.CIRCLE);
    }

    public static boolean isWithin(Ability ability, int dx, int dy) {
        return Fixed.squared(dx, dy) <= Fixed.squared(Math.max(LEAST_RANGE, ability.range()));
    }

    /** A line or a cone needs a direction. */
    public static boolean isTooClose(Ability ability, int dx, int dy) {
        return Fixed.squared(dx, dy)
                < Fixed.squared(Math.max(ability.minRange(), ability.shape().isAimedAway() ? 1 : 0));
    }

    /** Whether a use reaches its aim. A place only points a line or a cone, so it may be anywhere. */
    public Verdict reach(Use use) {
        return reach(
                use.ability,
                use.knower,
                Point.of(use.fromX, use.fromY),
                Point.of(use.aimX, use.aimY),
                use.target != Units.NOBODY);
    }

    Verdict reach(Ability ability, int knower, long from, long aim, boolean atUnit) {
        int dx = Point.x(aim) - Point.x(from);
        int dy = Point.y(aim) - Point.y(from);
        if (isTooClose(ability, dx, dy)) {
            return Verdict.OUT_OF_RANGE;
        }
        if (!atUnit && ability.shape().isAimedAway()) {
            return Verdict.ACCEPTED;
        }
        if (!isWithin(ability, dx, dy)) {
            return Verdict.OUT_OF_RANGE;
        }
        return ability.needsSightLine()
                        && !knowledge.sightLine(knower, Point.x(from), Point.y(from), Point.x(aim), Point.y(aim))
                ? Verdict.NO_SIGHT_LINE
                : Verdict.ACCEPTED;
    }

    boolean admits(Targets targets, int user, int side, int other) {
        boolean related =
                other == user ? targets.self() : units.side[other] == side ? targets.friends() : targets.enemies();
        return (related || side == Use.NO_SIDE) && fits(targets, other);
    }

    /** The tests that do not depend on who asks. */
    public boolean fits(Targets targets, int slot) {
        return (targets.withStatus() == Status.NONE || statuses.has(slot, targets.withStatus()))
                && (targets.withoutStatus() == Status.NONE || !statuses.has(slot, targets.withoutStatus()))
                && (targets.kinds().isEmpty() || targets.kinds().contains(units.kind[slot]));
    }
}
