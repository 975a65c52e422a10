package dev.warhost.server.content;

import dev.warhost.sim.space.Terrain;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads a map that stands alone, outside any scenario. */
public final class MapFiles {
    // Tiled's are among them so that they are refused as maps, and not as faulty YAML.
    private static final List<String> EXTENSIONS = List.of(".map", ".tmx", ".tmj");

    private MapFiles() {}

    public static boolean isMap(String fileName) {
        return EXTENSIONS.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Reads a Moving AI map, or throws a {@link ContentException}. */
    public static Terrain read(Path file) {
        return MovingAiReader.read(TextFile.read(file.toString(), file), Legend.MOVING_AI)
                .terrain();
    }
}
