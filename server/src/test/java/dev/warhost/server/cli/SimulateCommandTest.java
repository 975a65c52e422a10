package dev.warhost.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SimulateCommandTest {
    private static final String DUEL = """
            include: standard
            pacing: turns
            map:
              width: 16
              height: 4
              props: [{kind: lamp, at: [8.5, 0.5]}, {kind: lamp, at: [9.5, 0.5], lit: false}]
              cellEffects: [{kind: tar, area: [0, 3, 3, 1]}]
            cellEffects: {tar: {burning: true}}
            abilities: {jab: {range: 1.5, effects: [{damage: {min: 5, max: 15}}]}}
            kinds: {brawler: {health: 30, brain: hunt, abilities: [jab]}}
            teams:
              - {name: red, units: [{kind: brawler, at: [2.5, 1.5], health: 300}]}
              - {name: blue, units: [{kind: brawler, at: [12.5, 1.5]}]}
            """;

    @TempDir
    private Path folder;

    @Test
    void noTurnWaitsForASeatAndTheSeedDecidesTheHash() throws IOException {
        JsonNode report = simulate(7);

        assertThat(report.get("winners").values())
                .extracting(JsonNode::asString)
                .containsExactly("red");
        assertThat(simulate(7).get("hash"))
                .isEqualTo(report.get("hash"))
                .isNotEqualTo(simulate(8).get("hash"));
    }

    @Test
    void theCountersCoverTheBattlefield() throws IOException {
        JsonNode counters = simulate(7).get("counters");

        assertThat(List.of("deaths", "lightsOn", "lights", "cellEffects", "burningCells", "puddles"))
                .map(name -> counters.get(name).asInt())
                .containsExactly(1, 1, 2, 3, 3, 0);
    }

    private JsonNode simulate(int seed) throws IOException {
        Path file = Files.writeString(folder.resolve("duel.yaml"), DUEL);
        StringWriter out = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .execute("simulate", file.toString(), "--ticks", "500", "--seed", Integer.toString(seed), "--json");
        assertThat(status).isZero();
        return JsonMapper.shared().readTree(out.toString());
    }
}
