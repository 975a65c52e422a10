package dev.warhost.server.content;

import dev.warhost.server.plugins.Plugins;
import dev.warhost.sim.space.Terrain;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small Tiled maps that are read from memory. Their cells are 16 pixels high. */
final class TiledSamples {
    /** Holds the ford, which Tiled itself saved in both syntaxes. */
    static final Path FOLDER = Path.of("src/test/resources/tiled");

    static final String MAP = "town.tmx";

    private static final String RULES = """
            seed: 1
            victory: none
            kinds: {wolf: {}, bear: {}}
            teams: [{name: red}, {name: blue}]
            """;

    private TiledSamples() {}

    static String tmx(int width, int height, String body) {
        return "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n%s</map>"
                .formatted(width, height, body);
    }

    static String layer(String name, String csv) {
        return "<layer name='%s'><data encoding='csv'>%s</data></layer>".formatted(name, csv);
    }

    static String objects(String layer, String objects) {
        return "<objectgroup name='%s'>%s</objectgroup>".formatted(layer, objects);
    }

    /** Of the type text, given as pairs of name and value. */
    static String properties(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> "<property name='%s' value='%s'/>".formatted(pairs[2 * i], pairs[2 * i + 1]))
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }

    static MapFiles.Survey survey(String map) {
        return survey(map, Map.of());
    }

    static MapFiles.Survey survey(String map, Map<String, String> otherFiles) {
        return TiledImport.alone(new TextFile(MAP, map), locator(otherFiles));
    }

    static BattlePlan plan(String map, String keysOfMap) {
        return plan(map, keysOfMap, "");
    }

    static BattlePlan plan(String map, String keysOfMap, String moreRules) {
        String yaml = "map: {file: " + MAP + ", " + keysOfMap + "}\n" + RULES + moreRules;
        Locator files = locator(Map.of(MAP, map));
        Node root = Includes.resolve(Document.parse(new TextFile("town.yaml", yaml)), files);
        return PlanReader.read(root, files, Plugins.NONE);
    }

    static List<String> rows(String map) {
        return rows(survey(map).terrain());
    }

    /** In the symbols of a scenario's rows. */
    static List<String> rows(Terrain terrain) {
        return IntStream.range(0, terrain.height())
                .mapToObj(y -> IntStream.range(0, terrain.width())
                        .mapToObj(x -> symbol(terrain, x, y))
                        .collect(Collectors.joining()))
                .toList();
    }

    private static String symbol(Terrain terrain, int x, int y) {
        return Legend.ROWS.symbols().entrySet().stream()
                .filter(entry ->
                        entry.getValue().ground().equals(terrain.grounds().get(terrain.groundAt(x, y))))
                .map(entry -> entry.getKey().toString())
                .findFirst()
                .orElse("?");
    }

    private static Locator locator(Map<String, String> files) {
        return name -> {
            if (!files.containsKey(name.text())) {
                throw name.error("there is no such file");
            }
            return new TextFile(name.text(), files.get(name.text()));
        };
    }
}
