package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.commaSeparated;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncludesTest {
    @TempDir
    Path disk;

    @Test
    void mappingsMergeKeyByKeyAndTheIncludingFileWins() throws IOException {
        write("base.yaml", "kinds: {soldier: {health: 7, armour: 1, abilities: [none]}}\nname: Base");
        write("rules/more.yaml", "include: ../base.yaml\nkinds: {soldier: {armour: 2}}");

        Scenario scenario = open(DUEL + "include: [rules/more.yaml, base.yaml]");

        Kind soldier = scenario.kinds().get(0);
        assertThat(scenario.name()).isEqualTo("Base");
        assertThat(soldier.figures().maxHealth()).isEqualTo(7);
        assertThat(soldier.figures().armour()).as("a file is merged only once").isEqualTo(2);
        assertThat(soldier.abilities()).as("a list is replaced").containsExactly(0);
    }

    @Test
    void aMapInAnotherFormReplacesTheGroundButKeepsTheLegend() throws IOException {
        write(
                "base.yaml",
                "map: {width: 9, height: 8, legend: {.: {name: sand}}}\n" + DUEL.substring(DUEL.indexOf('\n')));

        Terrain rows = open(DUEL + "include: base.yaml").terrain();
        Terrain wider = open("include: base.yaml\nmap: {width: 10}").terrain();

        assertThat(rows.width()).isEqualTo(4);
        assertThat(rows.grounds()).extracting(Ground::name).contains("sand");
        assertThat(List.of(wider.width(), wider.height())).containsExactly(10, 8);
    }

    @Test
    void noneTakesBackWhatABundledRuleNames() throws IOException {
        Scenario scenario = open(DUEL + "include: standard\ncellEffects: {fire: {leaves: none, duration: forever}}");

        CellKind fire = scenario.setting().cellKinds().get(0);
        assertThat(fire.burning()).isTrue();
        assertThat(fire.leaves()).isEqualTo(CellKind.NONE);
        assertThat(fire.durationTicks()).isEqualTo(Status.LASTING);
    }

    @Test
    void aMistakeIsToldByItsOwnFileAndLine() throws IOException {
        Path rules = write("rules.yaml", "kinds:\n  soldier: {sped: 1}");

        assertRefusal(() -> open(DUEL + "include: rules.yaml")).startsWith(rules + ":2: kinds.soldier.sped");
        assertRefusal(() -> open(DUEL + "include: standrad")).contains("did you mean \"standard\"?");
        assertRefusal(() -> open(DUEL + "include: gone.yaml")).contains("there is no file \"gone.yaml\"");
    }

    @Test
    void aStandardNameWithoutTheIncludeSaysWhatToAdd() {
        assertRefusal(DUEL + "day: night").endsWith("add \"include: standard\" for the bundled one");
        assertRefusal(DUEL + "day: noon").doesNotContain("standard");
    }

    @Test
    void aCircleIsRefused() throws IOException {
        write("rules.yaml", "include: battle.yaml");

        assertRefusal(() -> open(DUEL + "include: rules.yaml")).contains("a file cannot include itself");
    }

    @Test
    void depthAndNumberHaveLimits() throws IOException {
        for (int i = 0; i <= Includes.MAX_FILES; i++) {
            write("deep" + i + ".yaml", i == 0 ? "fog: false" : "include: deep" + (i - 1) + ".yaml");
            write("flat" + i + ".yaml", "fog: false");
        }
        String most = commaSeparated(Includes.MAX_FILES - 1, i -> "flat" + i + ".yaml");

        assertThat(open(DUEL + "include: deep7.yaml").fog()).isFalse();
        assertRefusal(() -> open(DUEL + "include: deep8.yaml")).contains("deeper than the limit of 8");
        assertThat(open(DUEL + "include: [" + most + ", deep0.yaml]").fog()).isFalse();
        assertRefusal(() -> open(DUEL + "include: [" + most + ", deep1.yaml]")).contains("the limit of 64 files");
    }

    @Test
    void aRequestIncludesOnlyFromTheContentFolder() throws IOException {
        write("content/rules.yaml", "name: Shared");
        write("private.yaml", "name: Private");
        Library library = new Library(disk.resolve("content"));
        Function<String, BattlePlan> post =
                file -> library.fromRequest((DUEL + "include: " + file).getBytes(UTF_8), true);

        assertThat(post.apply("rules.yaml").scenario().name()).isEqualTo("Shared");
        assertRefusal(() -> post.apply("../private.yaml")).contains("not in the content folder");
    }

    private Scenario open(String yaml) throws IOException {
        return new Library(null).open(write("battle.yaml", yaml).toString()).scenario();
    }

    private Path write(String name, String text) throws IOException {
        Path file = disk.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
