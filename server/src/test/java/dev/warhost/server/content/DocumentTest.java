package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | a: 1;a: 2               | f:2: a: the key "a" is given twice
            false | {"a": 1,;"a": 2}        | f:2: a: the key "a" is given twice
            true  | a: &x 1;b: *x           | f:2: b: YAML aliases
            true  | a: &x b;*x : 1          | f:2:
            true  | a:;  <<: {b: 1}         | f:2: a.<<: YAML merge keys
            true  | a: !include b.yaml      | f:1: a: YAML tags
            true  | a: .inf                 | f:1: a: ".inf" is not a decimal number
            true  | a: 1;---;a: 2           | f:3: more follows
            false | {};{}                   | f:2: more follows
            true  | a: 1;b: [1, 2;c: 3      | f:3: not valid YAML
            false | {;"a": 1,;}             | f:3: not valid JSON
            false | {;"a": [1               | f:2: not valid JSON
            false | ["\\ud800"]             | f:1: [0]: "\\uD800" is not valid Unicode
            true  | ;# nothing;             | f: is empty
            false | ;                       | f: is empty
            """)
    void refusesWhatCouldBeMisread(boolean yaml, String linesBySemicolon, String message) {
        assertRefusal(() -> parse(linesBySemicolon.replace(';', '\n'), yaml))
                .startsWith(message)
                .doesNotContain("REDACTED", "Feature");
    }

    @Test
    void readsScalarsAsYaml12Does() {
        assertThat(parse("[010, +1, .5, 1e3, True, no, ~, '', '7', 1_000]", true)
                        .toJson())
                .isEqualTo("[10,1,0.5,1E+3,true,\"no\",null,\"\",\"7\",\"1_000\"]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aByteOrderMarkAndWindowsLineEndsChangeNothing(boolean yaml) {
        assertThat(parse("\uFEFF{\r\n\"a\": \"é\"\r\n}\r\n\r\n", yaml).toJson()).isEqualTo("{\"a\":\"é\"}");
    }

    @Test
    void aSyntaxErrorPointsOutANoBreakSpace() {
        Samples.assertRefusal("# A duel\nname:\u00A0Duel\n" + Samples.DUEL)
                .endsWith("line 2 has a no-break space (U+00A0), which does not count as a space");
    }

    @Test
    void anotherEncodingIsRefused() {
        assertRefusal(() -> TextFile.decode("f", DUEL.getBytes(UTF_16))).contains("save it as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void depthAndDigitsHaveLimits(boolean yaml) {
        assertRefusal(() -> parse("[".repeat(20_000) + "]".repeat(20_000), yaml))
                .contains("limit of 32 levels");
        assertRefusal(() -> parse("9".repeat(81), yaml)).contains("at most 80 characters");
    }

    @Test
    void sizeAndValuesHaveLimits() {
        assertRefusal(() -> parse(" ".repeat(Library.MAX_SCENARIO_BYTES + 1), true))
                .contains("limit of 8 MiB");
        assertRefusal(() -> parse("[" + "0,".repeat(Document.MAX_VALUES) + "0]", false))
                .contains("limit of 500,000 values");
    }

    @Test
    void aRefusalIsOneShortLineWhateverTheUserWrote() {
        assertRefusal(DUEL + "\"\\e[2J\\n" + "k".repeat(900) + "\": 1")
                .doesNotContain("\n", "\u001B")
                .hasSizeLessThan(500);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDamagedScenarioIsReadOrRefusedButNeverCrashes(boolean yaml) {
        String whole = yaml ? DUEL : parse(DUEL, true).toJson();
        String marks = "{}[]:,\"'\\\n\t #&*!|>%?-+.019ex~\0\u0085é";
        Random random = new Random(1);
        int refused = 0;
        for (int run = 0; run < 2000; run++) {
            StringBuilder damaged = new StringBuilder(whole);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(damaged.length());
                damaged.replace(
                        at, at + random.nextInt(4), String.valueOf(marks.charAt(random.nextInt(marks.length()))));
            }
            try {
                new Library(null).fromRequest(damaged.toString().getBytes(UTF_8), yaml);
            } catch (ContentException e) {
                assertThat(e).hasMessageMatching("request:\\d+: .+");
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 1999);
    }

    private static Node parse(String text, boolean yaml) {
        return Document.parse(TextFile.decode("f", text.getBytes(UTF_8)), yaml);
    }
}
