package dev.warhost.server.plugins;

import dev.warhost.api.Plugin;
import dev.warhost.api.Registry;
import java.util.function.Consumer;

/** A plugin in one expression. */
public record Inline(String name, Consumer<Registry> rules) implements Plugin {
    @Override
    public void register(Registry registry) {
        rules.accept(registry);
    }
}
