package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.warhost.api.Effect;
import dev.warhost.api.Parameters;
import dev.warhost.api.Status;
import dev.warhost.api.Zone;
import dev.warhost.server.plugins.Inline;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.schemas.Schemas;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.dataformat.yaml.YAMLMapper;

class ExtensionReaderTest {
    private static final String NAMES = "statuses: {wet: {}}\nzones: {yard: [2, 0, 2, 3]}\n";
    private static final Effect IDLE = hit -> {};

    @Test
    void aFactoryGetsItsParametersInTheApisTerms() {
        List<Object> got = new ArrayList<>();
        read(
                effectWith(
                        "{n: 3, x: 0.5, b: true, t: hi, d: 2 rounds, s: wet, a: strike, k: soldier, team: blue, z: yard}"),
                with -> {
                    got.addAll(List.of(
                            with.integer("n", 0, 9), with.number("x", 0, 1), with.bool("b", false), with.text("t")));
                    got.addAll(List.of(with.duration("d"), with.status("s"), with.ability("a"), with.kind("k")));
                    got.addAll(List.of(
                            with.team("team"),
                            with.zone("z"),
                            with.integer("m", 0, 9, 7),
                            with.number("y", 0, 9, 1.5)));
                    return IDLE;
                });
        assertThat(got)
                .containsExactly(
                        3, 0.5, true, "hi", 240, "wet", "strike", "soldier", "blue", new Zone(2, 0, 2, 3), 7, 1.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                        | with: needs the parameter "size" under "with"
            {size: 10}                | with.size: expected a whole number from 1 to 9, but found 10
            {size: 1, stauts: wet}    | with.stauts: unknown parameter "stauts"; did you mean "status"?
            {size: 1, status: wett}   | with.status: unknown status "wett"; did you mean "wet"?
            {size: 1, reach: far}     | with.reach: expected a number from 0 to
            {size: 7}                 | with.size: seven is unlucky
            {size: 8}                 | plugin: the effect "mod" of the plugin "kit" could not be made: java.lang.Error: a\\u000Ab
            {size: 9}                 | plugin: the effect "mod" of the plugin "kit" could not be made: java.lang.NullPointerException: its factory returned null
            [size]                    | with: expected keys and values
            """)
    void aWrongParameterIsRefusedAtItsLine(String with, String cause) {
        Samples.assertRefusal(() -> read(effectWith(with), ExtensionReaderTest::picky))
                .startsWith("request:5: abilities.strike.effects[0]." + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            damage: 12          | plugin: mood                    | unknown effect "mood"; did you mean "mod"?
            damage: 12          | damage: 12, with: {}            | does not go with "damage"
            abilities: [strike] | brain: {plugin: mod}            | unknown brain "mod"; expected one of "think"
            abilities: [strike] | brain: {with: {}}               | the key "plugin" is missing
            at: [0.5, 0.5]      | at: [0.5, 0.5], brain: {plugin: think} | a plugin's brain goes on a kind
            'kinds:'            | 'statuses: {wet: {with: {}}}\\nkinds:' | but the status has none
            'kinds:'            | 'goals: [{plugin: win, team: red}]\\nkinds:' | does not go with "plugin"
            """)
    void aWrongMentionIsRefused(String right, String wrong, String cause) {
        Samples.assertRefusal(() -> read(Samples.duelWith(right, wrong.translateEscapes()), with -> IDLE))
                .contains(cause);
    }

    @Test
    void withNoPluginLoadedTheRefusalSaysSo() {
        Samples.assertRefusal(effectWith("{}"))
                .endsWith("the effect \"mod\" needs a plugin, but none is loaded; see --plugins");
    }

    @Test
    void aRuleHasAtMostSixtyFourParameters() {
        String with = "{" + Samples.commaSeparated(RuleParameters.MAX_KEYS + 1, i -> "k" + i + ": 1") + "}";
        Samples.assertRefusal(() -> read(effectWith(with), unused -> IDLE)).endsWith("the limit is 64");
    }

    @Test
    void parametersDieWithTheFactorysCall() {
        List<Parameters> kept = new ArrayList<>();
        read(effectWith("{}"), with -> {
            kept.add(with);
            return IDLE;
        });
        assertThatIllegalStateException().isThrownBy(() -> kept.get(0).bool("late", false));
    }

    @Test
    void aPlacedUnitKeepsItsKindsBrainUnlessItNamesAnother() {
        Scenario scenario = read(
                Samples.duelWith(
                        "abilities: [strike]",
                        "brain: {plugin: think}",
                        "at: [0.5, 0.5]",
                        "at: [0.5, 0.5], brain: guard"),
                with -> IDLE);
        assertThat(scenario.placements())
                .extracting(placed -> placed.figures().brainExtension())
                .containsExactly(Extensions.NONE, 0);
    }

    @Test
    void theSchemaAndTheReadersTakeEverySortOfRule() {
        String yaml = """
                statuses: {wet: {plugin: soak, with: {}}}
                goals: [{plugin: win, with: {}}]
                """
                + Samples.duelWith(
                        "damage: 12", "plugin: mod", "abilities: [strike]", "brain: {plugin: think, with: {}}");
        Extensions extensions = read(yaml, with -> IDLE).extensions();

        assertThat(Stream.of(extensions.effects(), extensions.statuses(), extensions.brains(), extensions.victories())
                        .flatMap(List::stream))
                .extracting(Extensions.Use::name)
                .containsExactly("mod", "soak", "think", "win");
        assertThat(Schemas.validator(ScenarioSchema.generate())
                        .validate(YAMLMapper.shared().readTree(yaml)))
                .isEmpty();
    }

    private static Effect picky(Parameters with) {
        int size = with.integer("size", 1, 9);
        with.number("reach", 0, Double.POSITIVE_INFINITY, 1);
        if (with.has("status")) {
            with.status("status");
        }
        return switch (size) {
            case 7 -> throw with.error("size", "seven is unlucky");
            case 8 -> throw new Error("a\nb");
            case 9 -> null;
            default -> IDLE;
        };
    }

    private static String effectWith(String with) {
        return NAMES + Samples.duelWith("damage: 12", "plugin: mod, with: " + with);
    }

    private static Scenario read(String yaml, Function<Parameters, Effect> factory) {
        Plugins plugins = Plugins.of(new Inline("kit", registry -> {
            registry.effect("mod", factory);
            registry.status("soak", with -> new Status() {});
            registry.brain("think", with -> mind -> {});
            registry.victory("win", with -> ruling -> {});
        }));
        return new Library(null, plugins)
                .fromRequest(yaml.getBytes(UTF_8), true)
                .scenario();
    }
}
