package dev.warhost.server.content;

import dev.warhost.server.content.BattlePlan.NoShow;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The shape of a scenario file: a record for each mapping, and a component for each key. The readers take their known
 * keys from here, and the JSON Schema is generated from here. Nothing is bound to these records, because a reader that
 * walks {@link Node}s can say on which line a mistake is. A test holds the readers to the ranges and defaults below.
 */
final class ScenarioFormat {
    private static final double CELL = Fixed.CELL;

    private ScenarioFormat() {}

    /** Stands for text that passes {@link Node#name}. */
    interface Name {}

    enum Pacing {
        REALTIME
    }

    enum Shape {
        SINGLE,
        CIRCLE
    }

    record Root(
            @Key(doc = "The scenario's name.", byDefault = "Untitled")
            Name name,

            @Key(doc = "How time passes.", byDefault = "realtime")
            Pacing pacing,

            @Key(doc = "Ticks a second.", byDefault = "20", min = 1, max = Scenario.MAX_TICK_RATE)
            int tickRate,

            @Key(doc = "What one round in a duration stands for. At most 1h.", byDefault = "6s")
            Duration roundLength,

            @Key(
                    doc = "A 64-bit integer, or a string of one. Random by default, which a real match needs.",
                    or = String.class)
            long seed,

            @Key(doc = "Whether a side sees only what its units see.", byDefault = "true")
            boolean fog,

            @Key(doc = "The ground. Give one of: width and height, rows, or file.", required = true)
            MapEntry map,

            @Key(doc = "Abilities, by name.", max = Scenario.MAX_ABILITIES)
            Map<Name, AbilityEntry> abilities,

            @Key(doc = "Types of unit, by name.", required = true, max = Scenario.MAX_KINDS)
            Map<Name, KindEntry> kinds,

            @Key(doc = "The teams and their armies.", required = true, min = 1, max = Scenario.MAX_TEAMS)
            List<TeamEntry> teams,

            @Key(doc = "With none, only resigning or the time limit ends the battle.", byDefault = "last-team-standing")
            Victory victory,

            @Key(doc = "The game time at which the battle ends in a draw. At most 720h.")
            Duration timeLimit,

            @Key(
                    doc = "Start only when every seat is ready, or at a timeout.",
                    byDefault = "false",
                    or = WaitingEntry.class)
            boolean waitForPlayers,

            @Key(doc = "Where an editor finds this schema. The server ignores it.")
            String $schema) {}

    /** What may be posted to the API in place of a scenario. */
    record Request(String scenario, long seed, boolean waitForPlayers) {}

    record WaitingEntry(
            @Key(doc = "How long to wait. At most 720h.", byDefault = "2m")
            Duration timeout,

            @Key(
                    doc = "If a seat is not ready by then: it forfeits, the battle starts anyway, or it is cancelled.",
                    byDefault = "forfeit")
            NoShow noShow) {}

    record MapEntry(
            @Key(doc = "Of a map of open ground, in cells.", min = 1, max = Terrain.MAX_SIDE)
            int width,

            @Key(doc = "Of a map of open ground, in cells.", min = 1, max = Terrain.MAX_SIDE)
            int height,

            @Key(
                    doc = "One symbol a cell, top row first: . open, # wall, ~ water, T forest, and , rough.",
                    min = 1,
                    max = Terrain.MAX_SIDE)
            List<String> rows,

            @Key(doc = "A Moving AI .map file, relative to the scenario.")
            String file,

            @Key(doc = "Adds or redefines grounds, by their one-character symbol.")
            Map<Name, GroundEntry> legend) {}

    record GroundEntry(
            @Key(doc = "What clients are told the ground is. A new symbol needs one.")
            Name name,

            @Key(doc = "Whether units can enter it.", byDefault = "true")
            boolean walkable,

            @Key(doc = "Whether it hides what lies behind it.", byDefault = "false")
            boolean blocksSight,

            @Key(
                    doc = "The time of a step, against 1 for open ground.",
                    byDefault = "1",
                    min = 1,
                    max = (double) Ground.MAX_COST / Ground.BASE_COST)
            double cost,

            @Key(doc = "The share taken off the damage to a unit on it.", byDefault = "0", min = 0, max = 1)
            double defence,

            @Key(
                    doc = "The share of shots from beyond it that miss a unit beside it.",
                    byDefault = "0",
                    min = 0,
                    max = 1)
            double cover,

            @Key(doc = "Fire spreads over what `burns`, and cannot lie on what is `wet`.", byDefault = "none")
            Ground.Fuel fuel) {}

    record AbilityEntry(
            @Key(
                    doc = "In cells, centre to centre. Melee needs more than both units' radii.",
                    byDefault = "1.5",
                    min = 0,
                    max = Ability.MAX_RANGE / CELL)
            double range,

            @Key(doc = "The time between two uses. At most 24h.", byDefault = "1s")
            Duration cooldown,

            @Key(doc = "Strike one unit, or all within the radius of the point aimed at.", byDefault = "single")
            Shape shape,

            @Key(
                    doc = "Of a circle, in cells.",
                    min = AbilityReader.MIN_CIRCLE_CELLS,
                    max = dev.warhost.sim.rules.Shape.MAX_RADIUS / CELL)
            double radius,

            @Key(doc = "Of hitting each unit.", byDefault = "1", min = 0, max = 1)
            double chance,

            @Key(doc = "False lobs it over ground that blocks sight.", byDefault = "true")
            boolean lineOfSight,

            @Key(doc = "Whether a circle also strikes the user's own side.", byDefault = "false")
            boolean friendlyFire,

            @Key(doc = "False keeps it for an ability order.", byDefault = "true")
            boolean automatic,

            @Key(doc = "Applied to each unit that is hit.", required = true, min = 1, max = Ability.MAX_EFFECTS)
            List<EffectEntry> effects) {}

    record EffectEntry(
            @Key(
                    doc = "An amount, or {min, max} for an even roll. Armour is subtracted, but 1 gets through.",
                    required = true,
                    min = 1,
                    max = Figures.MAX_HEALTH,
                    or = Roll.class)
            int damage) {}

    record Roll(
            @Key(doc = "The least.", required = true, min = 1, max = Figures.MAX_HEALTH)
            int min,

            @Key(doc = "The most.", required = true, min = 1, max = Figures.MAX_HEALTH)
            int max) {}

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
                    byDefault = "guard")
            BrainType brain,

            @Key(doc = "How often the brain runs: by default 250ms, or 500ms for wander. At most 10s.")
            Duration think,

            @Key(doc = "Names from the scenario's abilities.", max = Kind.MAX_ABILITIES)
            List<Name> abilities) {}

    record TeamEntry(
            @Key(doc = "Unique among the teams.", required = true)
            Name name,

            @Key(doc = "Teams that name the same alliance share sight and win together.")
            Name alliance,

            @Key(doc = "The places for players: by default one, named after the team.", max = Scenario.MAX_SEATS)
            List<SeatEntry> seats,

            @Key(doc = "Single units and groups.", max = Scenario.MAX_UNITS)
            List<UnitEntry> units) {}

    record SeatEntry(
            @Key(doc = "Unique in the battle.", required = true)
            Name id) {}

    record UnitEntry(
            @Key(doc = "A name from the scenario's kinds.", required = true)
            Name kind,

            @Key(doc = "[x, y] of one unit. The centre of cell (3, 4) is [3.5, 4.5].", min = 2, max = 2)
            List<Double> at,

            @Key(doc = "[x, y, width, height] in whole cells, to spread units over.", min = 4, max = 4)
            List<Integer> area,

            @Key(doc = "How many units the area gets.", byDefault = "1", min = 1, max = Scenario.MAX_UNITS)
            int count,

            @Key(doc = "The one seat that commands these units: by default, every seat of the team.")
            Name owner,

            @Key(doc = "Your game's name for a single unit. Viewers get it, and the outcome tells its fate.")
            Name ref,

            @Key(doc = "Any value, of at most " + Armies.MAX_DATA_BYTES + " bytes as JSON. Viewers get it.")
            Object data,

            @Key(doc = "Starting health. Without maxHealth it sets the maximum too.", min = 1, max = Figures.MAX_HEALTH)
            int health,

            @Key(doc = "Full health, for a unit that starts wounded.", min = 1, max = Figures.MAX_HEALTH)
            int maxHealth,

            @Key(doc = "Overrides the kind's, in cells a second.", min = 0, max = Figures.MAX_SPEED / CELL)
            double speed,

            @Key(doc = "Overrides the kind's, in cells.", min = 0, max = Figures.MAX_SIGHT / CELL)
            double sight,

            @Key(doc = "Overrides the kind's, in cells.", min = 0, max = Figures.MAX_RADIUS / CELL)
            double radius,

            @Key(doc = "Overrides the kind's.", min = 0, max = Figures.MAX_HEALTH)
            int armour,

            @Key(doc = "Overrides the kind's.") BrainType brain,
            @Key(doc = "Overrides the kind's. At most 10s.") Duration think) {}
}
