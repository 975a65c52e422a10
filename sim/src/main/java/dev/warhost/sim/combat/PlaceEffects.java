package dev.warhost.sim.combat;

import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Footing;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.List;

/** Applies what a use does to the battlefield, whoever stands there and whether or not they were hit. */
final class PlaceEffects {
    private final Units units;
    private final Field field;
    private final Events events;
    private final Counters counters;
    private final Muster muster;
    private final Area area;
    private final Footing footing;
    private final Forecaster forecaster;
    private final Wounds wounds;
    private final Luck luck;

    PlaceEffects(World world, Muster muster, Combat combat, Area area, Luck luck) {
        units = world.units();
        field = world.field();
        events = world.events();
        counters = world.counters();
        this.muster = muster;
        this.area = area;
        footing = combat.footing();
        forecaster = combat.forecaster();
        wounds = combat.wounds();
        this.luck = luck;
    }

    void apply(Use use) {
        List<Effect> effects = use.ability.effects();
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            if (effect instanceof Effect.Damage damage) {
                damageProps(use, damage.amount());
            } else if (effect instanceof Effect.Summon summon) {
                summon(use, summon);
            } else if (effect instanceof Effect.Weather weather) {
                field.setWeather(weather.weather());
            } else if (effect instanceof Effect.Door door) {
                swingDoors(use, door);
            } else if (effect instanceof Effect.OnPlace) {
                int cells = area.findCells(use);
                for (int cell = 0; cell < cells; cell++) {
                    applyToCell(effect, area.cellX(cell), area.cellY(cell));
                }
            }
        }
    }

    private void applyToCell(Effect effect, int cellX, int cellY) {
        if (effect instanceof Effect.Cover cover) {
            field.cover(cellX, cellY, cover.cellKind());
        } else if (effect instanceof Effect.Clear clear) {
            field.clear(cellX, cellY, clear.cellKind());
        } else if (effect instanceof Effect.Kindle kindle) {
            field.kindleProps(cellX, cellY, kindle.lit());
        }
    }

    private void swingDoors(Use use, Effect.Door effect) {
        int cells = area.findCells(use);
        for (int cell = 0; cell < cells; cell++) {
            field.doors().choose(area.cellX(cell), area.cellY(cell));
        }
        field.doors().swingChosen(effect.swing(), footing.occupied());
    }

    /** A blow at one unit spares the prop beside it. */
    private void damageProps(Use use, Amount amount) {
        boolean atOneUnit = use.target != Units.NOBODY && use.ability.shape().form() == Shape.Form.SINGLE;
        if (atOneUnit || !field.hasFragileProps()) {
            return;
        }
        int damage = luck.between(
                forecaster.scaled(use, amount, amount.min()),
                forecaster.scaled(use, amount, amount.max()),
                Dice.Purpose.DAMAGE,
                use.user);
        int cells = area.findCells(use);
        for (int cell = 0; cell < cells; cell++) {
            field.damageProps(area.cellX(cell), area.cellY(cell), damage);
        }
    }

    private void summon(Use use, Effect.Summon summon) {
        int team = summon.team() == Effect.OWN_TEAM ? use.team : summon.team();
        for (int left = summon.count(); left > 0; left--) {
            boolean hasRoom = team != Trigger.ANY_TEAM && units.roomFor(team) > 0;
            long place = hasRoom ? footing.nearestFree(Point.of(use.aimX, use.aimY)) : Point.NONE;
            if (place == Point.NONE) {
                counters.droppedSummons += left;
                return;
            }
            int slot = muster.summon(summon.kind(), team, place);
            events.add(Events.Type.SUMMONED, slot, use.user);
            wounds.aftermath().displaced(slot);
        }
    }
}
