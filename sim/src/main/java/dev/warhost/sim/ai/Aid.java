package dev.warhost.sim.ai;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/** Has units use the automatic abilities that are for their own side, such as a heal, on whoever gains most. */
final class Aid {
    /** Bounds the forecasts of one thought in a crowd. */
    private static final int MAX_CANDIDATES = 24;

    private final Units units;
    private final Combat combat;
    private final Appraisal appraisal;
    private final Use use;
    private final IntList helpers = new IntList();
    private int best;
    private long bestWorth;
    private int candidates;

    Aid(World world, Combat combat) {
        units = world.units();
        this.combat = combat;
        appraisal = new Appraisal(world, combat.statuses());
        use = new Use(world);
    }

    void offer(int slot) {
        if (combat.arsenal(slot).hasAid()) {
            helpers.add(slot);
        }
    }

    /** Comes after the tick's thoughts, which must not see each other's effects. */
    void give() {
        for (int i = 0; i < helpers.size(); i++) {
            int slot = helpers.get(i);
            if (units.health[slot] > 0) {
                help(slot);
            }
        }
        helpers.clear();
    }

    private void help(int slot) {
        Arsenal arsenal = combat.arsenal(slot);
        for (int position = 0; position < arsenal.size(); position++) {
            if (arsenal.isAid(position) && combat.readiness(slot, position) == Verdict.ACCEPTED) {
                int friend = neediest(slot, arsenal.at(position));
                if (friend != Units.NOBODY) {
                    combat.use(slot, position, friend, Point.NONE);
                    return;
                }
            }
        }
    }

    private int neediest(int slot, Ability ability) {
        best = Units.NOBODY;
        bestWorth = 0;
        candidates = 0;
        SpatialHash hash = units.hash;
        int range = ability.range();
        for (int row = hash.row(units.y[slot] - range); row <= hash.row(units.y[slot] + range); row++) {
            for (int column = hash.column(units.x[slot] - range);
                    column <= hash.column(units.x[slot] + range);
                    column++) {
                for (int other = hash.first(hash.bucket(column, row));
                        other >= 0 && candidates < MAX_CANDIDATES;
                        other = hash.next(other)) {
                    consider(slot, ability, other);
                }
            }
        }
        return best;
    }

    private void consider(int slot, Ability ability, int other) {
        if (units.side[other] != units.side[slot]
                || units.health[other] == 0
                || !combat.targeting().mayAimAt(ability, slot, other)
                || combat.reach(slot, ability, other, Point.NONE) != Verdict.ACCEPTED) {
            return;
        }
        long worth = appraisal.of(
                combat.forecaster()
                        .forecast(use.of(ability, Cause.ABILITY)
                                .by(slot)
                                .asKnown()
                                .at(other)),
                units.side[slot]);
        candidates += worth > 0 ? 1 : 0;
        if (worth > bestWorth || (worth == bestWorth && worth > 0 && units.id[other] < units.id[best])) {
            best = other;
            bestWorth = worth;
        }
    }
}
