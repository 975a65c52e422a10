package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.TiledSamples.layer;
import static dev.warhost.server.content.TiledSamples.objects;
import static dev.warhost.server.content.TiledSamples.survey;
import static dev.warhost.server.content.TiledSamples.tmx;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Maps that are faulty, too large, or reach for what is not theirs. */
class TiledRefusalsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"staggered", "hexagonal", "oblique"})
    void otherOrientationsAreNamed(String orientation) {
        String map = tmx(1, 1, "<tileset source='lost.tsx'/>").replace("orthogonal", orientation);
        assertRefusal(() -> survey(map)).contains('"' + orientation + '"', "only orthogonal and isometric");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                  | is empty
            type octile                         | is neither XML nor JSON
            <map><layer></map>                  | not valid XML
            {"layers": [}                       | not valid JSON
            {"layers": []} {}                   | more follows the end of the map
            {"layers": {}}                      | expected "layers" to be a list
            <tileset/>                          | expected a Tiled map, but this file holds a "tileset"
            <map height='1'/>                   | this map has no "width"
            <map width='1.5' height='1'/>       | the "width" of this map is "1.5", but must be a whole number
            <map width='4097' height='1'/>      | at most 4,096 cells a side
            <map width='4096' height='1025'/>   | 4,194,304 in all
            """)
    void aFaultyFile(String text, String message) {
        assertRefusal(() -> survey(text)).startsWith("town.tmx:1: ").contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            encoding='csv'>1                                  | has 1 tiles where its size calls for 2
            encoding='csv'>1,x                                | has "x" in place of the number of a tile
            encoding='csv'>1,4294967296                       | in place of the number of a tile
            encoding='csv'>1,1.5                              | in place of the number of a tile
            encoding='hex'>00                                 | has the unknown encoding "hex"
            encoding='base64'>*                               | is not valid base64
            encoding='base64'>AAAAAA==                        | has 1 tiles where its size calls for 2
            encoding='base64' compression='lzma'>AAAA         | has the unknown compression "lzma"
            encoding='base64' compression='zlib'>AAAA         | has damaged zlib data
            encoding='base64' compression='gzip'>AAAA         | has damaged gzip data
            encoding='base64' compression='zstd'>AAAAAAAA     | has damaged zstd data
            ><chunk x='0' y='0' width='9999' height='9999'/>  | is 9999 x 9999
            """)
    void faultyTiles(String data, String message) {
        assertRefusal(() -> survey(tmx(2, 1, "<layer name='ground'><data " + data + "</data></layer>")))
                .startsWith("town.tmx:2: the layer \"ground\" ")
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "gzip", "zstd"})
    void dataIsUnpackedNoFurtherThanItsLayersSize(String compression) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            default -> new ZstdOutputStream(packed);
        }) {
            out.write(new byte[1 << 20]);
        }
        // Whoever unpacked it all would find its end missing, and say so.
        String data = Base64.getEncoder().encodeToString(Arrays.copyOf(packed.toByteArray(), packed.size() - 4));
        String layer = "<layer><data encoding='base64' compression='%s'>%s</data></layer>".formatted(compression, data);

        assertRefusal(() -> survey(tmx(2, 1, layer))).contains("has more than the 2 tiles");
    }

    @Test
    void limitsAreMetBeforeAnythingIsUnpacked() {
        String farApart =
                "<layer><data><chunk x='-9000' y='0' width='1' height='1'>1</chunk><chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer>";
        String flat = "<layer><data><chunk x='0' y='0' width='0' height='9999999'/></data></layer>";
        String circles = objects("a", "<object width='9999999' height='9999999'><ellipse/></object>".repeat(1000));

        assertRefusal(() -> survey(tmx(2048, 2048, layer("a", "1").repeat(9))))
                .contains("33,554,432 cells in its tile layers");
        assertRefusal(() -> survey(tmx(1, 1, "<group/>".repeat(1025)))).contains("1,024 layers and groups");
        assertRefusal(() -> survey(tmx(1, 1, "<group>".repeat(9999)))).contains("nested deeper than the limit of 32");
        assertRefusal(() -> survey("{\"layers\": [".repeat(9999))).contains("nested deeper than the limit of 32");
        assertRefusal(() -> survey(tmx(1, 1, "<a/>".repeat(500_000)))).contains("500,000 elements");
        assertRefusal(() -> survey(tmx(1, 1, circles))).contains("2,000,000 corners");
        assertRefusal(() -> survey(tmx(1, 1, flat))).contains("\"width\" of this chunk");
        assertRefusal(() -> survey(tmx(1, 1, farApart).replace("<map", "<map infinite='1'")))
                .contains("is 9001 x 1");
    }

    @Test
    void noEntityIsDefinedAndNoDtdRead() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hush");
        Path dtd = Files.writeString(folder.resolve("map.dtd"), "<!ENTITY x 'hush'>");
        String map = tmx(1, 1, layer("a", "&x;"));

        assertRefusal(() -> survey("<!DOCTYPE map [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>" + map))
                .contains("entity")
                .doesNotContain("hush");
        assertRefusal(() -> survey("<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>" + map))
                .contains("entity")
                .doesNotContain("hush");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<tileset source='%s.tsx'/>", "<objectgroup><object template='%s.tx'/></objectgroup>"})
    void aRequestReachesOnlyTheContentFolder(String link) throws IOException {
        Path content = Files.createDirectories(folder.resolve("content/maps")).getParent();
        for (Path place : new Path[] {folder, content}) {
            Files.writeString(place.resolve("a.tsx"), "<tileset/>");
            Files.writeString(place.resolve("a.tx"), "<template><object/></template>");
        }
        Files.createSymbolicLink(content.resolve("maps/out"), folder);
        Library library = new Library(content);
        Path map = content.resolve("maps/town.tmx");
        byte[] request = Samples.duelOn("{file: maps/town.tmx}").getBytes(UTF_8);

        Files.writeString(map, tmx(4, 3, link.formatted("../a")));
        assertThat(library.fromRequest(request, true).scenario().terrain().width())
                .isEqualTo(4);

        for (String outside : new String[] {
            "../../a", "..\\..\\a", "out/a", folder.resolve("a").toString(), "lost"
        }) {
            Files.writeString(map, tmx(4, 3, link.formatted(outside)));
            assertRefusal(() -> library.fromRequest(request, true))
                    .contains("town.tmx:2: not in the content folder: unknown file");
        }
    }

    @Test
    void aMapsOwnTextCannotBreakALogLine() {
        assertRefusal(() -> survey(tmx(2, 1, layer("a&#10;b", "1"))))
                .hasLineCount(1)
                .contains("a\\u000Ab");
    }
}
