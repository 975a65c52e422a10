package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.duelOn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Ground;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    private static final String FIELD = "type octile\nheight 3\nwidth 5\nmap\n" + ".....\n".repeat(3);

    @TempDir
    Path disk;

    private Library library;

    @BeforeEach
    void fillTheDisk() throws IOException {
        write("content/field.map", FIELD);
        write("content/ford.yaml", DUEL + "name: Ford\nseed: 1\nwaitForPlayers: true");
        write("content/campaign/one.yml", duelOn("{file: ../field.map}"));
        write("content-private/secret.map", FIELD);
        write("content-private/secret.yaml", DUEL);
        Files.createSymbolicLink(disk.resolve("content/door"), disk.resolve("content-private"));
        Files.createSymbolicLink(disk.resolve("content/link.map"), disk.resolve("content-private/secret.map"));
        library = new Library(disk.resolve("content"));
    }

    @Test
    void aFileFindsItsMapAnywhereFromItsOwnFolder() throws IOException {
        Path file = write("work/a.yaml", duelOn("{file: ../content-private/secret.map, legend: {.: {name: ice}}}"));
        assertThat(library.open(file.toString()).scenario().terrain().grounds())
                .extracting(Ground::name)
                .containsExactly("ice");

        write("work/a.yaml", duelOn("{file: gone.map}"));
        assertRefusal(() -> library.open(file.toString()))
                .startsWith(file + ":1: map.file: there is no file \"gone.map\"");
    }

    @Test
    void aJsonFileIsReadAsJson() throws IOException {
        Path file = write("a.JSON", "{map: 1}");
        assertRefusal(() -> library.open(file.toString())).contains("not valid JSON");
    }

    @Test
    void aNameIsFoundInTheContentFolderBeforeTheBundle() throws IOException {
        assertThat(library.open("ford").scenario().name()).isEqualTo("Ford");
        assertThat(library.open("ford.yaml").scenario().name()).isEqualTo("Ford");
        assertThat(library.open("campaign/one").scenario().terrain().width()).isEqualTo(5);

        write("content/skirmish.yaml", DUEL + "name: Ours");
        assertThat(library.open("skirmish").scenario().name()).isEqualTo("Ours");
    }

    @Test
    void anUnknownNameGetsTheNearestOrAllOfThem() {
        assertRefusal(() -> library.open("skrimish")).contains("did you mean \"skirmish\"?");
        assertRefusal(() -> post("scenario: waterloo"))
                .endsWith("expected one of \"horde\", \"skirmish\", \"village\", \"ford\"");
        assertRefusal(() -> post(duelOn("{file: feild.map}"))).contains("did you mean \"field.map\"?");
    }

    @Test
    void aRequestByNameMayChangeTheSeedButNotTheRules() {
        BattlePlan plan = library.fromRequest("{\"scenario\": \"ford\", \"seed\": \"42\"}".getBytes(UTF_8), false);

        assertThat(plan.scenario().seed()).isEqualTo(42);
        assertThat(plan.waiting()).isNotNull();
        assertThat(post("scenario: ford").scenario().seed()).isEqualTo(1);
        assertRefusal(() -> post("{scenario: ford, fog: false}")).contains("unknown key \"fog\"");
    }

    @Test
    void aRequestByNameMayOverrideTheWait() throws IOException {
        assertThat(post("{scenario: skirmish, waitForPlayers: true}").waiting())
                .isEqualTo(post("scenario: ford").waiting());
        assertThat(post("{scenario: ford, waitForPlayers: false}").waiting()).isNull();

        write("content/slow.yaml", DUEL + "roundLength: 10s");
        assertThat(post("{scenario: slow, waitForPlayers: {timeout: 3 rounds, noShow: cancel}}")
                        .waiting())
                .isEqualTo(post(DUEL + "waitForPlayers: {timeout: 30s, noShow: cancel}")
                        .waiting());
        assertRefusal(() -> post("{scenario: ford, waitForPlayers: {noShow: stat}}"))
                .startsWith("request:1: waitForPlayers.noShow");
    }

    @Test
    void aRequestReachesOnlyTheContentFolder() {
        assertThat(post(duelOn("{file: field.map}")).scenario().terrain().width())
                .isEqualTo(5);

        String missing = "map.file: not in the content folder";
        for (String map : List.of(
                "../content-private/secret.map",
                "../content/field.map",
                "campaign/../../content-private/secret.map",
                "door/secret.map",
                "link.map",
                "campaign",
                "a\\0b",
                "")) {
            assertRefusal(() -> post(duelOn("{file: \"" + map + "\"}")))
                    .contains(missing)
                    .doesNotContain(disk.toString());
        }
        assertRefusal(() -> post(duelOn("{file: '" + disk.resolve("content/field.map") + "'}")))
                .contains(missing);
        for (String name : List.of("../content-private/secret", "door/secret", disk + "/content-private/secret.yaml")) {
            assertRefusal(() -> post("scenario: " + name)).contains("unknown scenario");
        }
    }

    @Test
    void aNamedScenarioIsConfinedTooAndItsRefusalHidesTheServersPath() throws IOException {
        write("content/campaign/two.yaml", duelOn("{file: ../../content-private/secret.map}"));
        assertRefusal(() -> post("scenario: campaign/two"))
                .startsWith("campaign/two.yaml:1: map.file: not in the content folder")
                .doesNotContain("link.map");
    }

    @Test
    void aMissingContentFolderIsRefusedAtOnce() {
        assertRefusal(() -> new Library(disk.resolve("gone"))).contains("the content folder does not exist");
    }

    @Test
    void theBundledSkirmishStartsAtOnceWithAFreshSeed() {
        BattlePlan plan = new Library(null).open("skirmish");
        Scenario skirmish = plan.scenario();

        assertThat(plan.waiting()).isNull();
        assertThat(skirmish.placements()).extracting(Placement::ref).contains("red-captain", "blue-captain");
        assertThat(skirmish.seed())
                .isNotEqualTo(post("scenario: skirmish").scenario().seed());
    }

    private BattlePlan post(String yaml) {
        return library.fromRequest(yaml.getBytes(UTF_8), true);
    }

    private Path write(String name, String text) throws IOException {
        Path file = disk.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
