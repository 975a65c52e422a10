package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.fuzzing.FuzzedParser;
import dev.warhost.server.plugins.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An input is a map, its tileset and its template, with form feeds between them. It is read by the ford's scenario. */
abstract class FuzzedTiledMap extends FuzzedParser {
    private static final Path SCENARIO = TiledSamples.FOLDER.resolve("ford.yaml");

    private final Node scenario =
            Includes.resolve(Document.parse(TextFile.read("ford.yaml", SCENARIO)), Library::beside);

    static byte[] input(String map, String tileset, String template) {
        return String.join("\f", map, tileset, template).getBytes(UTF_8);
    }

    static String sample(String name) throws IOException {
        return Files.readString(TiledSamples.FOLDER.resolve(name));
    }

    @Override
    protected void read(byte[] input) {
        try {
            plan(input);
        } catch (ContentException refusal) {
            assertThat(refusal.getMessage()).hasLineCount(1).matches("(?s)[^:]+:\\d+: .+");
        }
    }

    @Test
    void theSeedsAreWholeBattles() throws IOException {
        assertThat(seeds())
                .allSatisfy(
                        seed -> assertThat(plan(seed).scenario().placements()).isNotEmpty());
    }

    private BattlePlan plan(byte[] input) {
        List<String> files = List.of((new String(input, UTF_8) + "\f\f").split("\f", -1));
        Locator locator = name -> {
            int index = name.text().equals("ford.tmx") ? 0 : name.text().contains(".ts") ? 1 : 2;
            return new TextFile("file " + index, files.get(index));
        };
        return PlanReader.read(scenario, locator, Plugins.NONE);
    }
}
