package dev.warhost.server.content;

import dev.warhost.server.content.Text.Lifetime;
import dev.warhost.server.content.Text.Name;
import dev.warhost.server.content.Text.Percentage;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.space.Fixed;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The part of the {@link ScenarioFormat} that says what units are and do. */
final class RulesFormat {
    private static final double CELL = Fixed.CELL;
    private static final double MAX_SHARE = Amount.Share.MAX_PERCENT / 100.0;

    private RulesFormat() {}

    enum Whom {
        ENEMIES,
        FRIENDS,
        SELF,
        ANYONE
    }

    enum Aim {
        SELF,
        OTHER
    }

    record AbilityEntry(
            @Key(
                    doc = "In cells, centre to centre. Melee needs more than both units' radii.",
                    byDefault = "1.5",
                    min = 0,
                    max = Ability.MAX_RANGE / CELL)
            double range,

            @Key(doc = "Nothing nearer can be aimed at.", byDefault = "0", min = 0)
            double minRange,

            @Key(doc = "The time between two uses, from 0s to 24h. Turn play rounds it up to rounds.", byDefault = "1s")
            Duration cooldown,

            @Key(doc = "What one use takes: by default, one action.")
            CostEntry cost,

            @Key(
                    doc = "A circle lies round the aim. A line or a cone runs from the user for the whole range.",
                    byDefault = "single")
            Shape.Form shape,

            @Key(doc = "Of a circle, in cells.", min = AbilityReader.MIN_SHAPE_CELLS, max = Shape.MAX_RADIUS / CELL)
            double radius,

            @Key(
                    doc = "Of a line, in cells: 1 by default.",
                    min = AbilityReader.MIN_SHAPE_CELLS,
                    max = Shape.MAX_WIDTH / CELL)
            double width,

            @Key(doc = "Of a cone, in degrees: 90 by default.", min = 1, max = Shape.MAX_ANGLE)
            int angle,

            @Key(
                    doc = "Whom it affects: enemies, or friends and self if the first effect is heal or cure.",
                    min = 1,
                    or = Whom.class)
            List<Whom> targets,

            @Key(doc = "Narrows the targets down.") Filter only,

            @Key(doc = "Of hitting each unit, before an enemy's cover and evasion.", byDefault = "1", min = 0, max = 1)
            double chance,

            @Key(doc = "False lobs it over what blocks sight.", byDefault = "true")
            boolean lineOfSight,

            @Key(doc = "False keeps it for an ability order.", byDefault = "true")
            boolean automatic,

            @Key(doc = "Applied in order.", required = true, min = 1, max = Ability.MAX_EFFECTS)
            List<EffectEntry> effects) {}

    record CostEntry(
            @Key(doc = "Counts in turn play only.", byDefault = "1", min = 0, max = Prowess.MAX_ACTIONS)
            int actions,

            @Key(doc = "Movement points. Counts in turn play only.", byDefault = "0", min = 0, max = Prowess.MAX_MOVES)
            int moves,

            @Key(doc = "Of the user's energy.", byDefault = "0", min = 0, max = Prowess.MAX_ENERGY)
            int energy,

            @Key(doc = "Nobody can pay with their last health.", byDefault = "0", min = 0, max = Figures.MAX_HEALTH)
            int health) {}

    record Filter(
            @Key(doc = "Only units of these kinds.") List<Name> kinds,

            @Key(doc = "Only units that have this status.", byDefault = "none")
            Name withStatus,

            @Key(doc = "Only units that lack this status.", byDefault = "none")
            Name withoutStatus) {}

    record EffectEntry(
            @Key(
                    doc = "An amount, or {min, max} for an even roll. Armour is subtracted, but 1 gets through.",
                    min = 0,
                    max = Figures.MAX_HEALTH,
                    or = Roll.class)
            int damage,

            @Key(doc = "An amount, or {min, max} for an even roll.", min = 0, max = Figures.MAX_HEALTH, or = Roll.class)
            int heal,

            @Key(doc = "With damage or heal: adds multiples of the user's figures, or the bearer's.")
            Shares plus,

            @Key(doc = "With damage: neither armour nor the ground's defence lessens it.")
            boolean pierces,

            @Key(
                    doc = "Gives energy. A negative amount drains it.",
                    min = -Prowess.MAX_ENERGY,
                    max = Prowess.MAX_ENERGY)
            int energy,

            @Key(doc = "Applies this status.") Name status,

            @Key(doc = "With status: in place of the status's own duration.")
            Duration duration,

            @Key(doc = "Removes this status.") Name cure,

            @Key(
                    doc = "Cells away from the user, or from a circle's centre. A negative number pulls.",
                    min = -Effect.Push.MAX_CELLS,
                    max = Effect.Push.MAX_CELLS)
            int push,

            @Key(doc = "Moves the unit to this team, or with true to the user's.", or = boolean.class)
            Name convert,

            @Key(doc = "Places new units of this kind near the aim.")
            Name summon,

            @Key(doc = "With summon: how many, 1 by default.", min = 1, max = Effect.Summon.MAX_COUNT)
            int count,

            @Key(doc = "With summon: whose they are, by default the user's or the trigger's.")
            Name team,

            @Key(doc = "Puts this cell effect on each cell of the area.")
            Name cellEffect,

            @Key(doc = "Takes this cell effect off each cell of the area.")
            Name clear,

            @Key(doc = "Lights the props in the area, or with false puts them out.")
            boolean kindle,

            @Key(doc = "Opens or closes the doors in the area.")
            Swing door,

            @Key(doc = "Changes the weather until the forecast next does.")
            Name weather,

            @Key(doc = "The name of an effect that a plugin offers.")
            Name plugin,

            @Key(doc = "The parameters of the plugin's rule.")
            Object with) {}

    record Roll(
            @Key(doc = "The least.", required = true, min = 0, max = Figures.MAX_HEALTH)
            int min,

            @Key(doc = "The most.", required = true, min = 0, max = Figures.MAX_HEALTH)
            int max) {}

    record Shares(
            @Key(doc = "Times its power.", byDefault = "0", min = 0, max = MAX_SHARE)
            double power,

            @Key(doc = "Times its present health.", byDefault = "0", min = 0, max = MAX_SHARE)
            double health,

            @Key(doc = "Times its full health.", byDefault = "0", min = 0, max = MAX_SHARE)
            double maxHealth,

            @Key(doc = "Times the health that it has lost.", byDefault = "0", min = 0, max = MAX_SHARE)
            double missingHealth,

            @Key(doc = "Times its armour.", byDefault = "0", min = 0, max = MAX_SHARE)
            double armour,

            @Key(doc = "Times its present energy.", byDefault = "0", min = 0, max = MAX_SHARE)
            double energy) {}

    record StatusEntry(
            @Key(doc = "How long it lasts: at most 24h, or forever.", byDefault = "forever")
            Lifetime duration,

            @Key(doc = "By default, whether it does damage, lowers a figure or stops the unit.")
            boolean harmful,

            @Key(doc = "What applying it again does: by default refresh, or stack with a maxStacks above 1.")
            Status.Stacking stacking,

            @Key(
                    doc = "Damage, healing and modifiers count once for each stack.",
                    byDefault = "1",
                    min = 1,
                    max = Status.MAX_STACKS)
            int maxStacks,

            @Key(doc = "The time between two pulses of its effects.", byDefault = "1 round")
            Duration every,

            @Key(doc = "Act on its bearer at each pulse.", max = Ability.MAX_EFFECTS)
            List<EffectEntry> effects,

            @Key(doc = "Change its bearer's figures, by a number or by a percentage such as -50%.")
            Modifiers modifiers,

            @Key(doc = "Whether its bearer cannot move.", byDefault = "false")
            boolean stopsMoving,

            @Key(doc = "Whether its bearer cannot use abilities.", byDefault = "false")
            boolean stopsActing,

            @Key(doc = "The light that its bearer gives off.", byDefault = "none")
            Name light,

            @Key(doc = "The name of a status that a plugin offers, which adds to all the rest.")
            Name plugin,

            @Key(doc = "The parameters of the plugin's rule.")
            Object with) {}

    record Modifiers(
            @Key(doc = "A percentage changes moves too.", or = Percentage.class)
            double speed,

            @Key(doc = "In cells.", or = Percentage.class) double sight,

            @Key(doc = "Added to armour.", or = Percentage.class)
            int armour,

            @Key(doc = "Added to power.", or = Percentage.class)
            int power,

            @Key(doc = "Added to evasion.", or = Percentage.class)
            double evasion,

            @Key(doc = "Added to actions.", or = Percentage.class)
            int actions,

            @Key(doc = "Added to moves.", or = Percentage.class)
            int moves,

            @Key(doc = "Added to initiative.", or = Percentage.class)
            int initiative) {}

    record AuraEntry(
            @Key(doc = "What those within the radius have, for as long as they are.", required = true)
            Name status,

            @Key(doc = "In cells.", required = true, min = 0, max = Aura.MAX_RADIUS / CELL)
            double radius,

            @Key(doc = "Whom it reaches: by default, friends.", min = 1, or = Whom.class)
            List<Whom> targets,

            @Key(doc = "Narrows the targets down.") Filter only) {}

    record TriggerEntry(
            @Key(doc = "What happens to a watched unit, or a time.", required = true)
            Trigger.On when,

            @Key(doc = "Of a round or a timer: the time to its first firing.")
            Duration after,

            @Key(doc = "Of a round or a timer: the time between firings.")
            Duration every,

            @Key(doc = "Of enter: the zone.") Name zone,

            @Key(doc = "A scenario's trigger watches only this team's units, and acts for that team.")
            Name team,

            @Key(doc = "A scenario's trigger watches only the unit with this ref.")
            Name ref,

            @Key(doc = "Whether it fires only the first time.", byDefault = "false")
            boolean once,

            @Key(doc = "The least time between two firings.", byDefault = "0s")
            Duration cooldown,

            @Key(
                    doc = "self, other or [x, y]. By default other for hit and strike, and otherwise self.",
                    min = 2,
                    max = 2,
                    or = Aim.class)
            List<Double> aim,

            @Key(
                    doc = "Of a kind's trigger: how far away the other unit may be.",
                    min = 0,
                    max = Ability.MAX_RANGE / CELL)
            double range,

            @Key(
                    doc = "Strikes a circle round the aim.",
                    min = AbilityReader.MIN_SHAPE_CELLS,
                    max = Shape.MAX_RADIUS / CELL)
            double radius,

            @Key(doc = "With a radius: whom it affects, by default anyone.", min = 1, or = Whom.class)
            List<Whom> targets,

            @Key(doc = "Narrows the targets down.") Filter only,

            @Key(doc = "Of hitting each unit that it reaches.", byDefault = "1", min = 0, max = 1)
            double chance,

            @Key(doc = "What it does.", required = true, min = 1, max = Ability.MAX_EFFECTS)
            List<EffectEntry> effects) {}

    record PluginBrain(
            @Key(doc = "The name of a brain that a plugin offers.", required = true)
            Name plugin,

            @Key(doc = "The parameters of the plugin's rule.")
            Object with) {}

    record KindEntry(
            @Key(doc = "Full health.", byDefault = "100", min = 1, max = Figures.MAX_HEALTH)
            int health,

            @Key(doc = "Cells a second on open ground.", byDefault = "3", min = 0, max = Figures.MAX_SPEED / CELL)
            double speed,

            @Key(doc = "How far it sees, in cells.", byDefault = "10", min = 0, max = Figures.MAX_SIGHT / CELL)
            double sight,

            @Key(
                    doc = "Its size, in cells. With 0 it does not collide.",
                    byDefault = "0.4",
                    min = 0,
                    max = Figures.MAX_RADIUS / CELL)
            double radius,

            @Key(doc = "Subtracted from each hit.", byDefault = "0", min = 0, max = Figures.MAX_HEALTH)
            int armour,

            @Key(
                    doc = "With no order: none waits, guard fights and returns, hunt seeks the enemy, wander roams.",
                    byDefault = "guard",
                    or = PluginBrain.class)
            BrainType brain,

            @Key(doc = "How often the brain runs: by default 250ms, or 500ms for wander. At most 10s.")
            Duration think,

            @Key(doc = "Names from the scenario's abilities.", max = Kind.MAX_ABILITIES)
            List<Name> abilities,

            @Key(
                    doc = "What an effect's `plus` can take a share of.",
                    byDefault = "0",
                    min = 0,
                    max = Prowess.MAX_POWER)
            int power,

            @Key(doc = "The share of enemies' hits that miss.", byDefault = "0", min = 0, max = 1)
            double evasion,

            @Key(doc = "In each turn.", byDefault = "1", min = 0, max = Prowess.MAX_ACTIONS)
            int actions,

            @Key(
                    doc = "Steps over open ground in each turn. With speed 0, none by default.",
                    byDefault = "4",
                    min = 0,
                    max = Prowess.MAX_MOVES)
            int moves,

            @Key(
                    doc = "In initiative order, the higher plays first.",
                    byDefault = "0",
                    min = 0,
                    max = Prowess.MAX_INITIATIVE)
            int initiative,

            @Key(doc = "The most it has, and what it starts with.", byDefault = "0", min = 0, max = Prowess.MAX_ENERGY)
            int energy,

            @Key(doc = "What it regains.", byDefault = "0", min = 0, max = Prowess.MAX_ENERGY)
            int energyPerRound,

            @Key(doc = "What each unit does when something happens to it, by name.", max = Trigger.MAX_PER_KIND)
            Map<Name, TriggerEntry> triggers,

            @Key(doc = "Statuses that it gives to those nearby.", max = Traits.MAX_AURAS)
            List<AuraEntry> auras,

            @Key(doc = "The statuses that it starts with.", max = Status.MAX_PER_UNIT)
            List<Name> statuses,

            @Key(doc = "The statuses that never take hold.") List<Name> immunities,

            @Key(doc = "The light that it gives off.", byDefault = "none")
            Name light,

            @Key(doc = "How many units fit inside.", byDefault = "0", min = 0, max = Traits.MAX_CARRIED)
            int carries,

            @Key(
                    doc = "How many bodies one unit stands for. They share its health, and each strikes.",
                    byDefault = "1",
                    min = 1,
                    max = Traits.MAX_SQUAD)
            int squad) {}
}
