package dev.warhost.server.content;

import java.util.List;

/**
 * What was found in a Tiled map, and what was made of it.
 *
 * @param originX the editor's column of the battle's cell (0, 0), as {@code originY} is its row
 * @param objects by class
 */
public record MapFindings(
        String orientation,
        int originX,
        int originY,
        List<Layer> layers,
        List<Match> rules,
        List<ObjectClass> objects,
        List<String> warnings) {

    /** A layer of tiles, named with its groups, and its cells that are not empty. */
    public record Layer(String name, int tiles) {}

    /** The cells of one layer that one rule applies to. Several rules may apply to a cell. */
    public record Match(String layer, String rule, String effect, int cells) {}

    /** {@code ignoredProperties} are those that are no key of what the objects become. */
    public record ObjectClass(String name, int count, String as, List<String> ignoredProperties) {}
}
