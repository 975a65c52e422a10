package dev.warhost.server.plugins;

/** A plugin's rule has thrown. The message is for players too, so it tells nothing of the cause, which is for the log. */
public final class PluginFailure extends RuntimeException {
    private final String plugin;

    public PluginFailure(Offer rule, Throwable cause) {
        super(rule.describe() + " has failed", cause);
        plugin = rule.plugin();
    }

    public String plugin() {
        return plugin;
    }
}
