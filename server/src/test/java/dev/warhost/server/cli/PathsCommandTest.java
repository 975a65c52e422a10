package dev.warhost.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PathsCommandTest {
    private static final String MAP = """
            type octile
            height 3
            width 7
            map
            ..@..@.
            ..@..@.
            .....@.
            """;

    @TempDir
    private Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void comparesLengthsAndSkipsRowsThatEndInAWall() throws IOException {
        int status = run("""
                version 1
                0 a.map 7 3 0 2 4 2 4
                0 a.map 7 3 1 0 3 0 6.0
                0 a.map 7 3 1 1 1 1 0
                0 a.map 7 3 0 0 2 0 2
                """, "--json");

        JsonNode report = JsonMapper.shared().readTree(out.toString());
        assertThat(status).isZero();
        assertThat(report.get("queries").asInt()).isEqualTo(3);
        assertThat(report.get("solved").asInt()).isEqualTo(3);
        assertThat(report.get("skipped").asInt()).isEqualTo(1);
        assertThat(report.get("worstRatio").asDouble()).isEqualTo(1);
        assertThat(report.get("meanRatio").asDouble()).isBetween(0.9, 0.99);
        assertThat(report.has("microsPerQuery")).isTrue();
    }

    @Test
    void solvesOnATiledMap() throws IOException {
        String scen = Files.writeString(
                        folder.resolve("a.scen"), "version 1\n0 ford.tmx 10 5 0 2 9 2 9\n0 ford.tmx 10 5 0 0 9 2 9")
                .toString();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .execute("paths", "src/test/resources/tiled/ford.tmx", scen);

        assertThat(status).isZero();
        assertThat(out.toString()).contains("Solved 1 of 1 queries, and skipped 1", "mean 1.000");
    }

    @Test
    void readsAFileAsPeopleSaveIt() throws IOException {
        int status = run("\uFEFFVersion 1.0\r\n\r\n0\tmy maps/a.map\t7\t3\t0\t2\t4\t2\t4.00 \r\n\r\n");

        assertThat(status).isZero();
        assertThat(out.toString()).contains("Solved 1 of 1 queries", "mean 1.000");
    }

    @Test
    void reportsAndFailsWhenAQueryHasNoWay() throws IOException {
        int status = run("version 1\n0 a.map 7 3 0 0 6 0 6\n");

        assertThat(status).isEqualTo(1);
        assertThat(out.toString()).contains("Solved 0 of 1");
        assertThat(err.toString()).contains("found no way for 1 of 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type octile                      | a.scen:1: expected "version 1"
            version 1                        | a.scen: has no queries
            version 1;0 a.map 7 3 0 0        | a.scen:2: expected bucket, map
            version 1;;0 a.map 7 3 0 x 1 1 2 | a.scen:3: "x" is not a valid number
            version 1;0 a.map 7 3 0 0 1 1 NaN | a.scen:2: "NaN" is not a valid number
            version 1;0 a.map 9 9 0 0 1 1 2  | for a map of 9 x 9, but the map is 7 x 3
            version 1;0 a.map 7 3 0 0 1 3 2  | a.scen:2: the start or the goal is outside the map
            version 1;0 a.map 7 3 0 0 2 0 2  | starts or ends in a wall
            """)
    void refusesAFaultyFileWithItsCause(String lines, String message) throws IOException {
        assertThat(run(lines.replace(';', '\n'), "--json")).isEqualTo(1);
        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }

    private int run(String scen, String... options) throws IOException {
        Stream<String> command = Stream.of(
                "paths",
                Files.writeString(folder.resolve("a.map"), MAP).toString(),
                Files.writeString(folder.resolve("a.scen"), scen).toString());
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }
}
