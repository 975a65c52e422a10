package dev.warhost.server.cli;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.content.ContentException;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.server.plugins.PluginLoadException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point. Exits with 0 when done, 1 on bad input or a failed check, and 2 on wrong usage. */
@Command(
        name = "warhost",
        description = "A headless, authoritative tactics battle server.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        CommandLine warhost = new CommandLine(new Main());
        warhost.addSubcommand(new ServeCommand());

        warhost.addSubcommand(new SimulateCommand());

        warhost.addSubcommand(new ReplayCommand());

        warhost.addSubcommand(new CheckCommand());

        warhost.addSubcommand(new PathsCommand());

        warhost.addSubcommand(new LoadtestCommand());

        return warhost.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(Main::explain);
    }

    private static int explain(Exception failure, CommandLine command, ParseResult unused) throws Exception {
        if (failure instanceof ContentException
                || failure instanceof PluginLoadException
                || failure instanceof CommandFailure) {
            command.getErr().println("warhost: " + failure.getMessage());
            return 1;
        }
        if (failure instanceof PluginFailure) {
            // The trace is of the plugin's own code, and its author needs it.
            command.getErr().println("warhost: " + failure.getMessage() + ":");
            requireNonNull(failure.getCause()).printStackTrace(command.getErr());
            return 1;
        }
        throw failure;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Warhost " + Objects.requireNonNullElse(version, "(not built as a jar)")};
        }
    }
}
