package dev.warhost.server.cli;

import dev.warhost.server.plugins.Plugins;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --plugins} option. */
final class PluginsOption {
    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            defaultValue = "${env:WARHOST_PLUGINS}",
            description = "A folder of plugin jars. Default: WARHOST_PLUGINS.")
    private @Nullable Path folder;

    /** An empty variable is one that is not set, and not the current folder. */
    Plugins load() {
        return folder == null || folder.toString().isEmpty() ? Plugins.NONE : Plugins.load(List.of(), folder);
    }
}
