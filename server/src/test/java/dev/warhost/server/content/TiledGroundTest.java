package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.TiledSamples.layer;
import static dev.warhost.server.content.TiledSamples.objects;
import static dev.warhost.server.content.TiledSamples.plan;
import static dev.warhost.server.content.TiledSamples.properties;
import static dev.warhost.server.content.TiledSamples.rows;
import static dev.warhost.server.content.TiledSamples.survey;
import static dev.warhost.server.content.TiledSamples.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What blocks, and what becomes which ground. */
class TiledGroundTest {
    private static final String TILESET = """
            <tileset firstgid='1'>
              <tile id='1' type='void'/>
              <tile id='2' type='Water'><properties><property name='collides' value='true'/></properties></tile>
              <tile id='3'><properties><property name='cost' type='float' value='2.0'/></properties></tile>
              <tile id='4'><objectgroup><object width='8' height='8'/></objectgroup></tile>
            </tileset>""";

    private static final String STRIP = tmx(
            6,
            1,
            TILESET + layer("ground", "1,2,3,4,5,1") + "<group name='upper'>" + layer("walls", "0,0,0,0,0,1")
                    + "</group>");

    @ParameterizedTest
    @ValueSource(strings = {"collision", "Collisions", "COLLIDE", "Obstacles"})
    void aLayerOrGroupBlocksByItsName(String name) {
        assertThat(rows(tmx(2, 1, layer(name, "0,1")))).containsExactly(".#");
        assertThat(rows(tmx(2, 1, "<group name='" + name + "'>" + layer("a", "0,1") + "</group>")))
                .containsExactly(".#");
        assertThat(rows(tmx(2, 1, layer(name + " art", "0,1")))).containsExactly("..");
    }

    @ParameterizedTest
    @CsvSource({"collides, true, .#", "Solid, 1, .#", "ge_collide, TRUE, .#", "solid, false, ..", "heavy, true, .."})
    void aTileLayerOrObjectBlocksByAProperty(String name, String value, String cells) {
        String property = properties(name, value);
        String tileset = "<tileset firstgid='1'><tile id='1'>" + property + "</tile></tileset>";

        assertThat(List.of(
                        tileset + layer("a", "1,2"),
                        layer("a", "0,1").replace("<data", property + "<data"),
                        objects("a", "<object x='16' width='16' height='16'>" + property + "</object>")))
                .allSatisfy(body -> assertThat(rows(tmx(2, 1, body))).containsExactly(cells));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                            | ..#...
            blocking: {layers: Walls}                                     | ..#..#
            blocking: {layers: upper/walls, properties: []}               | .....#
            blocking: {layers: ground, except: [void, water]}             | #..###
            blocking: {classes: void}                                     | .##...
            blocking: {tileShapes: true}                                  | ..#.#.
            terrain: [{class: water, symbol: "~"}]                        | ..~...
            terrain: [{class: water, symbol: T}]                          | ..#...
            terrain: [{property: cost, value: 2, symbol: ","}]            | ..#,..
            terrain: [{class: void, symbol: "~"}, {layer: ground, symbol: T}] | T~#TTT
            terrain: [{layer: upper, symbol: ","}, {layer: ground, symbol: T}] | TT#TT,
            """)
    void aScenarioSetsItsOwnRules(String keys, String cells) {
        BattlePlan plan = plan(STRIP, keys);

        assertThat(rows(plan.scenario().terrain())).containsExactly(cells);
        assertThat(plan.warnings()).isEmpty();
    }

    @Test
    void saysWhichRuleDidWhat() {
        assertThat(plan(STRIP, "blocking: {layers: ground, except: void}")
                        .findings()
                        .rules())
                .containsExactly(
                        new MapFindings.Match("ground", "layer name \"ground\"", "blocked", 5),
                        new MapFindings.Match("ground", "except \"void\"", "excepted", 1));
    }

    @Test
    void warnsOfAMapThatIsAllOpenOrAllBlocked() {
        assertThat(survey(tmx(2, 1, TILESET + layer("ground", "1,5")))
                        .findings()
                        .warnings())
                .singleElement()
                .asString()
                .contains("nothing is blocked", "tileShapes");
        assertThat(survey(tmx(2, 1, TILESET + layer("obstacles", "1,2")))
                        .findings()
                        .warnings())
                .singleElement()
                .asString()
                .contains("every cell is blocked", "map.blocking.except", "\"void\"");
    }

    @Test
    void aUnitWithNowhereToStandIsToldWhy() {
        String map = tmx(1, 1, layer("obstacles", "1") + objects("red", "<object type='unit' name='wolf'/>"));
        assertRefusal(() -> plan(map, "")).contains("every cell is blocked");
    }

    @Test
    void warnsOfARuleThatAppliesToNothing() {
        assertThat(plan(STRIP, "blocking: {layers: wals}, objects: {foe: {as: unit}}")
                        .warnings())
                .containsExactly("the rule layer name \"wals\" applies to no cell", "no object has the class \"foe\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            terrain: [{symbol: T}]                     | needs one of the keys class, layer, property
            terrain: [{class: a, symbol: x}]           | unknown symbol "x"
            terrain: [{class: a, value: 1, symbol: T}] | needs a "property"
            blocking: {layer: walls}                   | did you mean "layers"?
            blocking: {except: " "}                    | expected a name
            objects: {foe: {as: units}}                | did you mean "unit"?
            objects: {foe: {as: unit, with: {tema: a}}} | did you mean "team"?
            """)
    void refusesAFaultyRule(String keys, String message) {
        assertRefusal(() -> plan(STRIP, keys)).startsWith("town.yaml:1: map.").contains(message);
    }

    @Test
    void otherMapsHaveNoSuchRules() {
        assertRefusal(Samples.duelOn("{width: 4, height: 3, blocking: {}}")).contains("only a Tiled map has this");
    }
}
