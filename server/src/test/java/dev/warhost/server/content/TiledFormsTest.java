package dev.warhost.server.content;

import static dev.warhost.server.content.TiledSamples.layer;
import static dev.warhost.server.content.TiledSamples.objects;
import static dev.warhost.server.content.TiledSamples.properties;
import static dev.warhost.server.content.TiledSamples.rows;
import static dev.warhost.server.content.TiledSamples.survey;
import static dev.warhost.server.content.TiledSamples.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a map was saved, it gives the same cells. */
class TiledFormsTest {
    /** The third tile is flipped. The fifth is empty, with every flip bit set. */
    private static final String TILES = "1,0,2147483650,\n0,4026531840,3";

    private static final String[] CELLS = {"#.#", "..#"};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''   | AQAAAAAAAAACAACAAAAAAAAAAPADAAAA
            zlib | eJxjZIAAJgaGBijzAzOQAAALjAF3
            gzip | H4sIAAAAAAACA2NkgAAmBoYGKPMDM5AAAMBQr18YAAAA
            zstd | KLUv/QRorQAAgkEECfA5/7v+I5IypWqmqkqhqh4AXqjm6w==
            """)
    void base64InBothSyntaxes(String compression, String data) {
        String wrapped = "\n   " + data.substring(0, 10) + "\r\n   " + data.substring(10) + "\n  ";
        String xml = "<layer name='collision'><data encoding='base64' compression='%s'>%s</data></layer>";
        String json = "\"data\": \"%s\", \"encoding\": \"base64\", \"compression\": \"%s\"";

        assertThat(rows(tmx(3, 2, xml.formatted(compression, wrapped)))).containsExactly(CELLS);
        assertThat(rows(tmj(json.formatted(data.replace("/", "\\/"), compression))))
                .containsExactly(CELLS);
    }

    @Test
    void listsOfNumbers() {
        String elements = "<tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='0'/><tile/><tile gid='3'/>";

        assertThat(rows(tmx(3, 2, layer("collision", TILES)))).containsExactly(CELLS);
        assertThat(rows(tmx(3, 2, layer("collision", "1, 0, -2147483646,\r\n0, 0, 3,\r\n"))))
                .containsExactly(CELLS);
        assertThat(rows(tmx(3, 2, "<layer name='collision'><data>" + elements + "</data></layer>")))
                .containsExactly(CELLS);
        assertThat(rows(tmj("\"data\": [" + TILES + "]"))).containsExactly(CELLS);
        assertThat(rows(tmj("\"data\": [1.0, 0.0, 2.14748365e9, \"0\", 0, \"3\"]")))
                .containsExactly(CELLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"town.tmx", "TOWN.TMX", "town.xml", "town.tmj", "town.json"})
    void aFileAsPeopleSaveIt(String name, @TempDir Path folder) throws IOException {
        String xml = "<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n<!-- mine -->\n"
                + tmx(3, 2, layer(" COLLISION ", TILES));
        String text = name.contains("j") ? tmj("\"data\": [" + TILES + "]") : xml;
        Path file = Files.writeString(folder.resolve(name), "\uFEFF" + ("\n" + text + "\n\n").replace("\n", "\r\n"));

        assertThat(MapFiles.isMap(file.toString())).isTrue();
        assertThat(rows(MapFiles.read(file))).containsExactly(CELLS);
    }

    @Test
    void aScenarioInJsonIsNotTakenForAMap(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "{\"map\": {\"blocking\": {\"layers\": []}}}");
        assertThat(MapFiles.isMap(file.toString())).isFalse();
    }

    @Test
    void countsTheTilesOfEveryLayerByItsPath() {
        String inner = layer("roofs", "0,1").replace("<layer", "<layer visible='0'");
        String body = layer("ground", "1,1") + "<imagelayer name='sky'/><group name='a'><group name='b'>" + inner
                + "</group></group>";

        assertThat(survey(tmx(2, 1, body)).findings().layers())
                .containsExactly(new MapFindings.Layer("ground", 2), new MapFindings.Layer("a/b/roofs", 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
            <map infinite='1' width='50' height='50' tilewidth='16' tileheight='16'>
              <layer name='collision'><data encoding='csv'>
                <chunk x='-4' y='-2' width='4' height='2'>0,0,0,0, 0,0,1,0</chunk>
                <chunk x='0' y='0' width='4' height='2'>0,0,0,0, 0,1,0,0</chunk>
              </data></layer>
              <objectgroup><object type='collision' x='-16' y='0' width='16' height='16'/></objectgroup>
            </map>""", """
            {"infinite": true, "width": 50, "height": 50, "tilewidth": 16, "tileheight": 16, "layers": [
              {"type": "tilelayer", "name": "collision", "startx": -4, "starty": -2, "x": 0, "y": 0, "chunks": [
                {"x": -4, "y": -2, "width": 4, "height": 2, "data": [0,0,0,0, 0,0,1,0]},
                {"x": 0, "y": 0, "width": 4, "height": 2, "data": [0,0,0,0, 0,1,0,0]}]},
              {"type": "objectgroup", "objects": [{"class": "collision", "x": -16, "y": 0, "width": 16, "height": 16}]}]}"""})
    void anInfiniteMapIsCutToItsTiles(String map) {
        assertThat(rows(map)).containsExactly("#...", ".#..", "...#");
        assertThat(survey(map).findings())
                .extracting(MapFindings::originX, MapFindings::originY)
                .containsExactly(-2, -1);
    }

    @Test
    void theOffsetsOfLayerAndGroupsMoveTilesByWholeCells() {
        String moved = layer("collision", "1,0,0,1").replace("<layer", "<layer offsetx='10' offsety='-8'");
        assertThat(rows(tmx(4, 1, "<group offsetx='20'>" + moved + "</group>"))).containsExactly("..#.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<tileset><tile id='1'><properties><property name='solid' type='bool' value='true'/></properties></tile></tileset>",
                "<tileset><tile id='1'><properties><property name='Solid'>TRUE</property></properties></tile></tileset>",
                "<tileset><tile id='1' class='collision'/></tileset>",
                "{\"type\": \"tileset\", \"tiles\": [{\"id\": 1, \"properties\": [{\"name\": \"solid\", \"value\": true}]}]}",
                "{\"tiles\": {\"1\": {\"type\": \"collision\"}}, \"tileproperties\": {\"1\": {\"cost\": 2}}}",
                "{\"tileproperties\": {\"1\": {\"solid\": \"true\"}}, \"tiles\": {\"1\": {\"terrain\": [0, 0, 0, 0]}}}"
            })
    void aTileIsFoundInItsOwnTilesetOfAnyAge(String tileset) {
        String body = "<tileset firstgid='1'/><tileset firstgid='10' source='art\\walls.tsx'/>"
                + "<tileset firstgid='20' source=':/automap-tiles.tsx'/>" + layer("ground", "2,10,11,2147483659,21");

        assertThat(rows(survey(tmx(5, 1, body), Map.of("art/walls.tsx", tileset))
                        .terrain()))
                .containsExactly("..##.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
            <template><object width='32' height='16'>
              <properties><property name='solid' type='bool' value='true'/></properties>
            </object></template>""", """
            {"type": "template", "object": {"width": 32, "height": 16,
              "properties": [{"name": "solid", "type": "bool", "value": true}]}}"""})
    void anInstanceOverridesItsTemplate(String template) {
        String instances = "<object template='wall.tx'/><object template='wall.tx' x='48' width='16'/>"
                + "<object template='wall.tx' x='80'>" + properties("solid", "false") + "</object>";

        assertThat(rows(survey(tmx(7, 1, objects("things", instances)), Map.of("wall.tx", template))
                        .terrain()))
                .containsExactly("##.#...");
    }

    private static String tmj(String keysOfLayer) {
        return """
                {"height": 2, "layers": [{%s, "height": 2, "name": "collision", "type": "tilelayer", "width": 3}],
                 "orientation": "orthogonal", "tileheight": 16, "tilewidth": 16, "type": "map", "width": 3}""".formatted(keysOfLayer);
    }
}
