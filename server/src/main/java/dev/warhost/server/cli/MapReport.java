package dev.warhost.server.cli;

import static dev.warhost.server.cli.CheckCommand.line;
import static dev.warhost.server.cli.CheckCommand.lines;
import static dev.warhost.server.content.Wording.quote;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.warhost.server.content.MapFindings;
import dev.warhost.server.content.Wording;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code check} says of a map. What may be null, only a Tiled map has. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record MapReport(
        int width,
        int height,
        int blockedCells,
        List<MapFindings.Layer> layers,
        List<GroundReport> grounds,
        @Nullable String orientation,
        @Nullable List<Integer> origin,
        @Nullable List<MapFindings.Match> rules,
        @Nullable List<MapFindings.ObjectClass> objects,
        @Nullable List<String> warnings) {

    record GroundReport(String name, int cells) {}

    static MapReport of(Terrain terrain, @Nullable MapFindings found) {
        int width = terrain.width();
        int height = terrain.height();
        List<Ground> kinds = terrain.grounds();
        int[] cells = new int[kinds.size()];
        int blocked = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cells[terrain.groundAt(x, y)]++;
                blocked += terrain.walkable(x, y) ? 0 : 1;
            }
        }
        List<GroundReport> grounds = IntStream.range(0, cells.length)
                .mapToObj(i -> new GroundReport(kinds.get(i).name(), cells[i]))
                .toList();
        if (found == null) {
            List<MapFindings.Layer> only = List.of(new MapFindings.Layer("terrain", width * height));
            return new MapReport(width, height, blocked, only, grounds, null, null, null, null, null);
        }
        return new MapReport(
                width,
                height,
                blocked,
                found.layers(),
                grounds,
                found.orientation(),
                List.of(found.originX(), found.originY()),
                found.rules(),
                found.objects(),
                found.warnings());
    }

    /** Without the warnings, which come last in a report. */
    String describe() {
        String counts = grounds.stream()
                .map(ground -> ground.cells() + " " + ground.name())
                .collect(Collectors.joining(", "));
        String summary =
                line("Map", width + " x " + height + ", blocked cells: " + blockedCells) + line("Grounds", counts);
        if (origin == null || rules == null || objects == null) {
            return summary;
        }
        String shift = origin.equals(List.of(0, 0))
                ? ""
                : "; cell (0, 0) is the editor's (" + origin.get(0) + ", " + origin.get(1) + ")";
        return summary
                + line("Tiled", orientation + shift)
                + lines("Layer", layers.stream().map(MapReport::describe).toList())
                + lines("Rule", rules.stream().map(MapReport::describe).toList())
                + lines("Objects", objects.stream().map(MapReport::describe).toList());
    }

    private static String describe(MapFindings.Layer layer) {
        return quote(layer.name()) + ", tiles: " + layer.tiles();
    }

    private static String describe(MapFindings.Match match) {
        return match.rule() + " on " + quote(match.layer()) + ": " + match.effect() + ", cells: " + match.cells();
    }

    private static String describe(MapFindings.ObjectClass objects) {
        return objects.count()
                + (objects.name().isEmpty() ? " with no class" : " of class " + quote(objects.name()))
                + (objects.as().equals("nothing") ? "" : ", as " + objects.as())
                + (objects.ignoredProperties().isEmpty()
                        ? ""
                        : "; ignored properties: " + Wording.list(objects.ignoredProperties()));
    }
}
