package dev.warhost.sim.ai;

import dev.warhost.sim.combat.Forecast;
import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/** Says what a forecast is worth to its user's side, in hundredths of a point of health. */
public final class Appraisal {
    public static final int POINT = 100;

    /** Shares of the target's full health, in percent. */
    private static final int KILL_SHARE = 50;

    private static final int STATUS_SHARE = 15;
    private static final int CONVERSION_SHARE = 150;

    /** Harm to a friend counts double, so that nobody trades one for one. */
    public static final int FRIENDLY_FIRE = 2;

    private final Units units;
    private final Statuses statuses;
    private final World world;

    public Appraisal(World world, Statuses statuses) {
        units = world.units();
        this.world = world;
        this.statuses = statuses;
    }

    public long of(Forecast forecast, int side) {
        long worth = 0;
        for (int mark = 0; mark < forecast.marks(); mark++) {
            long harm = harm(forecast, mark) * forecast.chance(mark) / Ability.CERTAIN;
            if (units.side[forecast.unit(mark)] != side) {
                worth += harm;
            } else {
                worth -= harm > 0 ? FRIENDLY_FIRE * harm : harm;
            }
        }
        return worth;
    }

    public long ofSummoning(Effect.Summon summon, int side) {
        long health =
                (long) world.scenario().kinds().get(summon.kind()).figures().maxHealth() * summon.count();
        return summon.team() == Effect.OWN_TEAM || world.sideOf(summon.team()) == side
                ? health * POINT * KILL_SHARE / 100
                : 0;
    }

    /** What it is worth to a unit's enemies to put fire, or the like, under it. */
    public long ofHazardUnder(int slot) {
        return share(slot, STATUS_SHARE);
    }

    /** To the unit struck, if the blow lands. A benefit is negative. */
    private long harm(Forecast forecast, int mark) {
        int slot = forecast.unit(mark);
        long harm = POINT
                * ((long) forecast.minDamage(mark)
                        + forecast.maxDamage(mark)
                        - forecast.minHeal(mark)
                        - forecast.maxHeal(mark))
                / 2;
        // Of two equal blows, the one that leaves less finishes a unit sooner.
        harm += harm > 0 ? harm / 4 * (units.maxHealth[slot] - units.health[slot]) / units.maxHealth[slot] : 0;
        if (forecast.minDamage(mark) >= units.health[slot]) {
            return harm + share(slot, KILL_SHARE);
        }
        harm += forecast.maxDamage(mark) >= units.health[slot] ? share(slot, KILL_SHARE / 2) : 0;
        for (int step = forecast.firstStep(mark); step < forecast.endStep(mark); step++) {
            int first = forecast.first(step);
            harm += switch (forecast.step(step)) {
                case AFFLICT -> statuses.has(slot, first) ? 0 : burden(slot, first);
                case CURE -> statuses.has(slot, first) ? -burden(slot, first) : 0;
                case CONVERT -> share(slot, CONVERSION_SHARE);
                case ENERGIZE -> (long) -Integer.signum(first) * POINT;
                case DAMAGE, HEAL, PUSH, SET, ADD -> 0;
            };
        }
        return harm;
    }

    private long burden(int slot, int status) {
        return world.scenario().statuses().get(status).harmful()
                ? share(slot, STATUS_SHARE)
                : -share(slot, STATUS_SHARE);
    }

    private long share(int slot, int percent) {
        return (long) units.maxHealth[slot] * POINT * percent / 100;
    }
}
