package dev.warhost.server.content;

import dev.warhost.server.content.Text.Name;
import java.util.List;

/** The part of the {@link ScenarioFormat} that says what the contents of a Tiled map mean. */
final class TiledFormat {
    /** The keys of a {@code map} that only a Tiled map has. */
    static final List<String> KEYS = List.of("blocking", "terrain", "objects");

    /** Of each list of names or rules. */
    static final int MAX_RULES = 256;

    private TiledFormat() {}

    static Node withoutKeys(Node map) {
        Node rest = map;
        for (String key : KEYS) {
            rest = rest.has(key) ? rest.without(key) : rest;
        }
        return rest;
    }

    /** What an object becomes. Each is also the class of the objects that become it by default. */
    enum Role {
        UNIT,
        SPAWNER,
        PROP,
        CELL_EFFECT,
        LIGHT,
        ZONE,
        AREA,
        NOTHING
    }

    record BlockingEntry(
            @Key(
                    doc = "All that is on a layer or in a group of such a name blocks.",
                    byDefault = "[collision, collisions, collide, obstacles]",
                    max = MAX_RULES,
                    or = String.class)
            List<String> layers,

            @Key(
                    doc = "A tile, object or layer blocks if one of these properties is true.",
                    byDefault = "[collides, solid, ge_collide]",
                    max = MAX_RULES,
                    or = String.class)
            List<String> properties,

            @Key(
                    doc = "A tile, object or layer of such a class blocks.",
                    byDefault = "[collision]",
                    max = MAX_RULES,
                    or = String.class)
            List<String> classes,

            @Key(doc = "Whether a tile blocks if shapes were drawn on it in the collision editor.", byDefault = "false")
            boolean tileShapes,

            @Key(doc = "A tile or object of such a class never blocks.", max = MAX_RULES, or = String.class)
            List<String> except) {}

    record TerrainEntry(
            @Key(name = "class", doc = "The class that the tile or object has, or its layer.")
            String className,

            @Key(doc = "The name of its layer, or of a group around that.")
            String layer,

            @Key(doc = "A property that it has, or its layer.")
            String property,

            @Key(doc = "The property's value.", byDefault = "true")
            Object value,

            @Key(doc = "What its cells become: a symbol of rows, or of the legend.", required = true)
            String symbol) {}

    record ObjectEntry(
            @Key(doc = "What the objects of this class become.", required = true)
            Role as,

            @Key(doc = "Keys for their entries. An object's own properties come first.")
            Object with) {}

    /** The properties of a light that is none of the scenario's. */
    record DrawnLight(Name kind, boolean lit, double radius, String colour, String color, boolean shadows) {}
}
