package dev.warhost.server.plugins;

import dev.warhost.api.Plugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that all loaded plugins offer. Any thread may call it. */
public final class Plugins implements AutoCloseable {
    public static final Plugins NONE = new Plugins(List.of(), List.of());

    private final List<PluginJar> jars;
    private final Map<String, Registration> registrations = new LinkedHashMap<>();
    private final Map<Role, Map<String, Offer>> offers = new EnumMap<>(Role.class);

    private Plugins(List<Plugin> given, List<PluginJar> jars) {
        this.jars = jars;
        given.forEach(plugin -> add(Registration.of(plugin, plugin.getClass().getName())));
        jars.forEach(jar -> jar.plugins().forEach(plugin -> add(Registration.of(plugin, jar.label()))));
    }

    /**
     * Takes plugins that are already on the class path.
     *
     * @throws PluginLoadException on any mistake in them
     */
    public static Plugins of(Plugin... plugins) {
        return load(List.of(plugins), null);
    }

    /**
     * Those given, and those in the jars at the top of a folder.
     *
     * @throws PluginLoadException on any mistake in them
     */
    public static Plugins load(List<Plugin> given, @Nullable Path folder) {
        List<PluginJar> jars = new ArrayList<>();
        try {
            if (folder != null) {
                PluginJar.filesIn(folder).forEach(file -> jars.add(new PluginJar(file)));
            }
            return new Plugins(given, jars);
        } catch (PluginLoadException mistake) {
            jars.forEach(PluginJar::close);
            throw mistake;
        }
    }

    public List<String> names() {
        return List.copyOf(registrations.keySet());
    }

    public List<String> ruleNames(Role role) {
        return List.copyOf(offers.getOrDefault(role, Map.of()).keySet());
    }

    public Optional<Offer> find(Role role, String name) {
        return Optional.ofNullable(offers.getOrDefault(role, Map.of()).get(name));
    }

    public Stream<Offer> offers() {
        return registrations.values().stream().flatMap(plugin -> plugin.offers().stream());
    }

    /** Lets go of the jars, once no battle runs their rules. */
    @Override
    public void close() {
        jars.forEach(PluginJar::close);
    }

    private void add(Registration plugin) {
        Registration namesake = registrations.putIfAbsent(plugin.name(), plugin);
        if (namesake != null) {
            throw new PluginLoadException(plugin.origin() + ": there is already a plugin called \"" + plugin.name()
                    + "\", from " + namesake.origin());
        }
        for (Offer offer : plugin.offers()) {
            Offer earlier = offers.computeIfAbsent(offer.role(), unused -> new LinkedHashMap<>())
                    .putIfAbsent(offer.name(), offer);
            if (earlier != null) {
                throw new PluginLoadException(
                        plugin.origin() + ": " + offer.describe() + " has the name of " + earlier.describe());
            }
        }
    }
}
