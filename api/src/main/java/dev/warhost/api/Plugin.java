package dev.warhost.api;

/**
 * A set of named rules. A jar lists its public implementations, each with a public constructor without parameters, in
 * {@code META-INF/services/dev.warhost.api.Plugin}.
 */
public interface Plugin {
    /** What errors call it. Names of plugins, rules and columns are 1 to 64 letters, digits, dots and hyphens. */
    String name();

    /** Called once, when the plugin is loaded. */
    void register(Registry registry);
}
