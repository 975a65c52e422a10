package dev.warhost.server.plugins;

/** Plugins cannot be loaded, for a reason that the operator can mend. The message is shown as it is. */
public final class PluginLoadException extends RuntimeException {
    PluginLoadException(String message) {
        super(message);
    }

    PluginLoadException(String message, Throwable cause) {
        super(message, cause);
    }
}
