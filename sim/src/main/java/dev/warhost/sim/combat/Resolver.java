package dev.warhost.sim.combat;

import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;

/** Carries out a use: takes its forecast on the true state, rolls the dice that it leaves open, and applies it. */
public final class Resolver {
    private final Units units;
    private final Events events;
    private final Muster muster;
    private final Forecaster forecaster;
    private final Wounds wounds;
    private final Statuses statuses;
    private final Reserves reserves;
    private final Ledger ledger;
    private final Footing footing;
    private final Luck luck;
    private final PlaceEffects placeEffects;
    private final long[] pushPath = new long[2];

    Resolver(World world, Muster muster, Combat combat, Luck luck, PlaceEffects placeEffects) {
        units = world.units();
        events = world.events();
        this.muster = muster;
        forecaster = combat.forecaster();
        wounds = combat.wounds();
        statuses = combat.statuses();
        reserves = combat.reserves();
        ledger = combat.ledger();
        footing = combat.footing();
        this.luck = luck;
        this.placeEffects = placeEffects;
    }

    /** What this sets off waits until the {@link Aftermath} settles. */
    public void resolve(Use use) {
        strikeUnits(use);
        placeEffects.apply(use);
    }

    /** Only the effects on units. */
    public void strikeUnits(Use use) {
        Forecast forecast = forecaster.forecast(use);
        for (int mark = 0; mark < forecast.marks(); mark++) {
            int slot = forecast.unit(mark);
            int chance = forecast.chance(mark);
            if (chance < Ability.CERTAIN && luck.between(1, Ability.CERTAIN, Dice.Purpose.HIT, slot) > chance) {
                events.add(Events.Type.MISS, slot, use.user);
                continue;
            }
            for (int step = forecast.firstStep(mark); step < forecast.endStep(mark); step++) {
                if (units.health[slot] > 0 || forecast.step(step).isWrite()) {
                    apply(use, slot, forecast.step(step), forecast.first(step), forecast.second(step));
                }
            }
        }
    }

    private void apply(Use use, int slot, Forecast.Step step, int first, int second) {
        switch (step) {
            case DAMAGE ->
                wounds.hurt(slot, use.user, luck.between(first, second, Dice.Purpose.DAMAGE, slot), use.cause);
            case HEAL -> wounds.heal(slot, use.user, luck.between(first, second, Dice.Purpose.DAMAGE, slot));
            case ENERGIZE -> reserves.energize(slot, first);
            case AFFLICT -> statuses.afflict(slot, first, second, use.user);
            case CURE -> statuses.cure(slot, first);
            case PUSH -> push(slot, use.user, first, second);
            case SET, ADD -> ledger.apply(new Ledger.Write(first, second, step == Forecast.Step.ADD));
            case CONVERT -> {
                muster.transfer(slot, first);
                events.addConverted(slot, first);
            }
        }
    }

    private void push(int slot, int pusher, int x, int y) {
        // The same blow may have wrecked a carrier, and put a passenger there.
        if (!footing.isFree(Knowledge.ALL_SEEING, Fixed.cell(x), Fixed.cell(y))) {
            return;
        }
        pushPath[0] = units.position(slot);
        pushPath[1] = Point.of(x, y);
        units.move(slot, x, y);
        events.addPath(Events.Type.PUSHED, slot, pusher, pushPath, pushPath.length);
        muster.disturb(slot);
        wounds.aftermath().displaced(slot);
    }
}
