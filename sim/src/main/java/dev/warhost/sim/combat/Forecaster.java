package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.World;
import java.util.List;

/**
 * The one calculation of what a use does to units. It draws no dice and changes no state. Every effect is worked out
 * from the state before the use, so none of them changes what a later one in the same list does.
 */
public final class Forecaster {
    private final Units units;
    private final Statuses statuses;
    private final Reserves reserves;
    private final Squads squads;
    private final Area area;
    private final Shelter shelter;
    private final Pushes pushes;
    private final Hooks hooks;
    private final Forecast forecast;

    Forecaster(
            World world,
            Statuses statuses,
            Reserves reserves,
            Squads squads,
            Area area,
            Shelter shelter,
            Footing footing,
            Hooks hooks) {
        units = world.units();
        this.statuses = statuses;
        this.reserves = reserves;
        this.squads = squads;
        this.area = area;
        this.shelter = shelter;
        this.hooks = hooks;
        forecast = new Forecast(units);
        pushes = new Pushes(world, footing, forecast);
    }

    /** The result is good until the next call. */
    public Forecast forecast(Use use) {
        forecast.clear();
        List<Effect> effects = use.ability.effects();
        boolean pulses = use.pulseExtension != Extensions.NONE;
        int struck = pulses || use.ability.actsOnUnits() ? area.findUnits(use) : 0;
        for (int i = 0; i < struck; i++) {
            int slot = area.unit(i);
            forecast.addMark(slot, chance(use, slot));
            for (int j = 0; j < effects.size(); j++) {
                plan(use, slot, effects.get(j), use.stacks);
            }
            if (pulses) {
                // It is told the stacks, and decides for itself what they do.
                plan(use, slot, hooks.pulse(use, slot), 1);
            }
        }
        return forecast;
    }

    /** One end of an amount's range as a prop meets it: with its shares and stacks, from all who strike. */
    int scaled(Use use, Amount amount, int base) {
        return times(squads.strikers(use), scaled(use, amount, base, use.stacks));
    }

    private int scaled(Use use, Amount amount, int base, int stacks) {
        long total = base;
        for (int i = 0; i < amount.shares().size() && use.measure != Units.NOBODY; i++) {
            Amount.Share share = amount.shares().get(i);
            total += (long) figure(use.measure, share.figure()) * share.percent() / 100;
        }
        return (int) Math.max(0, Math.min(Figures.MAX_HEALTH, total * stacks));
    }

    private int chance(Use use, int slot) {
        int chance = use.ability.chance();
        if (use.isDeed() && use.user != Units.NOBODY && use.isAgainst(slot)) {
            int cover = shelter.cover(use.knower, units.position(slot), Point.of(use.originX(), use.originY()));
            chance = lessened(lessened(chance, cover), units.evasion[slot]);
        }
        return chance;
    }

    private void plan(Use use, int slot, Effect effect, int stacks) {
        if (effect instanceof Effect.Damage damage) {
            int low = dealt(
                    use,
                    slot,
                    damage,
                    scaled(use, damage.amount(), damage.amount().min(), stacks));
            int high = dealt(
                    use,
                    slot,
                    damage,
                    scaled(use, damage.amount(), damage.amount().max(), stacks));
            // An extension may have turned the range round.
            addAmount(Forecast.Step.DAMAGE, use, slot, Math.min(low, high), Math.max(low, high));
        } else if (effect instanceof Effect.Heal heal) {
            Amount amount = heal.amount();
            addAmount(
                    Forecast.Step.HEAL,
                    use,
                    slot,
                    scaled(use, amount, amount.min(), stacks),
                    scaled(use, amount, amount.max(), stacks));
        } else if (effect instanceof Effect.Energize energize) {
            forecast.addStep(Forecast.Step.ENERGIZE, energize.amount(), 0);
        } else if (effect instanceof Effect.Afflict afflict && !statuses.isImmune(slot, afflict.status())) {
            forecast.addStep(Forecast.Step.AFFLICT, afflict.status(), afflict.durationTicks());
        } else if (effect instanceof Effect.Cure cure) {
            forecast.addStep(Forecast.Step.CURE, cure.status(), 0);
        } else if (effect instanceof Effect.Push push) {
            pushes.plan(use, push.cells());
        } else if (effect instanceof Effect.Convert convert) {
            int team = convert.team() == Effect.OWN_TEAM ? use.team : convert.team();
            if (team != Trigger.ANY_TEAM && team != units.team[slot] && !units.inside.has(slot)) {
                forecast.addStep(Forecast.Step.CONVERT, team, 0);
            }
        } else if (effect instanceof Effect.Extension extension) {
            plan(use, slot, hooks.describe(use, slot, extension), stacks);
        }
    }

    private void plan(Use use, int slot, Proposal proposal, int stacks) {
        for (Effect effect : proposal.effects()) {
            plan(use, slot, effect, stacks);
        }
        for (Ledger.Write write : proposal.writes()) {
            forecast.addStep(write.adds() ? Forecast.Step.ADD : Forecast.Step.SET, write.entry(), write.value());
        }
    }

    /** The range is what one body does to one. */
    private void addAmount(Forecast.Step step, Use use, int slot, int low, int high) {
        int blows = squads.strikers(use) * squads.sufferers(use, slot);
        forecast.addStep(step, times(blows, low), times(blows, high));
    }

    private static int times(int blows, int amount) {
        return (int) Math.min(Figures.MAX_HEALTH, (long) blows * amount);
    }

    /** Defence and armour never bring a hit that does something to nothing. */
    private int dealt(Use use, int slot, Effect.Damage damage, int amount) {
        int raw = hooks.adjusted(use, slot, amount);
        if (damage.pierces()) {
            return raw;
        }
        int exposed = Fixed.scale(raw, 100 - shelter.defencePercent(units.position(slot)), 100);
        return Math.max(Math.min(1, raw), exposed - units.armour[slot]);
    }

    /** Of a squad it is the average member's, since an amount counts once for each. */
    private int figure(int slot, Amount.Figure figure) {
        int members = Math.max(1, units.members(slot));
        return switch (figure) {
            case POWER -> units.power[slot];
            case HEALTH -> units.health[slot] / members;
            case MAX_HEALTH -> units.healthOf(slot, 1);
            case MISSING_HEALTH -> (units.healthOf(slot, members) - units.health[slot]) / members;
            case ARMOUR -> units.armour[slot];
            case ENERGY -> reserves.energy(slot);
        };
    }

    private static int lessened(int chance, int share) {
        return chance * (Ability.CERTAIN - share) / Ability.CERTAIN;
    }
}
