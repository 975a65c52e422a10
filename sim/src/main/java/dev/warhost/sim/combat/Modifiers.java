package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.List;

/** Works out a unit's figures from its own and its statuses, whenever those change. */
final class Modifiers {
    private final Units units;
    private final List<Status> rules;
    private final List<Kind> kinds;
    private final Muster muster;
    private final Statuses statuses;

    Modifiers(World world, Muster muster, Statuses statuses) {
        units = world.units();
        rules = world.scenario().statuses();
        kinds = world.scenario().kinds();
        this.muster = muster;
        this.statuses = statuses;
    }

    void apply(int slot) {
        boolean rooted = false;
        boolean dazed = false;
        int light = kinds.get(units.kind[slot]).traits().light();
        for (int index = 0; index < statuses.count(slot); index++) {
            Status rule = rules.get(statuses.status(slot, index));
            rooted |= rule.stopsMoving();
            dazed |= rule.stopsActing();
            light = rule.light() == LightKind.NONE ? light : rule.light();
        }
        int speed = figure(slot, Status.Stat.SPEED);
        boolean paceChanges = speed != units.speed[slot] || rooted != units.rooted.has(slot);
        int sight = figure(slot, Status.Stat.SIGHT);
        boolean seesFarther = sight > units.sight[slot];
        units.speed[slot] = speed;
        units.setSight(slot, sight);
        units.armour[slot] = figure(slot, Status.Stat.ARMOUR);
        units.power[slot] = figure(slot, Status.Stat.POWER);
        units.evasion[slot] = figure(slot, Status.Stat.EVASION);
        units.light[slot] = light;
        units.rooted.set(slot, rooted);
        units.dazed.set(slot, dazed);
        units.alter(slot);
        if (paceChanges || seesFarther) {
            muster.disturb(slot);
        }
    }

    int figure(int slot, Status.Stat stat) {
        Figures figures = units.origin(slot).figures();
        if (figures.isImmobile() && (stat == Status.Stat.SPEED || stat == Status.Stat.MOVES)) {
            return base(figures, stat);
        }
        long added = base(figures, stat);
        long percent = 100;
        for (int index = 0; index < statuses.count(slot); index++) {
            List<Status.Modifier> modifiers =
                    rules.get(statuses.status(slot, index)).modifiers();
            long stacks = statuses.stacks(slot, index);
            for (int i = 0; i < modifiers.size(); i++) {
                Status.Modifier modifier = modifiers.get(i);
                boolean slowsMoves = stat == Status.Stat.MOVES && modifier.stat() == Status.Stat.SPEED;
                added += modifier.stat() == stat ? stacks * modifier.add() : 0;
                percent += modifier.stat() == stat || slowsMoves ? stacks * modifier.percent() : 0;
            }
        }
        return (int) Math.min(most(stat), Math.max(0, Math.min(added, Integer.MAX_VALUE)) * Math.max(0, percent) / 100);
    }

    private static int base(Figures figures, Status.Stat stat) {
        return switch (stat) {
            case SPEED -> figures.speed();
            case SIGHT -> figures.sight();
            case ARMOUR -> figures.armour();
            case POWER -> figures.prowess().power();
            case EVASION -> figures.prowess().evasion();
            case ACTIONS -> figures.prowess().actions();
            case MOVES -> figures.prowess().moves();
            case INITIATIVE -> figures.prowess().initiative();
        };
    }

    private static int most(Status.Stat stat) {
        return switch (stat) {
            case SPEED -> Figures.MAX_SPEED;
            case SIGHT -> Figures.MAX_SIGHT;
            case ARMOUR -> Figures.MAX_HEALTH;
            case POWER -> Prowess.MAX_POWER;
            case EVASION -> Ability.CERTAIN;
            case ACTIONS -> Prowess.MAX_ACTIONS;
            case MOVES -> Prowess.MAX_MOVES;
            case INITIATIVE -> Prowess.MAX_INITIATIVE;
        };
    }
}
