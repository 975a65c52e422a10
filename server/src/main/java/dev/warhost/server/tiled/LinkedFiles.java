package dev.warhost.server.tiled;

import static dev.warhost.server.tiled.TiledException.quote;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Parses a map's files, each once, and remembers what its tilesets and templates hold. */
final class LinkedFiles {
    /** How a path to one of the editor's own resources starts, such as its tiles for automapping. */
    private static final String BUILT_INTO_TILED = ":/";

    /** The object that instances are copies of, and the tilesets that its tile number counts in. */
    record Template(Element object, Tilesets tilesets) {}

    private final Source.Finder finder;
    private final Limit.Budget budget;
    private final Map<Path, Tileset> tilesets = new HashMap<>();
    private final Map<Path, Template> templates = new HashMap<>();

    LinkedFiles(Source.Finder finder, Limit.Budget budget) {
        this.finder = finder;
        this.budget = budget;
    }

    /** The syntax is told from the text, because the editor saves either under several extensions. */
    Element parse(Source source, String expected) {
        Element start = new Element(source.label(), 1, expected);
        budget.charge(Limit.FILES, 1, start);
        budget.charge(Limit.CHARACTERS, source.text().length(), start);
        String text = source.text().stripLeading();
        if (!text.startsWith("<") && !text.startsWith("{")) {
            throw start.error(text.isEmpty() ? "is empty" : "is neither XML nor JSON, so it is no Tiled " + expected);
        }
        Element root =
                text.startsWith("<") ? XmlSyntax.parse(source, budget) : JsonSyntax.parse(source, expected, budget);
        if (!root.tag().equals(expected)) {
            throw root.error("expected a Tiled " + expected + ", but this file holds a " + quote(root.tag()));
        }
        return root;
    }

    /** Of a map or a template. */
    Tilesets tilesetsOf(Element owner) {
        Tilesets all = new Tilesets();
        List<Element> entries = owner.children("tileset");
        entries.forEach(entry -> all.add(entry, tileset(entry)));
        return all;
    }

    Template templateOf(Element instance) {
        return linked(instance, "template", "template", templates, root -> {
            Element object = root.child("object").orElseThrow(() -> root.error("this template has no object"));
            return new Template(object, tilesetsOf(root));
        });
    }

    private Tileset tileset(Element entry) {
        return !entry.has("source") || entry.string("source").startsWith(BUILT_INTO_TILED)
                ? new Tileset(entry)
                : linked(entry, "source", "tileset", tilesets, Tileset::new);
    }

    private <T> T linked(Element link, String attribute, String what, Map<Path, T> known, Function<Element, T> reader) {
        String path = link.string(attribute).replace('\\', '/');
        try {
            return known.computeIfAbsent(
                    Path.of(link.file()).resolveSibling(path).normalize(),
                    unused -> reader.apply(parse(finder.open(link.file(), link.line(), path), what)));
        } catch (InvalidPathException e) {
            throw link.error("the " + what + " " + quote(path) + " is not a file name on this system");
        }
    }
}
