package dev.warhost.server.plugins;

import dev.warhost.api.Plugin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * One jar, in a class loader of its own that sees the JDK and the API. So a plugin cannot come to depend on internals,
 * and may carry any version of any library.
 */
final class PluginJar implements AutoCloseable {
    private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

    private final String label;
    private final URLClassLoader loader;

    PluginJar(Path file) {
        label = file.toString();
        // A class loader passes over a file that it cannot read, in silence.
        try (JarFile jar = new JarFile(file.toFile())) {
            if (jar.getEntry(SERVICES) == null) {
                throw new PluginLoadException(label + ": has no " + SERVICES
                        + "; a library that a plugin needs goes inside the plugin's own jar");
            }
            loader = new URLClassLoader(new URL[] {file.toUri().toURL()}, new ApiOnly());
        } catch (IOException e) {
            throw new PluginLoadException(label + ": is not a jar that can be read: " + e.getMessage(), e);
        }
    }

    /** By name, so that they load in the same order everywhere. */
    static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new PluginLoadException(folder + ": the plugins folder does not exist, or is not a folder");
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new PluginLoadException(folder + ": the plugins folder cannot be read", e);
        }
    }

    String label() {
        return label;
    }

    List<Plugin> plugins() {
        List<Plugin> plugins;
        try {
            plugins = ServiceLoader.load(Plugin.class, loader).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
            String cause = e.getCause() == null ? "" : ": " + rootCause(e);
            throw new PluginLoadException(label + ": its plugin cannot be loaded: " + e + cause, e);
        }
        if (plugins.isEmpty()) {
            throw new PluginLoadException(label + ": its " + SERVICES + " names no class");
        }
        return plugins;
    }

    @Override
    public void close() {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Throwable rootCause(Throwable thrown) {
        return thrown.getCause() == null ? thrown : rootCause(thrown.getCause());
    }

    private static final class ApiOnly extends ClassLoader {
        ApiOnly() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith(Plugin.class.getPackageName() + ".")) {
                return Class.forName(name, false, Plugin.class.getClassLoader());
            }
            throw new ClassNotFoundException(name);
        }
    }
}
