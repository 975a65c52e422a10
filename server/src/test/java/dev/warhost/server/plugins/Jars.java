package dev.warhost.server.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Builds plugin jars from source, so that none of their classes is on the tests' class path. */
public final class Jars {
    private Jars() {}

    /** Writes {@code FILE.jar} with one plugin class, of which these are the members. Returns the folder of classes. */
    public static Path plugin(Path jar, String members) throws IOException {
        Path classes = Files.createTempDirectory(jar.getParent(), "classes");
        Path source = Files.writeString(
                classes.resolve("Mod.java"),
                "import dev.warhost.api.*; public class Mod implements Plugin {" + members + "}");
        run("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        listing(classes, "Mod");
        pack(jar, classes);
        return classes;
    }

    /** The members of a plugin that has this name, and registers with these statements. */
    public static String named(String name, String statements) {
        return "public String name() { return \"%s\"; } public void register(Registry registry) { %s }"
                .formatted(name, statements);
    }

    static void listing(Path classes, String text) throws IOException {
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.warhost.api.Plugin"), text);
    }

    static void pack(Path jar, Path classes) {
        run("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
