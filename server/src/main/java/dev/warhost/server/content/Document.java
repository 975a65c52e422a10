package dev.warhost.server.content;

import dev.warhost.server.content.Node.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/**
 * Builds the {@link Node}s of one document from Jackson's tokens. Jackson's own tree would forget the lines, and
 * read a YAML alias as the text of its name.
 */
final class Document {
    static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".json");
    static final int MAX_DEPTH = 32;
    static final int MAX_VALUES = 500_000;

    private static final int MAX_NUMBER_CHARS = 80;
    private static final int MAX_PROBLEM_CHARS = 240;
    private static final JsonFactory JSON = new JsonFactory();
    /** Where Jackson's messages turn from the mistake to its own settings, which no user can change. */
    private static final Pattern JACKSON_ADVICE = Pattern.compile(
            " \\((start marker at|for \\w+ starting at|not recognized as one since|consider enabling).*|: enable `.*");

    private final TextFile file;
    private final JsonParser parser;
    private final int maxValues;
    private int values;

    private Document(TextFile file, JsonParser parser, int maxValues) {
        this.maxValues = maxValues;
        this.file = file;
        this.parser = parser;
    }

    static boolean isDocument(String fileName) {
        return EXTENSIONS.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** JSON if the file's name says so, and otherwise YAML. */
    static Node parse(TextFile file) {
        return parse(file, !file.label().toLowerCase(Locale.ROOT).endsWith(".json"));
    }

    static Node parse(TextFile file, boolean yaml) {
        return parse(file, yaml, MAX_VALUES);
    }

    static Node parse(TextFile file, boolean yaml, int maxValues) {
        try (JsonParser parser =
                (yaml ? yamlFactory(file) : JSON).createParser(ObjectReadContext.empty(), file.text())) {
            return new Document(file, parser, maxValues).root();
        }
    }

    private static YAMLFactory yamlFactory(TextFile file) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(TextFile.MAX_BYTES)
                // Each refill copies the scalar read so far, which would make a long one take quadratic time.
                .setBufferSize(file.text().length() + 1)
                .build();
        return YAMLFactory.builder()
                .loadSettings(settings)
                .disable(YAMLReadFeature.PARSE_OCTAL_NUMBERS)
                .disable(StreamReadFeature.STRICT_DUPLICATE_DETECTION) // Ours gives the key path.
                .build();
    }

    private Node root() {
        try {
            if (parser.nextToken() == null) {
                throw new ContentException(file.label() + ": is empty");
            }
            Node root = node(new Place(file, line(), null, null, 0), 0);
            if (parser.nextToken() != null) {
                throw file.error(line(), "more follows the end of the scenario");
            }
            return root;
        } catch (JacksonException e) {
            throw syntaxError(e);
        }
    }

    private Node node(Place place, int depth) {
        if (depth > MAX_DEPTH) {
            throw file.error(place.line(), "is nested deeper than the limit of " + MAX_DEPTH + " levels");
        }
        if (++values > maxValues) {
            throw file.error(place.line(), "has more than the limit of " + Wording.count(maxValues) + " values");
        }
        refuseAliasAndTag(place);
        return new Node(place, value(place, depth));
    }

    private @Nullable Object value(Place place, int depth) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> mapping(place, depth);
            case START_ARRAY -> sequence(place, depth);
            case VALUE_STRING -> text(place);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(place);
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> throw place.error("expected a value");
        };
    }

    private Node.Mapping mapping(Place place, int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = text(place);
            Place inner = new Place(file, line(), place, key, 0);
            if (entries.containsKey(key)) {
                throw inner.error("the key " + Wording.quote(key) + " is given twice");
            }
            if (parser instanceof YAMLParser && key.equals("<<")) {
                throw inner.error("YAML merge keys are not supported; write the keys out");
            }
            parser.nextToken();
            entries.put(key, node(inner, depth + 1));
        }
        return new Node.Mapping(entries);
    }

    private Node.Sequence sequence(Place place, int depth) {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(node(new Place(file, line(), place, null, items.size()), depth + 1));
        }
        return new Node.Sequence(items);
    }

    /** An escape can spell half of a surrogate pair, which no client could be sent. */
    private String text(Place place) {
        String text = parser.getString();
        if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            throw place.error(Wording.quote(text) + " is not valid Unicode");
        }
        return text;
    }

    private BigDecimal number(Place place) {
        String written = parser.getString();
        if (written.length() > MAX_NUMBER_CHARS) {
            throw place.error("a number has at most " + MAX_NUMBER_CHARS + " characters");
        }
        try {
            return new BigDecimal(written);
        } catch (NumberFormatException e) {
            throw place.error(Wording.quote(written) + " is not a decimal number");
        }
    }

    private void refuseAliasAndTag(Place place) {
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw place.error("YAML aliases (*name) are not supported; write the value out");
        }
        if (parser instanceof YAMLParser yaml && yaml.getRawTag() != null) {
            throw place.error("YAML tags (!name) are not supported");
        }
    }

    private ContentException syntaxError(JacksonException failure) {
        int line = parser.currentLocation().getLineNr();
        String problem = JACKSON_ADVICE.matcher(failure.getOriginalMessage()).replaceFirst("");
        if (failure.getCause() instanceof MarkedYamlEngineException marked) {
            line = marked.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line);
            problem = marked.getProblem()
                    + marked.getContextMark()
                            .map(mark -> ", " + marked.getContext() + " from line " + (mark.getLine() + 1))
                            .orElse("");
        }
        String format = parser instanceof YAMLParser ? "YAML" : "JSON";
        String shown = Wording.escape(problem, MAX_PROBLEM_CHARS);
        return file.error(Math.max(1, line), "not valid " + format + ": " + shown + noBreakSpaceHint());
    }

    /** Text copied from a web page has them. They look like spaces, and the parser stumbles only on a later line. */
    private String noBreakSpaceHint() {
        int at = file.text().indexOf('\u00A0');
        if (at < 0) {
            return "";
        }
        long line = file.text().substring(0, at + 1).lines().count();
        return "; line " + line + " has a no-break space (U+00A0), which does not count as a space";
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
