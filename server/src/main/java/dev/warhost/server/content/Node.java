package dev.warhost.server.content;

import static dev.warhost.server.content.Wording.quote;

import dev.warhost.sim.space.Fixed;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A value in a YAML or JSON document that knows where it was written. Each accessor returns the type and range that
 * it is asked for, or refuses with that place. Nothing is coerced: {@code "2"} is no number and 1.9 no integer.
 */
final class Node {
    static final int MAX_NAME_CHARS = 64;

    /** Kept, because reflection is slow and a scenario may place 100,000 units one by one. */
    private static final ClassValue<List<String>> KEYS = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> format) {
            return Arrays.stream(format.getRecordComponents()).map(Node::keyOf).toList();
        }
    };

    /** The way to a value: its key or index in each enclosing one. The root has no parent. */
    record Place(
            TextFile file,
            int line,
            @Nullable Place parent,
            @Nullable String key,
            int index) {
        ContentException error(String cause) {
            return file.error(line, parent == null ? cause : path() + ": " + cause);
        }

        private String path() {
            if (parent == null) {
                return "";
            }
            String outer = parent.path();
            return key == null
                    ? outer + "[" + index + "]"
                    : outer + (outer.isEmpty() ? "" : ".") + Wording.excerpt(key);
        }
    }

    record Mapping(Map<String, Node> entries) {}

    record Sequence(List<Node> items) {}

    private final Place place;
    private final @Nullable Object value;

    /** The value is a Mapping, Sequence, String, BigDecimal, Boolean or null. */
    Node(Place place, @Nullable Object value) {
        this.place = place;
        this.value = value;
    }

    static List<String> keysOf(Class<? extends Record> format) {
        return KEYS.get(format);
    }

    static String wordOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String keyOf(RecordComponent component) {
        Key key = component.getAnnotation(Key.class);
        return key == null || key.name().isEmpty() ? component.getName() : key.name();
    }

    ContentException error(String cause) {
        return place.error(cause);
    }

    ContentException expected(String what) {
        return error("expected " + what + ", but found " + describe());
    }

    TextFile file() {
        return place.file();
    }

    /** The key that this is the value of, as text written at the same place. */
    Node key() {
        return new Node(place, place.key());
    }

    /** Another value, written at the same place. */
    Node holding(Object other) {
        return new Node(place, other);
    }

    Optional<Node> get(String key) {
        return value instanceof Mapping mapping
                ? Optional.ofNullable(mapping.entries().get(key))
                : Optional.empty();
    }

    Node without(String key) {
        Map<String, Node> rest = new LinkedHashMap<>(entries());
        rest.remove(key);
        return new Node(place, new Mapping(rest));
    }

    /** This mapping, with the values of another in place of its own. */
    Node with(Node replacements) {
        Map<String, Node> replaced = new LinkedHashMap<>(entries());
        replaced.putAll(replacements.entries());
        return new Node(place, new Mapping(replaced));
    }

    Node with(String key, Node replacement) {
        return with(new Node(place, new Mapping(Map.of(key, replacement))));
    }

    /** This value laid over another: two mappings merge key by key, and anything else replaces what was there. */
    Node over(Node base) {
        if (!isMapping() || !base.isMapping()) {
            return this;
        }
        Map<String, Node> merged = new LinkedHashMap<>(base.entries());
        entries().forEach((key, node) -> merged.merge(key, node, (under, top) -> top.over(under)));
        return new Node(place, new Mapping(merged));
    }

    boolean isList() {
        return value instanceof Sequence;
    }

    boolean isMapping() {
        return value instanceof Mapping;
    }

    boolean isText() {
        return value instanceof String;
    }

    boolean has(String key) {
        return value instanceof Mapping mapping && mapping.entries().containsKey(key);
    }

    /** A mapping whose keys are the components of a record, such as those of {@link ScenarioFormat}. */
    Fields fields(Class<? extends Record> format) {
        List<String> known = keysOf(format);
        entries().forEach((key, node) -> {
            if (!known.contains(key)) {
                throw node.error(UnknownKey.explain(key, known));
            }
        });
        return new Fields(this, entries());
    }

    /** A mapping whose keys are names of the user's choice, in the order written. */
    Map<String, Node> named(int max) {
        requireAtMost(max, entries().size());
        entries().forEach((key, node) -> node.requireName(key));
        return entries();
    }

    List<Node> items(int max) {
        if (!(value instanceof Sequence sequence)) {
            throw expected("a list");
        }
        requireAtMost(max, sequence.items().size());
        return sequence.items();
    }

    /** A list with one item for each of the named parts. */
    List<Node> tuple(String... parts) {
        if (value instanceof Sequence sequence && sequence.items().size() == parts.length) {
            return sequence.items();
        }
        throw expected(Arrays.toString(parts));
    }

    String text() {
        if (value instanceof String text) {
            return text;
        }
        throw expected("text in quotes");
    }

    String name() {
        requireName(text());
        return text();
    }

    boolean bool() {
        if (value instanceof Boolean bool) {
            return bool;
        }
        throw expected("true or false");
    }

    double number(double min, double max) {
        if (value instanceof BigDecimal number && number.doubleValue() >= min && number.doubleValue() <= max) {
            return number.doubleValue();
        }
        throw expected("a number from " + plain(min) + " to " + plain(max));
    }

    /** Written in cells. The limit and the result are in fixed point. */
    int distance(int max) {
        return Fixed.fromCells(number(0, Fixed.toCells(max)));
    }

    /** A {@link #distance} that may be negative. */
    int offset(int max) {
        return Fixed.fromCells(number(-Fixed.toCells(max), Fixed.toCells(max)));
    }

    int integer(int min, int max) {
        return (int) longInteger(min, max);
    }

    long longInteger(long min, long max) {
        if (value instanceof BigDecimal number
                && number.compareTo(BigDecimal.valueOf(min)) >= 0
                && number.compareTo(BigDecimal.valueOf(max)) <= 0
                && number.stripTrailingZeros().scale() <= 0) {
            return number.longValue();
        }
        throw expected("a whole number from " + Wording.count(min) + " to " + Wording.count(max));
    }

    /** The position of this text among {@code names}. */
    int indexIn(List<String> names, String what) {
        int index = names.indexOf(text());
        if (index < 0) {
            throw error(Wording.unknown(what, text(), names));
        }
        return index;
    }

    /** The constant that this text spells in any letter case, as {@code last-team-standing}. */
    <E extends Enum<E>> E choice(Class<E> type, String what) {
        E[] constants = type.getEnumConstants();
        List<String> words = Arrays.stream(constants).map(Node::wordOf).toList();
        int index = words.indexOf(text().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw error(Wording.unknown(what, text(), words));
        }
        return constants[index];
    }

    String toJson() {
        return JsonMapper.shared().writeValueAsString(withoutPlaces());
    }

    JsonNode toTree() {
        return JsonMapper.shared().valueToTree(withoutPlaces());
    }

    private @Nullable Object withoutPlaces() {
        if (value instanceof Mapping mapping) {
            Map<String, @Nullable Object> bare = new LinkedHashMap<>();
            mapping.entries().forEach((key, node) -> bare.put(key, node.withoutPlaces()));
            return bare;
        }
        return value instanceof Sequence sequence
                ? sequence.items().stream().map(Node::withoutPlaces).toList()
                : value;
    }

    private Map<String, Node> entries() {
        if (value instanceof Mapping mapping) {
            return mapping.entries();
        }
        throw expected("keys and values");
    }

    private void requireAtMost(int max, int size) {
        if (size > max) {
            throw error("has " + Wording.count(size) + " entries; the limit is " + Wording.count(max));
        }
    }

    private void requireName(String name) {
        if (name.isBlank() || name.length() > MAX_NAME_CHARS || name.chars().anyMatch(Character::isISOControl)) {
            throw error("a name has 1 to " + MAX_NAME_CHARS + " characters and no control characters, unlike "
                    + quote(name));
        }
    }

    private String describe() {
        if (value instanceof Mapping) {
            return "keys and values";
        }
        if (value instanceof Sequence sequence) {
            return "a list of " + sequence.items().size();
        }
        if (value instanceof String text) {
            return "the text " + quote(text);
        }
        return value == null ? "no value" : value.toString();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
