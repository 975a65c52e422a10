package dev.warhost.server.content;

import dev.warhost.server.content.BattlePlan.EmptySeat;
import dev.warhost.server.content.BattlePlan.NoShow;
import dev.warhost.server.content.Text.Lifetime;
import dev.warhost.server.content.Text.Name;
import dev.warhost.server.content.Text.Spell;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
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

    enum Pacing {
        REALTIME,
        TURNS
    }

    /** No key is required of a single file, because another that it includes, or is included by, may give it. */
    record Root(
            @Key(doc = "The scenario's name.", byDefault = "Untitled")
            Name name,

            @Key(
                    doc = "Files to build on, or `standard` for the bundled rules. Mappings merge, and later ones win.",
                    max = Includes.MAX_FILES,
                    or = String.class)
            List<String> include,

            @Key(doc = "How time passes.", byDefault = "realtime")
            Pacing pacing,

            @Key(doc = "The rules of turn play.") TurnsEntry turns,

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

            @Key(doc = "The ground. Give one of: width and height, rows, or file.")
            BattlefieldFormat.MapEntry map,

            @Key(doc = "Abilities, by name.", max = Scenario.MAX_ABILITIES)
            Map<Name, RulesFormat.AbilityEntry> abilities,

            @Key(doc = "Statuses, by name.", max = Status.MAX_KINDS)
            Map<Name, RulesFormat.StatusEntry> statuses,

            @Key(doc = "Types of unit, by name.", max = Scenario.MAX_KINDS)
            Map<Name, RulesFormat.KindEntry> kinds,

            @Key(doc = "What can lie on a cell, by name.", max = Setting.MAX_KINDS)
            Map<Name, BattlefieldFormat.CellEntry> cellEffects,

            @Key(doc = "Types of prop, by name.", max = Setting.MAX_KINDS)
            Map<Name, BattlefieldFormat.PropEntry> props,

            @Key(doc = "Types of light, by name.", max = Setting.MAX_KINDS)
            Map<Name, BattlefieldFormat.LightEntry> lights,

            @Key(doc = "Times of day, by name. `day` always exists.", max = Setting.MAX_KINDS)
            Map<Name, BattlefieldFormat.PeriodEntry> periods,

            @Key(doc = "Weathers, by name. `clear` always exists.", max = Setting.MAX_KINDS)
            Map<Name, BattlefieldFormat.WeatherEntry> weathers,

            @Key(
                    doc = "A period, or a list such as [{dusk: 3 rounds}, night], which repeats if it ends.",
                    max = Climate.MAX_SPELLS,
                    or = Name.class)
            List<Spell> day,

            @Key(
                    doc = "A weather, or a list such as [{clear: 2m}, {rain: 30s}], which repeats if it ends.",
                    max = Climate.MAX_SPELLS,
                    or = Name.class)
            List<Spell> weather,

            @Key(doc = "Rectangles of cells, by name: [x, y, width, height].", max = Zone.MAX_COUNT)
            Map<Name, List<Integer>> zones,

            @Key(doc = "What happens during the battle, by name.", max = Trigger.MAX_PER_SCENARIO)
            Map<Name, RulesFormat.TriggerEntry> triggers,

            @Key(doc = "The teams and their armies.", min = 1, max = Scenario.MAX_TEAMS)
            List<TeamEntry> teams,

            @Key(doc = "What keeps up a population during the battle, by name.", max = Spawner.MAX_COUNT)
            Map<Name, HordeFormat.SpawnerEntry> spawners,

            @Key(
                    doc = "Whether idle AI units and spawners sleep while no opponent or player's unit is near.",
                    byDefault = "false",
                    or = HordeFormat.ActivationEntry.class)
            boolean activation,

            @Key(
                    doc = "Room for summoned and spawned units on each side, beyond those it places.",
                    byDefault = "64",
                    min = 0,
                    max = Scenario.MAX_UNITS)
            int reserve,

            @Key(doc = "Further ways to win or lose.", max = Goal.MAX_COUNT)
            List<GoalEntry> goals,

            @Key(doc = "With none, a team that has no units left is not out.", byDefault = "last-team-standing")
            Victory victory,

            @Key(doc = "The game time at which the battle ends in a draw. At most 720h.")
            Duration timeLimit,

            @Key(
                    doc = "Start only when every seat is ready, or at a timeout.",
                    byDefault = "false",
                    or = WaitingEntry.class)
            boolean waitForPlayers,

            @Key(doc = "What becomes of a seat that stays empty while the battle runs. Without it, the seat is kept.")
            EmptySeatEntry emptySeat,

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

    record EmptySeatEntry(
            @Key(
                    doc = "The seat is kept, the computer plays it until its player is back, or it resigns.",
                    required = true)
            EmptySeat.Policy policy,

            @Key(
                    doc = "How long it may be empty. In turn play, from when a turn waits for it. At most 720h.",
                    byDefault = "1m")
            Duration after) {}

    record TeamEntry(
            @Key(doc = "Unique among the teams.", required = true)
            Name name,

            @Key(doc = "Teams that name the same alliance share sight and win together.")
            Name alliance,

            @Key(doc = "The zone in which its units start, and are placed unseen before turn play.")
            Name deployment,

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

            @Key(
                    doc = "[x, y, width, height] in whole cells, or the name of a zone.",
                    min = 4,
                    max = 4,
                    or = Name.class)
            List<Integer> area,

            @Key(doc = "How many units the area gets.", byDefault = "1", min = 1, max = Scenario.MAX_UNITS)
            int count,

            @Key(doc = "The one seat that commands these units: by default, every seat of the team.")
            Name owner,

            @Key(doc = "Your game's name for a single unit. Viewers get it, and the outcome tells its fate.")
            Name ref,

            @Key(doc = "Any value, of at most " + UnitReader.MAX_DATA_BYTES + " bytes as JSON. Viewers get it.")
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
            @Key(doc = "Overrides the kind's. At most 10s.") Duration think,

            @Key(doc = "Overrides the kind's.", min = 0, max = Prowess.MAX_POWER)
            int power,

            @Key(doc = "Overrides the kind's.", min = 0, max = 1)
            double evasion,

            @Key(doc = "Overrides the kind's.", min = 0, max = Prowess.MAX_ACTIONS)
            int actions,

            @Key(doc = "Overrides the kind's.", min = 0, max = Prowess.MAX_MOVES)
            int moves,

            @Key(doc = "Overrides the kind's.", min = 0, max = Prowess.MAX_INITIATIVE)
            int initiative,

            @Key(doc = "Overrides the kind's.", min = 0, max = Prowess.MAX_ENERGY)
            int energy,

            @Key(doc = "Overrides the kind's.", min = 0, max = Prowess.MAX_ENERGY)
            int energyPerRound) {}

    record TurnsEntry(
            @Key(doc = "A turn for each team, or for each unit by its initiative.", byDefault = "teams")
            TurnRules.Order order,

            @Key(doc = "Whether units step diagonally, at 1.5 times the cost.", byDefault = "true")
            boolean diagonals,

            @Key(doc = "The real time for a turn. At most 720h.", byDefault = "forever")
            Lifetime clock,

            @Key(doc = "The real time for deployment. At most 720h.", byDefault = "forever")
            Lifetime deploymentClock) {}

    record GoalEntry(
            @Key(doc = "A side wins by holding these zones.", min = 1, max = Goal.Hold.MAX_ZONES, or = Name.class)
            List<Name> hold,

            @Key(doc = "With hold: for how long without a break. By default it wins at once.")
            Duration duration,

            @Key(doc = "With hold: how many of the zones, by default all.", min = 1)
            int needed,

            @Key(doc = "The team wins if it still has units after this long.")
            Duration survive,

            @Key(doc = "With survive: who must. With hold: the only team that can win so.")
            Name team,

            @Key(doc = "The team of the unit with this ref is out when it dies.")
            Name leader,

            @Key(doc = "The name of a victory rule that a plugin offers.")
            Name plugin,

            @Key(doc = "The parameters of the plugin's rule.")
            Object with) {}
}
