package dev.warhost.server.content;

import static dev.warhost.server.content.TiledSamples.objects;
import static dev.warhost.server.content.TiledSamples.rows;
import static dev.warhost.server.content.TiledSamples.survey;
import static dev.warhost.server.content.TiledSamples.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Terrain;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which cells an object covers. */
class TiledShapesTest {
    private static final String TILESETS = """
            <tileset firstgid='1' tilewidth='32' tileheight='16'/>
            <tileset firstgid='2' tilewidth='32' tileheight='32' objectalignment='center'/>
            <tileset firstgid='3' tilewidth='16' tileheight='16'><tileoffset x='16' y='-16'/></tileset>
            <tileset firstgid='4'><tile id='0'><image source='tall.png' width='16' height='48'/></tile></tileset>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            x='16' y='16' width='32' height='16'>                | .... .##. .... ....
            x='13' y='13' width='38' height='22'>                | .... .##. .... ....
            x='-99' y='48' width='999' height='999'>             | .... .... .... ####
            x='99' y='0' width='16' height='16'>                 | .... .... .... ....
            x='17' y='17' width='2' height='2'>                  | .... .#.. .... ....
            x='0' y='17' width='64' height='1'>                  | .... #### .... ....
            x='32' y='0' width='48' height='16' rotation='90'>   | .#.. .#.. .#.. ....
            x='40' y='20'><point/>                               | .... ..#. .... ....
            width='64' height='64'><ellipse/>                    | .##. #### #### .##.
            width='64' height='32'><capsule/>                    | #### #### .... ....
            ><polygon points='0,0 66,0 0,66'/>                   | #### ###. ##.. #...
            x='8' y='8'><polyline points='-4,0 48,0 48,52'/>     | #### ...# ...# ...#
            width='64' height='64'><text>a note</text>           | .... .... .... ....
            gid='1' x='16' y='32'>                               | .... .##. .... ....
            gid='2147483649' x='0' y='32' width='16' height='32'>| #... #... .... ....
            gid='2' x='32' y='32'>                               | .... .##. .##. ....
            gid='3' x='0' y='32'>                                | .#.. .... .... ....
            gid='4' x='48' y='48'>                               | ...# ...# ...# ....
            """)
    void onAnOrthogonalMap(String object, String cells) {
        assertThat(rows(withObject(4, object))).containsExactly(cells.split(" "));
    }

    /** Cells are 32 x 16 on the screen. An object's own figures count 16 a cell along both axes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            x='16' y='16' width='32' height='16'>                | .... .##. .... ....
            x='48' y='32' width='32' height='16' rotation='180'> | .... .##. .... ....
            gid='1' x='32' y='48' width='32' height='64'>        | .... .... .#.. ....
            gid='1' x='64' y='32' width='64' height='64'>        | ..## ..## .... ....
            """)
    void onAnIsometricMap(String object, String cells) {
        assertThat(rows(isometric(withObject(4, object)))).containsExactly(cells.split(" "));
    }

    @Test
    void aLayersOffsetIsOnTheScreen() {
        String map = withObject(3, "width='16' height='16'>").replace("<objectgroup", "<objectgroup offsety='16'");

        assertThat(rows(map)).containsExactly("...", "#..", "...");
        assertThat(rows(isometric(map))).containsExactly("...", ".#.", "...");
    }

    @Test
    void aLineAcrossTheMapLeavesNoHole() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            String line = "><polyline points='-1,%d %d,%d 193,%d'/>"
                    .formatted(
                            random.nextInt(32, 160),
                            random.nextInt(192),
                            random.nextInt(32, 160),
                            random.nextInt(32, 160));
            Terrain terrain = survey(withObject(12, line)).terrain();
            BitSet reached = new BitSet();
            flood(terrain, 0, 0, reached);

            assertThat(reached.length()).as(line).isBetween(12, 12 * 11);
        }
    }

    /** No unit cuts a corner, so four directions reach all that eight do. */
    private static void flood(Terrain terrain, int x, int y, BitSet reached) {
        if (terrain.walkable(x, y) && !reached.get(y * terrain.width() + x)) {
            reached.set(y * terrain.width() + x);
            flood(terrain, x + 1, y, reached);
            flood(terrain, x - 1, y, reached);
            flood(terrain, x, y + 1, reached);
            flood(terrain, x, y - 1, reached);
        }
    }

    private static String withObject(int side, String object) {
        return tmx(side, side, TILESETS + objects("collision", "<object " + object + "</object>"));
    }

    private static String isometric(String map) {
        return map.replace("orthogonal", "isometric").replaceFirst("tilewidth='16'", "tilewidth='32'");
    }
}
