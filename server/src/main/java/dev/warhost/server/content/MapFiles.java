package dev.warhost.server.content;

import dev.warhost.server.tiled.TiledMap;
import dev.warhost.sim.space.Terrain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a map that stands alone, outside any scenario. A mistake in it is a {@link ContentException}. */
public final class MapFiles {

    private static final List<String> TILED = List.of(".tmx", ".tmj", ".xml");

    /** Tilesets and templates. They count as maps so that they are refused for what they are, not as faulty YAML. */
    private static final List<String> PARTS = List.of(".tsx", ".tsj", ".tx", ".tj");

    private static final List<String> MOVING_AI = List.of(".map");

    /** Also the extension of a scenario. */
    private static final List<String> JSON = List.of(".json");

    /** Only a Tiled map has findings. */
    public record Survey(Terrain terrain, @Nullable MapFindings findings) {}

    private MapFiles() {}

    /** Looks into the file if its name leaves it open. */
    public static boolean isMap(String fileName) {
        if (!endsIn(fileName, JSON)) {
            return hasMapExtension(fileName);
        }
        return Library.fileAt(Path.of(""), fileName)
                .filter(Files::isRegularFile)
                .filter(file ->
                        TiledMap.isTiledJson(TextFile.read(fileName, file).text()))
                .isPresent();
    }

    public static Terrain read(Path file) {
        return survey(file).terrain();
    }

    public static Survey survey(Path file) {
        TextFile text = TextFile.read(file.toString(), file);
        return isTiled(text.label())
                ? TiledImport.alone(text, Library::beside)
                : new Survey(MovingAiReader.read(text, Legend.MOVING_AI).terrain(), null);
    }

    static boolean hasMapExtension(String fileName) {
        return endsIn(fileName, TILED) || endsIn(fileName, MOVING_AI) || isPartOfMap(fileName);
    }

    static boolean isPartOfMap(String fileName) {
        return endsIn(fileName, PARTS);
    }

    /** Of a file that is known to be a map. */
    static boolean isTiled(String fileName) {
        return endsIn(fileName, TILED) || endsIn(fileName, JSON) || isPartOfMap(fileName);
    }

    private static boolean endsIn(String fileName, List<String> extensions) {
        return extensions.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }
}
