package dev.warhost.server.content;

import dev.warhost.server.content.Text.Colour;
import dev.warhost.server.content.Text.Lifetime;
import dev.warhost.server.content.Text.Name;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The part of the {@link ScenarioFormat} that describes the map, what is on it, and the sky. */
final class BattlefieldFormat {
    private static final double CELL = Fixed.CELL;
    private static final double MAX_SIGHT = Climate.MAX_SIGHT_PERCENT / 100.0;

    private BattlefieldFormat() {}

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

            @Key(doc = "A Tiled map (.tmx, .tmj or .json) or a Moving AI .map file, relative to the scenario.")
            String file,

            @Key(doc = "Adds or redefines the one-character symbols.")
            Map<Name, SymbolEntry> legend,

            @Key(doc = "What blocks in a Tiled map.") TiledFormat.BlockingEntry blocking,

            @Key(
                    doc =
                            "What the tiles and shapes of a Tiled map make of their cells. The first rule that fits a tile counts.",
                    max = TiledFormat.MAX_RULES)
            List<TiledFormat.TerrainEntry> terrain,

            @Key(doc = "What the objects of a Tiled map become, by their class.", max = TiledFormat.MAX_RULES)
            Map<Name, TiledFormat.ObjectEntry> objects,

            @Key(doc = "Props to place, beside those of the legend.", max = Setting.MAX_PROPS)
            List<PlacedProp> props,

            @Key(doc = "The cell effects at the start, beside those of the legend.", max = Setting.MAX_CELL_EFFECTS)
            List<PlacedCells> cellEffects) {}

    record SymbolEntry(
            @Key(doc = "What clients are told the ground is. A new ground needs one.")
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
            Ground.Fuel fuel,

            @Key(doc = "A prop on each such cell.", byDefault = "none")
            Name prop,

            @Key(doc = "False starts that prop unlit.") boolean lit,

            @Key(doc = "True starts that prop open, if it is a door.")
            boolean open,

            @Key(doc = "A cell effect on each such cell.", byDefault = "none")
            Name cellEffect,

            @Key(doc = "The symbol whose ground it has. Under a new prop or cell effect, by default that of a dot.")
            String ground) {}

    record PlacedProp(
            @Key(doc = "A name from the scenario's props.", required = true)
            Name kind,

            @Key(doc = "[x, y] of one prop.", min = 2, max = 2)
            List<Double> at,

            @Key(
                    doc = "[x, y, width, height] in whole cells, or the name of a zone.",
                    min = 4,
                    max = 4,
                    or = Name.class)
            List<Integer> area,

            @Key(doc = "How many are scattered over the area: 1 by default.", min = 1)
            int count,

            @Key(doc = "Whether it starts lit.", byDefault = "true")
            boolean lit,

            @Key(doc = "Whether a door starts open.", byDefault = "false")
            boolean open) {}

    record PlacedCells(
            @Key(doc = "A name from the scenario's cellEffects.", required = true)
            Name kind,

            @Key(doc = "[x, y] of one cell.", min = 2, max = 2)
            List<Double> at,

            @Key(
                    doc = "[x, y, width, height] in whole cells, or the name of a zone.",
                    min = 4,
                    max = 4,
                    or = Name.class)
            List<Integer> area) {}

    record CellEntry(
            @Key(doc = "A word that tells clients how to draw it: by default, its name.")
            Name look,

            @Key(doc = "For clients to draw it in.") Colour colour,

            @Key(doc = "How long it lasts: at most 24h, or forever.", byDefault = "forever")
            Lifetime duration,

            @Key(doc = "How often it acts on those in it, and may spread.", byDefault = "1 round")
            Duration every,

            @Key(
                    doc = "Multiplies the ground's cost.",
                    byDefault = "1",
                    min = 1,
                    max = (double) Ground.MAX_COST / Ground.BASE_COST)
            double cost,

            @Key(doc = "Whether a pushed unit slides across it.", byDefault = "false")
            boolean slippery,

            @Key(doc = "Act on a unit that enters it, and then once every period.", max = Ability.MAX_EFFECTS)
            List<RulesFormat.EffectEntry> effects,

            @Key(doc = "Whether it goes once a unit sets it off, as a pickup or a trap does.", byDefault = "false")
            boolean consumed,

            @Key(doc = "Whether it is fire, which needs fuel to spread and is put out by water.", byDefault = "false")
            boolean burning,

            @Key(doc = "Whether it counts as a puddle.", byDefault = "false")
            boolean wet,

            @Key(doc = "The cell effects that cannot replace it.")
            List<Name> repels,

            @Key(doc = "How it takes neighbouring cells.") SpreadEntry spread,

            @Key(doc = "What lies there when it runs out.", byDefault = "none")
            Name leaves,

            @Key(doc = "The light that it gives off.", byDefault = "none")
            Name light) {}

    record SpreadEntry(
            @Key(doc = "For each of its four neighbours, once a period.", byDefault = "1", min = 0, max = 1)
            double chance,

            @Key(doc = "The most steps from where it began.", byDefault = "8", min = 1, max = CellKind.Spread.MAX_REACH)
            int reach) {}

    record PropEntry(
            @Key(doc = "A word that tells clients how to draw it: by default, its name.")
            Name look,

            @Key(doc = "For clients to draw it in.") Colour colour,

            @Key(
                    doc = "[x, y, width, height] that it is drawn within, from its position.",
                    byDefault = "[-0.5, -0.5, 1, 1]",
                    min = 4,
                    max = 4)
            List<Double> bounds,

            @Key(
                    doc = "How far it shows beyond its bounds.",
                    byDefault = "0",
                    min = 0,
                    max = PropKind.Padding.MAX / CELL,
                    or = PaddingEntry.class)
            double padding,

            @Key(doc = "Whether units cannot enter its cell.", byDefault = "false")
            boolean blocks,

            @Key(doc = "Whether its cell hides what lies behind it.", byDefault = "false")
            boolean blocksSight,

            @Key(
                    doc = "The share of shots from beyond it that miss a unit beside it.",
                    byDefault = "0",
                    min = 0,
                    max = 1)
            double cover,

            @Key(doc = "With 0 it cannot be damaged.", byDefault = "0", min = 0, max = Figures.MAX_HEALTH)
            int health,

            @Key(doc = "Whether fire spreads to it.", byDefault = "false")
            boolean burns,

            @Key(doc = "Whether it can be opened, and then neither blocks nor gives cover.", byDefault = "false")
            boolean door,

            @Key(doc = "The light that it gives off.", byDefault = "none")
            Name light) {}

    record PaddingEntry(
            @Key(
                    doc = "In cells. The largest padding that applies counts.",
                    byDefault = "0",
                    min = 0,
                    max = PropKind.Padding.MAX / CELL)
            double always,

            @Key(doc = "While it burns.", byDefault = "0", min = 0, max = PropKind.Padding.MAX / CELL)
            double burning,

            @Key(doc = "In each of these weathers.") Map<Name, Double> weather) {}

    record LightEntry(
            @Key(doc = "How far it reaches, in cells.", required = true, min = 0, max = LightKind.MAX_RADIUS / CELL)
            double radius,

            @Key(doc = "Of the light.", byDefault = "'#ffffff'")
            Colour colour,

            @Key(doc = "Whether what blocks sight blocks it too.", byDefault = "false")
            boolean shadows,

            @Key(doc = "[x, y]: it shines all along the line from its owner to this offset.", min = 2, max = 2)
            List<Double> beam) {}

    record PeriodEntry(
            @Key(doc = "How dark clients draw it.", byDefault = "0", min = 0, max = 1)
            double darkness,

            @Key(doc = "Multiplies every unit's sight.", byDefault = "1", min = 0, max = MAX_SIGHT)
            double sight,

            @Key(
                    doc = "The same for what stands in light. At least sight, and by default at least 1.",
                    min = 0,
                    max = MAX_SIGHT)
            double litSight) {}

    record WeatherEntry(
            @Key(doc = "A word that tells clients how to draw it: by default, its name.")
            Name look,

            @Key(doc = "Multiplies both of the period's sights.", byDefault = "1", min = 0, max = MAX_SIGHT)
            double sight,

            @Key(doc = "The chance that a fire goes out, at each of its periods.", byDefault = "0", min = 0, max = 1)
            double dousing,

            @Key(doc = "The cell effect that it drops on bare cells.", byDefault = "none")
            Name leaves,

            @Key(doc = "How many a round, for each 10,000 cells of the map.", min = 0, max = Climate.Weather.MAX_DROPS)
            int drops) {}
}
