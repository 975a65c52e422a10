package dev.warhost.server.loadtest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioRequestTest {
    private static final String YAML = """
            name: no
            seed: 9007199254740993
            victory: none
            map: {file: ford.map, legend: {S: {cost: 2.37}}}
            kinds: {imp: {health: 010, speed: 1.5, sight: 4}}
            teams: [{name: red, units: [{kind: imp, at: [0.5, 0.5], data: {skin: ~}}]}]
            """;
    private static final String JSON = """
            {"name": "Ford", "seed": 1, "victory": "none", "map": {"file": "ford.map"},
            \t"kinds": {"imp": {"health": 10, "speed": 1.5, "sight": 4}},
            \t"teams": [{"name": "red", "units": [{"kind": "imp", "at": [0.5, 0.5]}]}]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ford.yaml", "ford.JSON"})
    void aServerWithNoContentFolderReadsTheSameBattle(String name) throws Exception {
        Files.writeString(folder.resolve("ford.map"), "type octile\nheight 2\nwidth 3\nmap\n.@S\nTW.\n");
        String text = "\uFEFF" + (name.endsWith("yaml") ? YAML : JSON).replace("\n", "\r\n");
        String file = Files.writeString(folder.resolve(name), text).toString();
        BattlePlan sent = new Library(null).fromRequest(ScenarioRequest.of(file), false);
        assertThat(sent).usingRecursiveComparison().ignoringFields("source").isEqualTo(new Library(null).open(file));
    }

    @Test
    void aFaultyFileIsRefusedByItsOwnName() throws Exception {
        String file = Files.writeString(folder.resolve("lost.yaml"), YAML).toString();
        assertThatThrownBy(() -> ScenarioRequest.of(file)).hasMessageContainingAll("lost.yaml:4", "ford.map");
    }

    @Test
    void aNameIsLeftToTheServer() {
        assertThat(new String(ScenarioRequest.of("siege"), UTF_8)).isEqualTo("{\"scenario\":\"siege\"}");
    }
}
