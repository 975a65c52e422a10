package dev.warhost.server.content;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Merges a scenario with the files that it includes. Each value keeps its own place, so a mistake names its own file. */
final class Includes {
    static final int MAX_FILES = 64;
    static final int MAX_DEPTH = 8;

    /** What every scenario has without saying so. */
    private static final Node GIVEN =
            Document.parse(new TextFile("built-in", "{periods: {day: {}}, weathers: {clear: {}}}"), true);

    private static final List<List<String>> MAP_FORMS =
            List.of(List.of("width", "height"), List.of("rows"), List.of("file"));

    private final Locator files;
    private final Set<Path> seen = new HashSet<>();
    private final List<Path> chain = new ArrayList<>();
    private Node merged = GIVEN;
    private long chars;

    private Includes(Locator files) {
        this.files = files;
    }

    /** A file comes after those that it includes, and only once, so it never undoes a change made since. */
    static Node resolve(Node scenario, Locator files) {
        Includes includes = new Includes(files);
        includes.add(scenario);
        return includes.merged;
    }

    private void add(Node root) {
        chain.add(identity(root.file()));
        for (Node name : root.fields(ScenarioFormat.Root.class).oneOrMore("include", MAX_FILES)) {
            include(name);
        }
        chain.remove(chain.size() - 1);
        merged = root.without("include").over(withoutOtherMapForms(merged, root));
    }

    /** A map has one form, so a file that gives another replaces the ground. The legend and the furnishing stay. */
    private static Node withoutOtherMapForms(Node base, Node file) {
        if (!base.has("map") || !file.has("map")) {
            return base;
        }
        Node given = file.fields(ScenarioFormat.Root.class).required("map");
        Node map = base.fields(ScenarioFormat.Root.class).required("map");
        if (MAP_FORMS.stream().flatMap(List::stream).noneMatch(given::has)) {
            return base;
        }
        for (List<String> form : MAP_FORMS) {
            if (form.stream().noneMatch(given::has)) {
                for (String key : form) {
                    map = map.has(key) ? map.without(key) : map;
                }
            }
        }
        if (given.get("file").filter(name -> MapFiles.isTiled(name.text())).isEmpty()) {
            map = TiledFormat.withoutKeys(map);
        }
        return base.with("map", map);
    }

    private void include(Node name) {
        TextFile file = Document.isDocument(name.text()) ? files.open(name) : Bundle.rules(name);
        Path identity = identity(file);
        if (chain.contains(identity)) {
            String circle = Stream.concat(chain.stream().skip(chain.indexOf(identity)), Stream.of(identity))
                    .map(path -> Wording.quote(path.toString()))
                    .collect(Collectors.joining(" includes "));
            throw name.error("a file cannot include itself: " + circle);
        }
        if (seen.add(identity)) {
            chars += file.text().length();
            requireWithinLimits(name);
            add(Document.parse(file));
        }
    }

    private void requireWithinLimits(Node name) {
        if (chain.size() > MAX_DEPTH) {
            throw name.error("includes are nested deeper than the limit of " + MAX_DEPTH);
        }
        if (seen.size() > MAX_FILES) {
            throw name.error("the scenario includes more than the limit of " + MAX_FILES + " files");
        }
        if (chars > TextFile.MAX_BYTES) {
            throw name.error(
                    "the included files add up to more than the limit of " + (TextFile.MAX_BYTES >> 20) + " MiB");
        }
    }

    private static Path identity(TextFile file) {
        return Path.of(file.label()).normalize();
    }
}
