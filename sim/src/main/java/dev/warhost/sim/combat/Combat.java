package dev.warhost.sim.combat;

import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.List;

/** The one pipeline for abilities, in both pacings: validate, pay, resolve, emit. It also holds the parts of it. */
public final class Combat {
    private final Units units;
    private final Events events;
    private final Counters counters;
    private final List<Kind> kinds;
    private final List<Status> statusRules;
    private final Arsenal[] arsenals;
    private final Ability[] pulses;
    private final Reserves reserves;
    private final Statuses statuses;
    private final Squads squads;
    private final Wounds wounds;
    private final Luck luck;
    private final Ledger ledger;
    private final Footing footing;
    private final Shelter shelter;
    private final Targeting targeting;
    private final Forecaster forecaster;
    private final Resolver resolver;
    private final Use use;

    public Combat(World world, Muster muster) {
        Scenario scenario = world.scenario();
        units = world.units();
        events = world.events();
        counters = world.counters();
        kinds = scenario.kinds();
        statusRules = scenario.statuses();
        arsenals = kinds.stream()
                .map(kind -> new Arsenal(kind, scenario.abilities()))
                .toArray(Arsenal[]::new);
        pulses = scenario.statuses().stream()
                .map(status -> Use.certain(status.name(), status.effects()))
                .toArray(Ability[]::new);
        use = new Use(world);
        reserves = new Reserves(world, arsenals);
        statuses = new Statuses(world, muster, this::pulse);
        squads = new Squads(world);
        wounds = new Wounds(world, squads);
        luck = new Luck(world);
        ledger = new Ledger(scenario);
        footing = new Footing(world);
        shelter = new Shelter(world);
        targeting = new Targeting(world, statuses);
        Area area = new Area(world, targeting, footing);
        forecaster = new Forecaster(world, statuses, reserves, squads, area, shelter, footing, new Hooks(world, this));
        resolver = new Resolver(world, muster, this, luck, new PlaceEffects(world, muster, this, area, luck));
    }

    public Arsenal arsenal(int slot) {
        return arsenals[units.kind[slot]];
    }

    public Reserves reserves() {
        return reserves;
    }

    public Statuses statuses() {
        return statuses;
    }

    public Squads squads() {
        return squads;
    }

    public Wounds wounds() {
        return wounds;
    }

    public Ledger ledger() {
        return ledger;
    }

    public Footing footing() {
        return footing;
    }

    public Shelter shelter() {
        return shelter;
    }

    public Targeting targeting() {
        return targeting;
    }

    public Forecaster forecaster() {
        return forecaster;
    }

    public Resolver resolver() {
        return resolver;
    }

    public void add(int slot) {
        reserves.add(slot);
        statuses.add(slot);
        wounds.add(slot);
        luck.add(slot);
        ledger.add(slot);
    }

    /** Gives a new unit the statuses of its kind. */
    public void endow(int slot) {
        for (int status : kinds.get(units.kind[slot]).traits().statuses()) {
            statuses.afflict(slot, status, 0, Units.NOBODY);
        }
    }

    /** Whether a unit can use an ability now, wherever it aims. */
    public Verdict readiness(int slot, int position) {
        if (!reserves.isReady(slot, position)) {
            return Verdict.NOT_READY;
        }
        if (units.dazed.has(slot)) {
            return Verdict.DISABLED;
        }
        if (arsenal(slot).onlySummons(position) && units.roomFor(units.team[slot]) == 0) {
            return Verdict.NO_ROOM;
        }
        return reserves.canAfford(slot, arsenal(slot).at(position).cost()) ? Verdict.ACCEPTED : Verdict.CANNOT_AFFORD;
    }

    /** Whether an ability reaches a unit, or with {@link Units#NOBODY} a place, as far as the user's side knows. */
    public Verdict reach(int slot, Ability ability, int target, long place) {
        boolean atUnit = target != Units.NOBODY;
        return targeting.reach(
                ability, units.side[slot], units.position(slot), atUnit ? units.position(target) : place, atUnit);
    }

    public Verdict obstacle(int slot, int position, int target, long place) {
        Verdict readiness = readiness(slot, position);
        return readiness == Verdict.ACCEPTED ? reach(slot, arsenal(slot).at(position), target, place) : readiness;
    }

    /** The position of the first automatic ability that a unit can use on an enemy now, or {@link Arsenal#NONE}. */
    public int attackOn(int slot, int enemy) {
        Arsenal arsenal = arsenal(slot);
        for (int position = 0; position < arsenal.size(); position++) {
            if (reserves.isReady(slot, position)
                    && arsenal.isAttack(position)
                    && obstacle(slot, position, enemy, Point.NONE) == Verdict.ACCEPTED
                    && targeting.admits(arsenal.at(position).targets(), slot, enemy)) {
                return position;
            }
        }
        return Arsenal.NONE;
    }

    /** The position of an armed unit's first automatic ability that suits an enemy and that it is not too close for, or {@link Arsenal#NONE}. */
    public int attackFor(int slot, int enemy) {
        Arsenal arsenal = arsenal(slot);
        if (arsenal.isMainForAll()) {
            return arsenal.main();
        }
        for (int position = 0; position < arsenal.size(); position++) {
            Ability ability = arsenal.at(position);
            if (arsenal.isAttack(position)
                    && targeting.admits(ability.targets(), slot, enemy)
                    && !Targeting.isTooClose(ability, units.x[enemy] - units.x[slot], units.y[enemy] - units.y[slot])) {
                return position;
            }
        }
        return Arsenal.NONE;
    }

    /** Uses an ability that meets no {@link #obstacle}, and runs all that it sets off. */
    public void use(int slot, int position, int target, long place) {
        Arsenal arsenal = arsenal(slot);
        Ability ability = arsenal.at(position);
        counters.abilityUses++;
        events.addAbility(
                slot, target, arsenal.indexAt(position), target == Units.NOBODY ? place : units.position(target));
        // The price is paid last, because an amount may take a share of the user's energy or health.
        resolver.resolve(use.of(ability, Cause.ABILITY).by(slot).atEither(target, place));
        reserves.pay(slot, position, ability);
        int blood = Math.min(ability.cost().health(), units.health[slot] - 1);
        if (blood > 0) {
            wounds.hurt(slot, Units.NOBODY, blood, Cause.COST);
        }
        wounds.aftermath().settle();
    }

    public void traverse(StateSink sink) {
        reserves.traverse(sink);
        statuses.traverse(sink);
        wounds.traverse(sink);
        luck.traverse(sink);
        ledger.traverse(sink);
    }

    private void pulse(int slot, int status, int stacks, int source) {
        use.of(pulses[status], Cause.STATUS);
        use.pulseExtension = statusRules.get(status).extension();
        if (source != Units.NOBODY) {
            use.by(source);
        }
        resolver.strikeUnits(use.upon(slot, stacks));
    }
}
