package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.commaSeparated;
import static dev.warhost.server.content.Samples.duelOn;
import static dev.warhost.server.content.Samples.scenario;
import static dev.warhost.sim.space.Ground.FOREST;
import static dev.warhost.sim.space.Ground.OPEN;
import static dev.warhost.sim.space.Ground.ROUGH;
import static dev.warhost.sim.space.Ground.WALL;
import static dev.warhost.sim.space.Ground.WATER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapsTest {
    @TempDir
    Path folder;

    @Test
    void rowsUseTheBuiltInSymbols() {
        Terrain terrain =
                scenario(duelOn("{rows: ['.....', '.#~T,', '.....']}")).terrain();
        assertThat(row(terrain, 1)).containsExactly(OPEN, WALL, WATER, FOREST, ROUGH);
    }

    @Test
    void aLegendAddsAndRedefinesSymbolsAndUnusedGroundsAreDropped() {
        Terrain terrain = scenario(duelOn("""
                {rows: ['....', 'Tm1.', '....'], legend: {T: {cost: 3}, m: {name: mud, cost: 2.5},
                  1: {name: fence, walkable: false, blocksSight: true}, u: {name: unused}}}""")).terrain();

        assertThat(row(terrain, 1))
                .containsExactly(
                        new Ground("forest", true, true, 300, 0, 0, Ground.Fuel.BURNS),
                        new Ground("mud", true, false, 250),
                        new Ground("fence", false, true, 100),
                        OPEN);
        assertThat(terrain.grounds()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                      | give just one of
            {width: 4, rows: ["...."]}              | give just one of
            {width: 4}                              | the key "height" is missing
            {width: 200000, height: 200000}         | map.width: expected a whole number from 1 to 4,096
            {width: 4096, height: 1025}             | at most 4,194,304
            {rows: []}                              | the map is 0 x 0
            {rows: ["..", "..."]}                   | map.rows[1]: this row has 3 cells, but the map is 2 wide
            {rows: ["..", ".x"]}                    | map.rows[1]: unknown symbol "x" at x = 1
            {rows: [".é"]}                          | unknown symbol "é"
            {rows: ["."], legend: {ab: {name: a}}}  | a symbol is one ASCII
            {rows: ["."], legend: {a: {}}}          | the key "name" is missing
            {rows: ["."], legend: {T: {cost: 0.5}}} | from 1 to 10
            {file: a.map}                           | start it with --content
            """)
    void aFaultyMapSection(String map, String message) {
        assertRefusal(duelOn(map)).contains(message);
    }

    @Test
    void groundsHaveALimit() {
        String symbols = IntStream.range(0, 65)
                .mapToObj(i -> Character.toString('0' + i))
                .collect(Collectors.joining());
        String legend = commaSeparated(65, i -> "'" + symbols.charAt(i) + "': {name: g" + i + "}");
        assertRefusal(duelOn("{rows: ['" + symbols + "'], legend: {" + legend + "}}"))
                .contains("limit of 64 grounds");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type octile\nheight 2\nwidth 7\nmap\n.......\n.GS@OTW",
                "\uFEFFType Octile\r\nHEIGHT\t2 \r\nwidth  7\r\n\r\nmap\r\n.......  \r\n.GS@OTW\r\n\r\n"
            })
    void readsAMovingAiMapHoweverItWasSaved(String text) throws IOException {
        Terrain terrain = MapFiles.read(Files.writeString(folder.resolve("a.map"), text));

        assertThat(terrain.height()).isEqualTo(2);
        assertThat(row(terrain, 1))
                .containsExactly(
                        OPEN,
                        OPEN,
                        new Ground("swamp", true, false, 100),
                        WALL,
                        WALL,
                        new Ground("trees", false, true, 100),
                        WATER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <?xml?>                                   | a.map:1: expected "type octile"
            type octile;height two                    | a.map:2: expected "height" and a number
            type octile;height 99999;width 99999;map  | a.map:3: the map is 99999 x 99999
            type octile;height 2;width 2;map;..       | a.map:5: the map ends after 1 of its 2 rows
            type octile;height 1;width 2;map;..;..    | a.map:6: the map has more rows than its height
            type octile;height 1;width 2;map;.        | a.map:5: this row has 1 cells
            type octile;height 1;width 2;map;.#       | a.map:5: unknown symbol "#" at x = 1
            """)
    void aFaultyMovingAiMap(String linesBySemicolon, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("a.map"), linesBySemicolon.replace(';', '\n'));
        assertRefusal(() -> MapFiles.read(file)).contains(message);
    }

    private static List<Ground> row(Terrain terrain, int y) {
        return IntStream.range(0, terrain.width())
                .mapToObj(x -> terrain.grounds().get(terrain.groundAt(x, y)))
                .toList();
    }
}
