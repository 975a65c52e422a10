package dev.warhost.server.content;

import dev.warhost.sim.space.Fixed;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapping that has no unknown key. The last argument of an accessor is its default. */
record Fields(Node node, Map<String, Node> entries) {
    boolean has(String key) {
        return entries.containsKey(key);
    }

    Optional<Node> optional(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    Node required(String key) {
        return optional(key).orElseThrow(() -> node.error("the key \"" + key + "\" is missing"));
    }

    /** Refuses a key that would have no effect beside the others. */
    void forbid(String key, String reason) {
        if (has(key)) {
            throw required(key).error(reason);
        }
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

    boolean bool(String key, boolean otherwise) {
        return has(key) ? required(key).bool() : otherwise;
    }

    int integer(String key, int min, int max, int otherwise) {
        return has(key) ? required(key).integer(min, max) : otherwise;
    }

    /** Written in cells. The limit, the default and the result are in fixed point. */
    int distance(String key, int max, int otherwise) {
        return has(key) ? Fixed.fromCells(required(key).number(0, Fixed.toCells(max))) : otherwise;
    }

    <E extends Enum<E>> E choice(String key, E otherwise) {
        return has(key) ? required(key).choice(otherwise.getDeclaringClass(), key) : otherwise;
    }
}
