package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The reference pages name every key, and their examples work. */
class ManualTest {
    private static final Path SCENARIOS = Path.of("../docs/scenarios.md");
    private static final Path RULES = Path.of("../docs/rules.md");
    private static final Path HORDES = Path.of("../docs/hordes.md");
    private static final Path TILED = Path.of("../docs/tiled.md");

    @Test
    void everyKeyIsNamed() throws IOException {
        String prose = (Files.readString(SCENARIOS)
                        + Files.readString(RULES)
                        + Files.readString(HORDES)
                        + Files.readString(TILED))
                .replaceAll("(?s)```.*?```", "");
        List<String> named = matches("`[^`]+`", prose).stream()
                .flatMap(code -> matches("[$\\w]+", code).stream())
                .toList();

        assertThat(keysAtAnyDepth(ScenarioSchema.generate())).contains("cost").isSubsetOf(named);
    }

    @Test
    void theExamplesOfTiledMapsAreRead() throws IOException {
        Library library = new Library(TiledSamples.FOLDER);
        assertThat(matches("(?s)(?<=```yaml\n).*?(?=```)", Files.readString(TILED)))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(
                                library.fromRequest(("include: ford.yaml\n" + example).getBytes(UTF_8), true)
                                        .findings())
                        .isNotNull());
    }

    @Test
    void theExamplesOfTheRulesMakeOneScenarioThatRuns(@TempDir Path folder) throws IOException {
        List<String> includes = new ArrayList<>(List.of("standard"));
        for (String example : matches("(?s)(?<=```yaml\n).*?(?=```)", Files.readString(RULES))) {
            String name = includes.size() + ".yaml";
            Files.writeString(folder.resolve(name), example);
            includes.add(name);
        }
        Path file = Files.writeString(folder.resolve("all.yaml"), Samples.DUEL + "seed: 1\ninclude: " + includes);

        Scenario scenario = new Library(null).open(file.toString()).scenario();

        assertThat(scenario.kinds()).extracting(Kind::name).contains("archer", "captain", "duellist");
        assertThat(new Playthrough(scenario).finish().winners()).isNotEmpty();
    }

    private static Stream<String> keysAtAnyDepth(JsonNode schema) {
        return schema.findValues("properties").stream()
                .flatMap(mapping -> Stream.concat(
                        mapping.propertyNames().stream(), mapping.valueStream().flatMap(ManualTest::keysAtAnyDepth)));
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
