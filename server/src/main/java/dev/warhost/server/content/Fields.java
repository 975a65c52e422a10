package dev.warhost.server.content;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A mapping that has no unknown key. The last argument of an accessor is its default. */
record Fields(Node node, Map<String, Node> entries) {
    private static final Pattern WORD_BREAK = Pattern.compile("_(.)");

    /** The key that stands for a constant, as {@code maxHealth} does for {@code MAX_HEALTH}. */
    static String keyOf(Enum<?> constant) {
        return WORD_BREAK
                .matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    Optional<Node> optional(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    Node required(String key) {
        return optional(key).orElseThrow(() -> node.error("the key \"" + key + "\" is missing"));
    }

    Fields without(String key) {
        Map<String, Node> rest = new LinkedHashMap<>(entries);
        rest.remove(key);
        return new Fields(node, rest);
    }

    /** Refuses a key that would have no effect beside the others. */
    void forbid(String key, String reason) {
        if (has(key)) {
            throw required(key).error(reason);
        }
    }

    /** The one of these keys that is given. */
    String oneOf(List<String> keys) {
        List<String> given = keys.stream().filter(this::has).toList();
        if (given.isEmpty()) {
            throw node.error("needs one of the keys " + String.join(", ", keys));
        }
        if (given.size() > 1) {
            throw node.error("has both " + given.get(0) + " and " + given.get(1) + "; give each an entry of its own");
        }
        return given.get(0);
    }

    /** Refuses any key but the main one and its options. */
    void allowOnly(String main, List<String> options) {
        entries.forEach((key, value) -> {
            if (!key.equals(main) && !options.contains(key)) {
                throw value.error("does not go with \"" + main + "\"");
            }
        });
    }

    /** A mapping that is empty if it is left out. */
    Fields section(String key, Class<? extends Record> format) {
        return has(key) ? required(key).fields(format) : new Fields(node, Map.of());
    }

    /** A list, whose brackets may be left off a single item. */
    List<Node> oneOrMore(String key, int max) {
        return has(key) && !required(key).isList() ? List.of(required(key)) : items(key, max);
    }

    List<Node> items(String key, int max) {
        return has(key) ? required(key).items(max) : List.of();
    }

    /** A number from 0 to 1, as so many parts of a whole. */
    int share(String key, int whole, int otherwise) {
        return optional(key)
                .map(value -> (int) Math.round(whole * value.number(0, 1)))
                .orElse(otherwise);
    }

    /** Written as a multiple, such as 1.5. The limits, the default and the result are in hundredths. */
    int percent(String key, int min, int max, int otherwise) {
        return has(key) ? (int) Math.round(100 * required(key).number(min / 100.0, max / 100.0)) : otherwise;
    }

    boolean bool(String key, boolean otherwise) {
        return has(key) ? required(key).bool() : otherwise;
    }

    int integer(String key, int min, int max, int otherwise) {
        return has(key) ? required(key).integer(min, max) : otherwise;
    }

    /** Written in cells. The limit, the default and the result are in fixed point. */
    int distance(String key, int max, int otherwise) {
        return has(key) ? required(key).distance(max) : otherwise;
    }

    <E extends Enum<E>> E choice(String key, E otherwise) {
        return has(key) ? required(key).choice(otherwise.getDeclaringClass(), key) : otherwise;
    }
}
