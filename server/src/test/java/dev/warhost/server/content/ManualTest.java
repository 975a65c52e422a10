package dev.warhost.server.content;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reference pages name every key, and their examples work. */
class ManualTest {
    private static final Path SCENARIOS = Path.of("../docs/scenarios.md");
    private static final Path RULES = Path.of("../docs/rules.md");
    private static final Path HORDES = Path.of("../docs/hordes.md");

    @Test
    void everyKeyIsNamed() throws IOException {
        String prose = (Files.readString(SCENARIOS) + Files.readString(RULES) + Files.readString(HORDES))
                .replaceAll("(?s)```.*?```", "");
        List<String> named = matches("`[^`]+`", prose).stream()
                .flatMap(code -> matches("[$\\w]+", code).stream())
                .toList();

        assertThat(ScenarioSchema.generate().findValues("properties"))
                .isNotEmpty()
                .allSatisfy(mapping -> assertThat(mapping.propertyNames()).isSubsetOf(named));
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

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
