package dev.warhost.server.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.warhost.api.Plugin;
import dev.warhost.api.Registry;
import dev.warhost.api.UnitColumn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssertAlternative;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    private static final String SMITE = "registry.effect(\"smite\", with -> hit -> {});";

    @TempDir
    private Path folder;

    @Test
    void loadsEachJarApartAndPassesOverOtherFiles() throws IOException {
        Jars.plugin(folder.resolve("b.jar"), Jars.named("minds", "registry.brain(\"smite\", with -> mind -> {});"));
        Jars.plugin(folder.resolve("a.jar"), Jars.named("spells", SMITE));
        Files.writeString(folder.resolve("README.txt"), "not a plugin");

        try (Plugins plugins = Plugins.load(List.of(), folder)) {
            assertThat(plugins.names()).containsExactly("spells", "minds");
            assertThat(plugins.find(Role.EFFECT, "smite").orElseThrow().plugin())
                    .isEqualTo("spells");
            assertThat(plugins.find(Role.BRAIN, "smite").orElseThrow().plugin()).isEqualTo("minds");
            assertThat(plugins.find(Role.STATUS, "smite")).isEmpty();
        }
    }

    @Test
    void aMissingFolderIsNamed() {
        refusalOf(folder.resolve("mods"))
                .withMessageEndingWith("mods: the plugins folder does not exist, or is not a folder");
    }

    @Test
    void aBrokenJarIsNamed() throws IOException {
        Files.writeString(folder.resolve("half.jar"), "PK and no more");

        refusalOf(folder).withMessageContaining("half.jar: is not a jar that can be read");
    }

    @Test
    void aJarWithoutAPluginSaysWhatItLacks() throws IOException {
        Path jar = folder.resolve("mod.jar");
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Jars.pack(jar, classes);
        refusalOf(folder).withMessageContaining("mod.jar: has no META-INF/services/dev.warhost.api.Plugin");

        Jars.listing(classes, "");
        Jars.pack(jar, classes);
        refusalOf(folder).withMessageEndingWith("names no class");

        Jars.listing(classes, "com.example.Misspelt");
        Jars.pack(jar, classes);
        refusalOf(folder).withMessageContainingAll("mod.jar", "com.example.Misspelt not found");
    }

    @Test
    void aJarForANewerJavaSaysSo() throws IOException {
        Path jar = folder.resolve("mod.jar");
        Path classes = Jars.plugin(jar, Jars.named("spells", SMITE));
        byte[] code = Files.readAllBytes(classes.resolve("Mod.class"));
        int majorVersion = 7;
        code[majorVersion] = Byte.MAX_VALUE;
        Files.write(classes.resolve("Mod.class"), code);
        Jars.pack(jar, classes);

        refusalOf(folder).withMessageContainingAll("mod.jar", "more recent version of the Java Runtime");
    }

    @Test
    void aConstructorThatThrowsIsQuoted() throws IOException {
        Jars.plugin(
                folder.resolve("mod.jar"),
                "public Mod() { throw new IllegalStateException(\"no licence\"); }" + Jars.named("spells", ""));

        refusalOf(folder).withMessageContainingAll("mod.jar", "no licence");
    }

    @Test
    void aPluginSeesNoInternals() throws IOException {
        Jars.plugin(folder.resolve("mod.jar"), Jars.named("nosy", "dev.warhost.sim.space.Fixed.cell(1);"));

        refusalOf(folder).withMessageContainingAll("mod.jar", "NoClassDefFoundError", "Fixed");
    }

    @Test
    void twoVersionsOfAPluginNameBothJars() throws IOException {
        Jars.plugin(folder.resolve("spells-1.jar"), Jars.named("spells", SMITE));
        Files.copy(folder.resolve("spells-1.jar"), folder.resolve("spells-2.jar"));

        refusalOf(folder)
                .withMessageContainingAll("spells-2.jar: there is already a plugin called \"spells\"", "spells-1.jar");
    }

    @Test
    void twoRulesOfOneNameNameBothPlugins() {
        refusalOf(
                        new Inline("old", registry -> registry.effect("smite", with -> hit -> {})),
                        new Inline("new", registry -> registry.effect("smite", with -> hit -> {})))
                .withMessageEndingWith(
                        "the effect \"smite\" of the plugin \"new\" has the name of the effect \"smite\" of the plugin \"old\"");
    }

    @Test
    void namesAndColumnsHaveLimits() {
        refusalOf(new Inline("two words", registry -> {})).withMessageContaining("unlike \"two words\"");
        refusalOf(new Inline(null, registry -> {})).withMessageContaining("a name has 1 to 64");
        refusalOf(new Inline("twice", registry -> {
                    registry.column(new UnitColumn("rage"));
                    registry.column(new UnitColumn("rage"));
                }))
                .withMessageEndingWith("the column \"rage\" is declared twice");
        assertThat(Plugins.of(withColumns(Registration.MAX_COLUMNS)).names()).hasSize(1);
        refusalOf(withColumns(Registration.MAX_COLUMNS + 1)).withMessageContaining("at most 16 columns");
    }

    @Test
    void aRegistryThatIsKeptTakesNothing() {
        List<Registry> kept = new ArrayList<>();
        Plugins.of(new Inline("late", kept::add));

        assertThatIllegalStateException().isThrownBy(() -> kept.get(0).column(new UnitColumn("rage")));
    }

    private static Plugin withColumns(int count) {
        return new Inline(
                "wide", registry -> IntStream.range(0, count).forEach(i -> registry.column(new UnitColumn("c" + i))));
    }

    private static ThrowableAssertAlternative<PluginLoadException> refusalOf(Path plugins) {
        return assertThatExceptionOfType(PluginLoadException.class).isThrownBy(() -> Plugins.load(List.of(), plugins));
    }

    private static ThrowableAssertAlternative<PluginLoadException> refusalOf(Plugin... plugins) {
        return assertThatExceptionOfType(PluginLoadException.class).isThrownBy(() -> Plugins.of(plugins));
    }
}
