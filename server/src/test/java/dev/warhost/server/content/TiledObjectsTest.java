package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.TiledSamples.objects;
import static dev.warhost.server.content.TiledSamples.plan;
import static dev.warhost.server.content.TiledSamples.properties;
import static dev.warhost.server.content.TiledSamples.tmx;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Objects become the entries that a scenario could have written. */
class TiledObjectsTest {
    private static final Library LIBRARY = new Library(TiledSamples.FOLDER);

    private static final String FORD_BY_HAND = """
            include: ford.yaml
            map:
              rows: ["##..~....t", "....~.....", "...,,,....", "....~.....", "....~..###"]
              props: [{kind: crate, at: [2.5, 4.5]}, {kind: "light:drawn-1", at: [4.5, 2.5]}]
              cellEffects: [{kind: fire, area: [0, 4, 2, 1]}]
            lights: {drawn-1: {radius: 1.5, colour: "#ffcc88"}}
            props: {"light:drawn-1": {look: light, light: drawn-1}}
            zones: {ford: [3, 2, 3, 1]}
            activation: {areas: [[5, 0, 5, 5]]}
            spawners: {den: {team: wild, kind: wolf, cap: 2, source: alpha, area: [8, 1, 2, 2]}}
            teams:
              - {name: blue, units: [{kind: guard, count: 3, area: [0, 1, 2, 3]}]}
              - name: wild
                seats: []
                units: [{kind: wolf, health: 40, at: [7.5, 1.5]}, {kind: wolf, health: 90, ref: alpha, at: [7.5, 2.5]}]
            """;

    @ParameterizedTest
    @ValueSource(strings = {"ford.tmx", "ford.tmj"})
    void theFordIsTheBattleThatWasWrittenByHand(String map) {
        BattlePlan drawn = request("{include: ford.yaml, map: {file: " + map + "}}");

        assertThat(drawn.scenario())
                .usingRecursiveComparison()
                .isEqualTo(request(FORD_BY_HAND).scenario());
        assertThat(drawn.warnings()).isEmpty();
    }

    @Test
    void itNeedsNoFileOnceItIsRead() {
        BattlePlan plan = LIBRARY.open("ford");
        Library bare = new Library(null);
        Scenario recorded = bare.fromSource(plan.source()).scenario();
        Scenario sent = bare.fromRequest(bare.selfContained(TiledSamples.FOLDER.resolve("ford.yaml")), false)
                .scenario();

        assertThat(plan.source().files()).isEmpty();
        assertThat(recorded).usingRecursiveComparison().isEqualTo(plan.scenario());
        assertThat(sent).usingRecursiveComparison().isEqualTo(plan.scenario());
        assertThat(new Playthrough(recorded).finish().winners()).isNotEmpty();
    }

    @Test
    void aGamesOwnClassesAreGivenAUse() {
        String body = objects(
                "things",
                "<object type='Foe' x='8' y='8'/><object type='unit' x='-99'/>" + "<object type='foe' x='24' y='8'>"
                        + properties("KIND", "bear", "speed", "2.5", "loot", "gold") + "</object>");
        BattlePlan plan = plan(
                tmx(2, 1, body), "objects: {foe: {as: unit, with: {team: blue, kind: wolf}}, unit: {as: nothing}}");

        assertThat(plan.scenario().placements())
                .extracting(Placement::team, Placement::kind)
                .containsExactly(tuple(1, 0), tuple(1, 1));
        assertThat(plan.scenario().placements().get(1).figures().speed())
                .isNotEqualTo(plan.scenario().placements().get(0).figures().speed());
        assertThat(plan.findings().objects())
                .containsExactly(
                        new MapFindings.ObjectClass("Foe", 2, "unit", List.of("loot")),
                        new MapFindings.ObjectClass("unit", 1, "nothing", List.of()));
    }

    @Test
    void aClassPropertyBecomesAUnitsData() {
        String data = "<properties><property name='data' type='class'><properties>"
                + "<property name='level' type='int' value='3'/><property name='tame' type='bool' value='false'/>"
                + "</properties></property></properties>";

        assertThat(scenario("<object type='unit' name='wolf'>" + data + "</object>")
                        .placements())
                .extracting(Placement::dataJson)
                .containsExactly("{\"level\":3,\"tame\":false}");
    }

    @Test
    void placesCountFromTheFirstTileOfAnInfiniteMap() {
        String body = "<layer><data encoding='csv'><chunk x='-4' y='-1' width='2' height='1'>1,1</chunk></data></layer>"
                + objects(
                        "red",
                        "<object type='unit' name='wolf' x='-40' y='-12'/>"
                                + "<object type='zone' name='all' x='-99' y='-99' width='999' height='999'/>");
        Scenario scenario =
                plan(tmx(9, 9, body).replace("<map", "<map infinite='1'"), "").scenario();

        assertThat(scenario.placements().get(0).where())
                .isEqualTo(new Placement.At(Fixed.fromCells(1.5), Fixed.fromCells(0.25)));
        assertThat(scenario.script().zones()).containsExactly(new Zone("all", 0, 0, 2, 1));
    }

    @Test
    void copiesOfASpawnerAreToldApart() {
        String spawner = "<object type='spawner' name='bear'>" + properties("cap", "2", "mode", "waves") + "</object>";

        assertThat(scenario(spawner + spawner).script().spawners())
                .extracting(Spawner::name, Spawner::kind, Spawner::mode)
                .containsExactly(tuple("bear", 1, Spawner.Mode.WAVES), tuple("bear#2", 1, Spawner.Mode.WAVES));
    }

    @Test
    void whatTheScenarioSaysOfASpawnerHoldsForItsCopiesWhichAreNumberedAmongThemselves() {
        String other = "<object type='spawner' name='cave'>" + properties("kind", "bear", "cap", "1") + "</object>";
        String bear = "<object type='spawner' name='bear'/>";
        String own = "spawners: {bear: {cap: 2}, 'bear#3': {cap: 5}}";

        assertThat(plan(tmx(4, 4, objects("red", other + bear + bear + bear)), "", own)
                        .scenario()
                        .script()
                        .spawners())
                .extracting(Spawner::name, Spawner::cap)
                .containsExactlyInAnyOrder(tuple("cave", 1), tuple("bear", 2), tuple("bear#2", 2), tuple("bear#3", 5));
    }

    @Test
    void lightsThatAreAlikeShareAKind() {
        String circle = "<object type='light' width='64' height='64'><ellipse/></object>";
        String named = "<object type='light' name='glow'>" + properties("lit", "false") + "</object>";
        Setting setting = plan(tmx(4, 4, objects("a", circle + circle + named)), "", "lights: {glow: {radius: 5}}")
                .scenario()
                .setting();

        assertThat(setting.lightKinds()).extracting(LightKind::radius).containsExactly(5 * Fixed.CELL, 2 * Fixed.CELL);
        assertThat(setting.props())
                .extracting(prop -> setting.propKinds().get(prop.kind()).light(), Setting.Prop::lit)
                .containsExactly(tuple(1, true), tuple(1, true), tuple(0, false));
    }

    @Test
    void warnsOfWhatDoesNotCarryOver() {
        String body = TiledSamples.layer("collision", "1,0,0,0") + objects("a", """
                <object id='7' type='zone' name='pond' width='32' height='32'><ellipse/></object>
                <object id='8' type='zone' name='turned' x='32' width='32' height='16' rotation='90'/>
                <object id='9' type='area' x='3' y='3'><point/></object>""");

        assertThat(plan(tmx(2, 2, body), "").warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("\"activation: true\""),
                        warning -> assertThat(warning).endsWith("the one around them: \"object 7 (pond)\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            type='unit'               |            | : needs a name or a property "kind"
            type='unit' name='wolv'   |            | .kind: unknown kind "wolv"; did you mean "wolf"?
            type='unit' name='wolf'   | speed=fast | .speed: expected a number
            type='unit' name='wolf'   | team=green | .team: unknown team "green"
            type='unit' name='wolf' x='64' |       | : lies outside the map, which has the columns 0 to 3
            type='spawner' name='wolf'|            | : the key "cap" is missing
            type='zone'               |            | : a zone needs a name
            type='light'              |            | : a light needs a size
            """)
    void aMistakeNamesItsObject(String attributes, String property, String message) {
        String object = "<object id='5' " + attributes + ">"
                + (property == null ? "" : properties(property.split("=", -1))) + "</object>";
        assertRefusal(() -> scenario(object)).startsWith("town.tmx:2: object 5").contains(message);
    }

    @Test
    void aUnitNeedsATeam() {
        assertRefusal(() -> plan(tmx(1, 1, objects("things", "<object type='unit' name='wolf'/>")), ""))
                .contains("needs a property \"team\", or a layer named after its team", "as: nothing");
    }

    private static Scenario scenario(String objectsOfRed) {
        return plan(tmx(4, 4, objects("red", objectsOfRed)), "").scenario();
    }

    private static BattlePlan request(String yaml) {
        return LIBRARY.fromRequest(yaml.getBytes(UTF_8), true);
    }
}
