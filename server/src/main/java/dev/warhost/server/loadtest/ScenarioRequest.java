package dev.warhost.server.loadtest;

import dev.warhost.server.content.Library;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/** The JSON that creates a battle. A server reads maps only from its content folder, so a file's map goes inline. */
final class ScenarioRequest {
    /** One for each ground that a map may have, and none that JSON would escape. */
    private static final String SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-";

    private ScenarioRequest() {}

    static byte[] of(String fileOrName) {
        Path file = Path.of(fileOrName);
        if (!Files.isRegularFile(file)) {
            return JsonMapper.shared().writeValueAsBytes(Map.of("scenario", fileOrName));
        }
        // This also refuses a faulty file by its own name and lines, which the server could not.
        Terrain terrain = new Library(null).open(fileOrName).scenario().terrain();
        ObjectMapper format = fileOrName.toLowerCase(Locale.ROOT).endsWith(".json") ? JsonMapper.shared() : yaml();
        ObjectNode scenario = format.readValue(file, ObjectNode.class);
        if (scenario.path("map").has("file")) {
            describe(terrain, scenario.putObject("map"));
        }
        return JsonMapper.shared().writeValueAsBytes(scenario);
    }

    /** The dialect that the library reads. */
    private static YAMLMapper yaml() {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(Library.MAX_SCENARIO_BYTES)
                .build();
        return new YAMLMapper(YAMLFactory.builder()
                .loadSettings(settings)
                .disable(YAMLReadFeature.PARSE_OCTAL_NUMBERS)
                .build());
    }

    private static void describe(Terrain terrain, ObjectNode map) {
        ObjectNode legend = map.putObject("legend");
        for (int index = 0; index < terrain.grounds().size(); index++) {
            Ground ground = terrain.grounds().get(index);
            legend.putObject(String.valueOf(SYMBOLS.charAt(index)))
                    .put("name", ground.name())
                    .put("walkable", ground.walkable())
                    .put("blocksSight", ground.blocksSight())
                    .put("cost", (double) ground.costPercent() / Ground.BASE_COST)
                    .put("defence", ground.defencePercent() / 100.0)
                    .put("cover", (double) ground.cover() / Ability.CERTAIN)
                    .put("fuel", ground.fuel().name().toLowerCase(Locale.ROOT));
        }
        ArrayNode rows = map.putArray("rows");
        for (int y = 0; y < terrain.height(); y++) {
            StringBuilder row = new StringBuilder(terrain.width());
            for (int x = 0; x < terrain.width(); x++) {
                row.append(SYMBOLS.charAt(terrain.groundAt(x, y)));
            }
            rows.add(row.toString());
        }
    }
}
