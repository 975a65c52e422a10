package dev.warhost.server.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of tiles or of objects, hidden or not, with the class and properties that it has from its groups.
 *
 * @param names those of its groups, outermost first, then its own
 * @param tiles null for a layer of objects
 */
public record Layer(
        List<String> names,
        String className,
        CustomProperties properties,
        @Nullable TileData tiles,
        List<MapObject> objects) {

    public String path() {
        return String.join("/", names);
    }
}
