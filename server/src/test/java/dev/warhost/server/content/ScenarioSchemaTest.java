package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import dev.warhost.server.schemas.Schemas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The schema is fresh, and says of each key what the readers do with it. */
class ScenarioSchemaTest {
    private static final YAMLMapper YAML = YAMLMapper.shared();
    private static final ObjectNode GENERATED = ScenarioSchema.generate();
    private static final Schema SCHEMA = Schemas.validator(GENERATED);

    /** Between them they hold every mapping of the format, with as few keys as will do. */
    private static final List<String> BARE = List.of("""
            seed: 1
            pacing: turns
            turns: {}
            weather: clear
            zones: {yard: [0, 0, 2, 1]}
            map: {width: 9, height: 1, props: [{kind: post, area: [0, 0, 9, 1]}], cellEffects: [{kind: tar, at: [0, 0]}]}
            lights: {glow: {radius: 1}}
            cellEffects: {tar: {spread: {}}}
            props: {post: {}, reed: {padding: {}}}
            statuses: {wet: {modifiers: {}}}
            periods: {dusk: {}, night: {sight: 0}}
            weathers: {rain: {leaves: tar, drops: 1}}
            abilities:
              slash: {shape: cone, cost: {}, only: {}, effects: [{heal: 1, plus: {power: 1}}, {push: 1}, {energy: 1}, {summon: imp}]}
              beam: {shape: line, effects: [{damage: {min: 1, max: 1000000000}, plus: {health: 1}}]}
              drain: {effects: [{damage: {min: 0, max: 1}, plus: {health: 1}}, {damage: 1, plus: {power: 1}}]}
            kinds: {imp: {auras: [{status: wet, radius: 1}], triggers: {spite: {when: hit, effects: [{damage: 1}]}}}}
            goals: [{hold: yard}]
            victory: none
            teams: [{name: red}]
            """, """
            seed: 1
            map: {rows: ["f."], legend: {f: {name: fen}}}
            abilities: {strike: {effects: [{damage: 1}]}, bomb: {shape: circle, radius: 1, cooldown: 1 round, effects: [{damage: {min: 1, max: 1000000000}}]}}
            kinds: {soldier: {}}
            teams:
              - {name: red, seats: [{id: ann}], units: [{kind: soldier, at: [0.5, 0.5]}]}
              - {name: blue, units: [{kind: soldier, at: [1.5, 0.5]}]}
            """, """
            seed: "1"
            victory: none
            waitForPlayers: {}
            emptySeat: {policy: ai}
            map: {width: 1, height: 1}
            kinds: {soldier: {}}
            teams: [{name: red, units: [{kind: soldier, area: [0, 0, 1, 1]}]}]
            """, """
            seed: 1
            victory: none
            activation: {}
            spawners: {den: {team: wolves, kind: wolf, at: [0.5, 0.5], cap: 1}}
            map: {width: 1, height: 1}
            kinds: {wolf: {}}
            teams: [{name: wolves, seats: []}]
            """, """
            seed: 1
            victory: none
            map: {file: bare.tmx, blocking: {}, terrain: [{property: wet, symbol: "~"}], objects: {spawn: {as: unit}}}
            kinds: {wolf: {}}
            teams: [{name: wolves}]
            """);

    /** Only walked for its keys: a plugin's rule cannot be compared with another, and has tests of its own. */
    private static final String WITH_A_PLUGIN = "kinds: {imp: {brain: {plugin: idle}}}";

    /** One key of one mapping in one of the bare scenarios, where it may or may not be written. */
    private record Slot(JsonNode scenario, String mapping, String key, JsonNode schema) {
        JsonNode with(JsonNode value) {
            JsonNode changed = scenario.deepCopy();
            ((ObjectNode) changed.at(mapping)).set(key, value);
            return changed;
        }

        JsonNode without() {
            JsonNode changed = scenario.deepCopy();
            ((ObjectNode) changed.at(mapping)).remove(key);
            return changed;
        }

        boolean isWritten() {
            return scenario.at(mapping).has(key);
        }

        /** The same for this key wherever its mapping occurs. */
        String meaning() {
            return key + ": " + schema.get("description");
        }

        @Override
        public String toString() {
            return mapping + "/" + key;
        }
    }

    @Test
    void theCommittedSchemaIsFresh() throws IOException {
        Schemas.assertCommitted("scenario.json", GENERATED);
    }

    @Test
    void theBundledScenariosAreValid() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/scenarios"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(SCHEMA.validate(YAML.readTree(file))).isEmpty());
        }
    }

    @Test
    void theExamplesInTheDocsAreValid() throws IOException {
        String docs = Files.readString(Path.of("../docs/scenarios.md"));
        assertThat(Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL)
                        .matcher(docs)
                        .results())
                .isNotEmpty()
                .allSatisfy(example -> {
                    // Some show one section only.
                    ObjectNode scenario = (ObjectNode) YAML.readTree(Samples.DUEL);
                    assertThat(SCHEMA.validate(scenario.setAll((ObjectNode) YAML.readTree(example.group(1)))))
                            .isEmpty();
                });
    }

    @Test
    void aScenarioMayNameItsSchema() {
        String yaml = "$schema: scenario.json\n" + Samples.DUEL;
        assertThat(SCHEMA.validate(YAML.readTree(yaml))).isEmpty();
        assertThat(Samples.scenario(yaml).teams()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kinds:              | kind:",
                "abilities: [strike] | sped: 3",
                "abilities: [strike] | brain: hunter",
                "abilities: [strike] | think: 250",
                "abilities: [strike] | think: 2 secs",
                "damage: 12          | damage: {min: 1, most: 2}",
                "damage: 12          | damage: 1.5",
                "at: [0.5, 0.5]      | at: [0.5]",
                "name: red,          | ''"
            })
    void aTypoFailsBothSchemaAndReader(String right, String wrong) {
        String yaml = Samples.duelWith(right, wrong);
        assertThat(SCHEMA.validate(YAML.readTree(yaml))).isNotEmpty();
        Samples.assertRefusal(yaml);
    }

    @Test
    void theBareScenariosReachEveryDescribedKey() {
        List<Slot> slots = slots();
        collect(YAML.readTree(WITH_A_PLUGIN), "", GENERATED, slots);
        assertThat(slots.stream().map(slot -> slot.schema().get("description")))
                .containsAll(GENERATED.findValues("description"));
    }

    @Test
    void writingADefaultChangesNothing() {
        assertThat(slots().stream().filter(slot -> slot.schema().has("default") && !slot.isWritten()))
                .isNotEmpty()
                .allSatisfy(slot -> assertThat(plan(slot.with(slot.schema().get("default"))))
                        .usingRecursiveComparison()
                        .ignoringFields("source", "findings")
                        .isEqualTo(plan(slot.without())));
    }

    @ParameterizedTest
    @CsvSource({"minimum, -1", "maximum, 1"})
    void theReadersRangesEndWhereTheSchemasDo(String bound, int outwards) {
        List<Slot> bounded =
                slots().stream().filter(slot -> slot.schema().has(bound)).toList();
        assertThat(bounded).isNotEmpty().allSatisfy(slot -> {
            double edge = slot.schema().get(bound).doubleValue();
            double step = slot.schema().path("type").asString("").equals("number") ? 0.01 : 1;
            JsonNode beyond = slot.with(ScenarioSchema.number(edge + outwards * step));
            assertThat(SCHEMA.validate(beyond)).isNotEmpty();
            assertThat(isRead(beyond)).isFalse();
        });
        // Other keys can rule a value out, as "at" does a count. It is enough that the edge is read somewhere.
        assertThat(bounded.stream()
                        .filter(slot -> isRead(slot.with(slot.schema().get(bound))))
                        .map(Slot::meaning))
                .containsAll(bounded.stream().map(Slot::meaning).toList());
    }

    private static BattlePlan plan(JsonNode scenario) {
        return new Library(TiledSamples.FOLDER).fromRequest(scenario.toString().getBytes(UTF_8), false);
    }

    private static boolean isRead(JsonNode scenario) {
        try {
            plan(scenario);
            return true;
        } catch (ContentException refused) {
            return false;
        }
    }

    private static List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        BARE.forEach(yaml -> collect(YAML.readTree(yaml), "", GENERATED, slots));
        return slots;
    }

    private static void collect(JsonNode scenario, String pointer, JsonNode schema, List<Slot> slots) {
        JsonNode value = scenario.at(pointer);
        schema.path("anyOf").forEach(choice -> collect(scenario, pointer, choice, slots));
        if (value.isArray() && schema.has("items")) {
            for (int i = 0; i < value.size(); i++) {
                collect(scenario, pointer + "/" + i, schema.get("items"), slots);
            }
        } else if (value.isObject() && schema.has("properties")) {
            schema.get("properties").forEachEntry((key, inner) -> {
                slots.add(new Slot(scenario, pointer, key, inner));
                collect(scenario, pointer + "/" + key, inner, slots);
            });
        } else if (value.isObject() && schema.has("additionalProperties")) {
            value.propertyNames()
                    .forEach(
                            name -> collect(scenario, pointer + "/" + name, schema.get("additionalProperties"), slots));
        }
    }
}
