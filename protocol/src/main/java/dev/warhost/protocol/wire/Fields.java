package dev.warhost.protocol.wire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/**
 * A JSON object from a client, with strictly typed access. It is read whole before any field is judged, because
 * {@code type} may come last, and a field that the type does not use may hold anything. A null counts as left out.
 */
final class Fields {
    private static final int MAX_ECHO_CHARS = 40;
    private static final int MAX_SYNTAX_ERROR_CHARS = 120;

    // Clients choose the names, so they must not gather in a table that all connections share.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .build();

    /** Strings, doubles, booleans, lists and other {@code Fields}. */
    private final Map<String, @Nullable Object> values = new HashMap<>();

    private Fields() {}

    static Fields parse(String text, int maxNesting) throws BadMessageException {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadMessageException("a message must be a JSON object");
            }
            Fields fields = readObject(parser, 1, maxNesting);
            if (parser.nextToken() != null) {
                throw new BadMessageException("a message must be one JSON object, with nothing after it");
            }
            return fields;
        } catch (JacksonException e) {
            throw new BadMessageException("not JSON: " + shorten(e.getOriginalMessage(), MAX_SYNTAX_ERROR_CHARS));
        }
    }

    private static Fields readObject(JsonParser parser, int depth, int maxNesting) throws BadMessageException {
        Fields fields = new Fields();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (fields.values.containsKey(name)) {
                throw new BadMessageException("the field " + describe(name) + " is given twice");
            }
            parser.nextToken();
            fields.values.put(name, readValue(parser, depth, maxNesting));
        }
        return fields;
    }

    private static List<@Nullable Object> readArray(JsonParser parser, int depth, int maxNesting)
            throws BadMessageException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(readValue(parser, depth, maxNesting));
        }
        return items;
    }

    private static @Nullable Object readValue(JsonParser parser, int depth, int maxNesting) throws BadMessageException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth == maxNesting) {
            throw new BadMessageException.TooDeep(maxNesting);
        }
        return switch (token) {
            case START_OBJECT -> readObject(parser, depth + 1, maxNesting);
            case START_ARRAY -> readArray(parser, depth + 1, maxNesting);
            case VALUE_STRING -> parser.getString();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    boolean has(String name) {
        return values.get(name) != null;
    }

    String string(String name) throws BadMessageException {
        if (values.get(name) instanceof String string) {
            return string;
        }
        throw expected(name, "a string");
    }

    /** A string whose length, in UTF-16 units, is within the bounds. */
    String string(String name, int minChars, int maxChars) throws BadMessageException {
        String string = string(name);
        if (string.length() < minChars || string.length() > maxChars) {
            throw expected(name, (minChars == 0 ? "at most " : minChars + " to ") + maxChars + " characters");
        }
        return string;
    }

    /** False when it is left out. */
    boolean flag(String name) throws BadMessageException {
        if (values.get(name) instanceof Boolean flag) {
            return flag;
        }
        if (has(name)) {
            throw expected(name, "true or false");
        }
        return false;
    }

    double number(String name) throws BadMessageException {
        if (values.get(name) instanceof Double number && Double.isFinite(number)) {
            return number;
        }
        throw expected(name, "a finite number");
    }

    double positiveNumber(String name) throws BadMessageException {
        double number = number(name);
        if (number <= 0) {
            throw expected(name, "above 0");
        }
        return number;
    }

    long integer(String name, long min, long max) throws BadMessageException {
        if (values.get(name) instanceof Double number && isInteger(number, min, max)) {
            return number.longValue();
        }
        throw expected(name, "an integer from " + min + " to " + max);
    }

    int id(String name) throws BadMessageException {
        return (int) integer(name, 1, Integer.MAX_VALUE);
    }

    /** The distinct ids of an array, in their order. */
    List<Integer> ids(String name) throws BadMessageException {
        if (!(values.get(name) instanceof List<?> items) || items.isEmpty()) {
            throw expected(name, "an array of 1 or more ids");
        }
        List<Integer> ids = new ArrayList<>(items.size());
        for (Object item : items) {
            if (!(item instanceof Double id) || !isInteger(id, 1, Integer.MAX_VALUE)) {
                throw new BadMessageException("each of \"" + name + "\" must be an integer from 1 to "
                        + Integer.MAX_VALUE + ", not " + describe(item));
            }
            ids.add(id.intValue());
        }
        return ids.stream().distinct().toList();
    }

    <E extends Enum<E>> E choice(String name, E[] choices) throws BadMessageException {
        List<String> known = WireName.ofAll(choices);
        if (values.get(name) instanceof String given && known.contains(given)) {
            return choices[known.indexOf(given)];
        }
        throw expected(name, "one of " + String.join(", ", known));
    }

    Fields object(String name) throws BadMessageException {
        if (values.get(name) instanceof Fields object) {
            return object;
        }
        throw expected(name, "an object");
    }

    BadMessageException expected(String name, String what) {
        return new BadMessageException(
                has(name)
                        ? "\"" + name + "\" must be " + what + ", not " + describe(values.get(name))
                        : "\"" + name + "\" is missing: it must be " + what);
    }

    /** Game engines write 4 as 4.0, so it is the value that counts. */
    private static boolean isInteger(double number, long min, long max) {
        return number == Math.rint(number) && (long) number >= min && (long) number <= max;
    }

    private static String describe(@Nullable Object value) {
        if (value instanceof String string) {
            return '"' + shorten(string, MAX_ECHO_CHARS) + '"';
        } else if (value instanceof Double number && isInteger(number, -Limits.MAX_INTEGER, Limits.MAX_INTEGER)) {
            return Long.toString(number.longValue());
        } else if (value instanceof List<?> items) {
            return "an array of " + items.size();
        }
        return value instanceof Fields ? "an object" : String.valueOf(value);
    }

    private static String shorten(String text, int maxChars) {
        boolean fits = text.codePointCount(0, text.length()) <= maxChars;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, maxChars)) + "...";
    }
}
