package dev.warhost.server.recording;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A value in a record's JSON body. It ignores keys that it is not asked for, and converts nothing. */
record Body(String name, JsonNode json) {
    /** Keeps the tree of a body within some hundred megabytes. */
    static final int MAX_TOKENS = 4_000_000;

    private static final JsonMapper READER = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Layout.MAX_BODY_BYTES)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .build());

    /** Says what is wrong with a body, but not where the body is. */
    static final class Malformed extends RuntimeException {
        Malformed(String cause) {
            super(cause);
        }

        Malformed(String cause, Throwable source) {
            super(cause, source);
        }
    }

    static Body parse(byte[] bytes) {
        try {
            return new Body("body", READER.readTree(bytes));
        } catch (JacksonException e) {
            throw new Malformed("it is not JSON of at most " + MAX_TOKENS + " tokens", e);
        }
    }

    /** How a constant is written. */
    static String wordFor(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Body at(String key) {
        return new Body(key, json.path(key));
    }

    <T> @Nullable T optional(String key, Function<Body, T> read) {
        return json.has(key) ? read.apply(at(key)) : null;
    }

    int asInt() {
        return expect(JsonNode::isInt, "a whole number of 32 bits").intValue();
    }

    long asLong() {
        return expect(node -> node.isInt() || node.isLong(), "a whole number of 64 bits")
                .longValue();
    }

    boolean asBoolean() {
        return expect(JsonNode::isBoolean, "true or false").booleanValue();
    }

    String asText() {
        return expect(JsonNode::isString, "text").stringValue();
    }

    /** Text, read by a parser of the JDK. */
    <T> T as(Function<String, T> parser, String what) {
        String text = asText();
        try {
            return parser.apply(text);
        } catch (RuntimeException e) {
            throw new Malformed("\"" + name + "\" is not " + what, e);
        }
    }

    <E extends Enum<E>> E asOneOf(E[] constants) {
        String word = asText();
        return Stream.of(constants)
                .filter(constant -> wordFor(constant).equals(word))
                .findFirst()
                .orElseThrow(this::unknown);
    }

    <T> List<T> asList(Function<Body, T> item) {
        return expect(JsonNode::isArray, "a list")
                .valueStream()
                .map(node -> item.apply(new Body(name, node)))
                .toList();
    }

    <T> Map<String, T> asMap(Function<Body, T> value) {
        Map<String, T> map = new LinkedHashMap<>();
        expect(JsonNode::isObject, "an object")
                .forEachEntry((key, node) -> map.put(key, value.apply(new Body(name, node))));
        return map;
    }

    Malformed unknown() {
        return new Malformed("\"" + name + "\" is one that this release does not know");
    }

    private JsonNode expect(Predicate<JsonNode> test, String what) {
        if (!test.test(json)) {
            throw new Malformed("\"" + name + "\" is " + (json.isMissingNode() ? "missing" : "not " + what));
        }
        return json;
    }
}
