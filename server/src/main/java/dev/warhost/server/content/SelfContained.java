package dev.warhost.server.content;

import dev.warhost.server.plugins.Plugins;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.space.Ground;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes a scenario as one JSON document that names no other file. */
final class SelfContained {
    private SelfContained() {}

    /** Of a scenario whose includes are merged already. */
    static byte[] json(Node root, Locator files) {
        Fields top = root.fields(ScenarioFormat.Root.class);
        Fields map = top.required("map").fields(BattlefieldFormat.MapEntry.class);
        ObjectNode scenario = root.toTree().asObject();
        if (map.has("file")) {
            Vocabulary words = Vocabulary.of(top, Plugins.NONE);
            writeRows(MapReader.read(map, words, files), words, scenario.withObjectProperty("map"));
        }
        return JsonMapper.shared().writeValueAsBytes(scenario);
    }

    /** A symbol means one thing in a file and another in rows, so each is spelled out in full. */
    private static void writeRows(Grid grid, Vocabulary words, ObjectNode map) {
        map.remove("file");
        grid.rows().forEach(map.putArray("rows")::add);
        ObjectNode legend = map.putObject("legend");
        grid.symbolsInUse().forEach((key, symbol) -> {
            Ground ground = symbol.ground();
            ObjectNode entry = legend.putObject(key.toString())
                    .put("name", ground.name())
                    .put("walkable", ground.walkable())
                    .put("blocksSight", ground.blocksSight())
                    .put("cost", (double) ground.costPercent() / Ground.BASE_COST)
                    .put("defence", ground.defencePercent() / 100.0)
                    .put("cover", (double) ground.cover() / Ability.CERTAIN)
                    .put("fuel", Fields.keyOf(ground.fuel()));
            if (symbol.prop() != Legend.NOTHING) {
                entry.put("prop", words.props().names().get(symbol.prop())).put("lit", symbol.lit());
                if (symbol.open()) {
                    entry.put("open", true);
                }
            }
            if (symbol.cellEffect() != Legend.NOTHING) {
                entry.put("cellEffect", words.cellEffects().names().get(symbol.cellEffect()));
            }
        });
    }
}
