package dev.warhost.server.tiled;

import static dev.warhost.server.tiled.TiledException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A part of a file, named as the XML format names it. JSON is read into the same shape, so one reader serves both. */
final class Element {
    /** Of any number: far beyond a map, and small enough that sums of them fit an int. */
    static final int MAX_NUMBER = 1 << 24;

    private static final int MAX_NUMBER_CHARS = 80;

    private final String file;
    private final int line;
    private final Map<String, String> attributes = new HashMap<>();
    private final Map<String, JsonNode> properties = new HashMap<>();
    private final List<Element> children = new ArrayList<>();
    private String tag;
    private String text = "";

    Element(String file, int line, String tag) {
        this.file = file;
        this.line = line;
        this.tag = tag;
    }

    String file() {
        return file;
    }

    int line() {
        return line;
    }

    TiledException error(String cause) {
        return new TiledException(file, line, cause);
    }

    String tag() {
        return tag;
    }

    void setTag(String tag) {
        this.tag = tag;
    }

    /** Tile data. Lists of tiles, in either syntax, are here as CSV. */
    String text() {
        return text;
    }

    void setText(String text) {
        this.text = text;
    }

    void add(Element child) {
        children.add(child);
    }

    List<Element> children() {
        return children;
    }

    List<Element> children(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    Optional<Element> child(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).findFirst();
    }

    void setProperty(String name, JsonNode value) {
        properties.put(CustomProperties.fold(name), value);
    }

    CustomProperties properties() {
        return CustomProperties.of(properties);
    }

    void set(String name, String value) {
        attributes.put(name, value);
    }

    boolean has(String name) {
        return !string(name).isEmpty();
    }

    /** Empty if it is left out. */
    String string(String name) {
        return attributes.getOrDefault(name, "").strip();
    }

    /** One of the format's own words. */
    String word(String name) {
        return string(name).toLowerCase(Locale.ROOT);
    }

    /** Of a tile or an object. Tiled 1.9 writes {@code class}, and the versions before and after it {@code type}. */
    String className() {
        return string(has("class") ? "class" : "type");
    }

    double number(String name, double otherwise) {
        return has(name) ? number(name, string(name)) : otherwise;
    }

    double number(String name, String written) {
        return decimal(written)
                .map(BigDecimal::doubleValue)
                .filter(number -> Math.abs(number) <= MAX_NUMBER)
                .orElseThrow(() -> wrong(name, written, "a number", -MAX_NUMBER, MAX_NUMBER));
    }

    int integer(String name, int min, int otherwise) {
        return has(name) ? integer(name, min) : otherwise;
    }

    int integer(String name, int min) {
        return (int) whole(name, min, MAX_NUMBER);
    }

    long whole(String name, long min, long max) {
        if (!has(name)) {
            throw error("this " + tag + " has no " + quote(name));
        }
        return decimal(string(name))
                .map(BigDecimal::doubleValue)
                .filter(number -> number >= min && number <= max && number == Math.rint(number))
                .orElseThrow(() -> wrong(name, string(name), "a whole number", min, max))
                .longValue();
    }

    static Optional<BigDecimal> decimal(String written) {
        try {
            return written.length() > MAX_NUMBER_CHARS
                    ? Optional.empty()
                    : Optional.of(new BigDecimal(written.strip()));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private TiledException wrong(String name, String written, String what, long min, long max) {
        return error(String.format(
                Locale.ROOT,
                "the %s of this %s is %s, but must be %s from %,d to %,d",
                quote(name),
                tag,
                quote(written),
                what,
                min,
                max));
    }
}
