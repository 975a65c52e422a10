package dev.warhost.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.plugins.Jars;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsOptionTest {
    @TempDir
    static Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @BeforeAll
    static void buildJar() throws IOException {
        Jars.plugin(folder.resolve("mod.jar"), Jars.named("mod", """
                registry.victory("decree", with -> {
                    String team = with.text("for");
                    return ruling -> ruling.win(ruling.view().team(team));
                });"""));
    }

    @Test
    void checkNeedsThePluginsThatAScenarioNames() throws IOException {
        assertThat(warhost("check", wonBy("red"))).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("red.yaml:5: ", "--plugins");
        assertThat(warhost("check", wonBy("red"), "--plugins", folder.toString()))
                .isZero();
    }

    @Test
    void simulateRunsThem() throws IOException {
        assertThat(warhost("simulate", wonBy("red"), "--ticks", "9", "--json", "--plugins", folder.toString()))
                .isZero();
        assertThat(out.toString())
                .containsIgnoringWhitespaces(
                        "\"winners\": [\"red\"], \"reason\": \"decree\"", "\"extensionCalls\": 1,");
    }

    @Test
    void simulateShowsAnAuthorWhereARuleThrew() throws IOException {
        assertThat(warhost("simulate", wonBy("green"), "--ticks", "9", "--plugins", folder.toString()))
                .isEqualTo(1);
        assertThat(err.toString())
                .contains(
                        "the victory rule \"decree\" of the plugin \"mod\" has failed",
                        "no team \"green\"",
                        "Mod.java");
    }

    private static String wonBy(String team) throws IOException {
        return Files.writeString(folder.resolve(team + ".yaml"), """
                map: {width: 1, height: 1}
                kinds: {}
                teams: [{name: red}]
                victory: none
                goals: [{plugin: decree, with: {for: %s}}]
                """.formatted(team))
                .toString();
    }

    private int warhost(String... args) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }
}
