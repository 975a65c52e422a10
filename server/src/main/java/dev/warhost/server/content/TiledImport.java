package dev.warhost.server.content;

import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.tiled.Layer;
import dev.warhost.server.tiled.MapObject;
import dev.warhost.server.tiled.Source;
import dev.warhost.server.tiled.TiledException;
import dev.warhost.server.tiled.TiledMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Rewrites a scenario that names a Tiled map as one that does not: the ground as rows, and the objects as entries. */
final class TiledImport {
    private static final int MAX_MESSAGE_CHARS = 600;

    /** Such a scenario, and what was found on the way to it. */
    record Result(Node scenario, MapFindings findings, Optional<String> everythingBlocked) {
        /** On a map with no free cell, "this unit stands in a wall" is true, but is not the cause. */
        ContentException explain(ContentException refusal) {
            return everythingBlocked
                    .map(cause -> new ContentException(refusal.getMessage() + ". Note that " + cause, refusal))
                    .orElse(refusal);
        }
    }

    private final TiledMap map;
    private final ObjectRoles roles;
    private final TiledGround ground;

    private TiledImport(TextFile file, Fields entry, Legend legend, Locator files) {
        GroundRules rules = new GroundRules(entry, legend);
        roles = new ObjectRoles(entry);
        try {
            map = new TiledMap(source(file), (origin, line, path) -> source(files.open(link(origin, line, path))));
            ground = new TiledGround(map, rules, roles, legend);
        } catch (TiledException e) {
            throw new ContentException(Wording.escape(String.valueOf(e.getMessage()), MAX_MESSAGE_CHARS), e);
        }
    }

    /** Of a scenario whose includes are merged already. Empty if its map is of another form. */
    static Optional<Result> into(Node root, Locator files) {
        Optional<Node> name = root.get("map")
                .filter(map -> Stream.of("width", "height", "rows").noneMatch(map::has))
                .flatMap(map -> map.get("file"))
                .filter(file -> MapFiles.isTiled(file.text()));
        if (name.isEmpty()) {
            return Optional.empty();
        }
        Fields top = root.fields(ScenarioFormat.Root.class);
        Fields entry = top.required("map").fields(BattlefieldFormat.MapEntry.class);
        Vocabulary words = Vocabulary.of(top, Plugins.NONE);
        Legend legend = entry.optional("legend")
                .map(own -> Legend.ROWS.with(own, words))
                .orElse(Legend.ROWS);
        TextFile file = files.open(name.get());
        TiledImport tiled = new TiledImport(file, entry, legend, files);

        DrawnEntries entries = new DrawnEntries(root, words);
        tiled.addObjects(entries, file);
        return Optional.of(new Result(
                entries.scenario(tiled.asRows(entry)),
                tiled.findings(entries.warnings()),
                tiled.ground.everythingBlocked()));
    }

    /** By the default rules. Its objects are only counted, as their kinds and teams are a scenario's to define. */
    static MapFiles.Survey alone(TextFile file, Locator files) {
        Node nowhere = link(file.label(), 1, "");
        TiledImport tiled = new TiledImport(file, new Fields(nowhere, Map.of()), Legend.ROWS, files);
        return new MapFiles.Survey(
                MapReader.rows(tiled.rows(nowhere), Legend.ROWS).terrain(), tiled.findings(Stream.empty()));
    }

    private void addObjects(DrawnEntries entries, TextFile file) {
        for (Layer layer : map.layers()) {
            for (MapObject object : layer.objects()) {
                roles.of(layer, object)
                        .ifPresent(casting -> entries.add(
                                new DrawnObject(object, layer, casting, map.bounds(), file), casting.role()));
            }
        }
    }

    private Node asRows(Fields entry) {
        return TiledFormat.withoutKeys(entry.node()).without("file").with("rows", rows(entry.required("file")));
    }

    private Node rows(Node place) {
        return place.holding(
                new Node.Sequence(ground.rows().stream().map(place::holding).toList()));
    }

    private MapFindings findings(Stream<String> furtherWarnings) {
        List<MapFindings.ObjectClass> census = roles.census(map.layers());
        return new MapFindings(
                map.orientation(),
                map.bounds().x(),
                map.bounds().y(),
                ground.layers(),
                ground.matches(),
                census,
                Stream.of(ground.warnings(), roles.warnings(census), furtherWarnings)
                        .flatMap(warnings -> warnings)
                        .toList());
    }

    private static Source source(TextFile file) {
        return new Source(file.label(), file.text());
    }

    /** A path as if a scenario had written it on that line, so that the scenario's own locator finds or refuses it. */
    private static Node link(String origin, int line, String path) {
        return new Node(new Node.Place(new TextFile(origin, ""), line, null, null, 0), path);
    }
}
