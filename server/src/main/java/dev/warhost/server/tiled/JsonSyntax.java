package dev.warhost.server.tiled;

import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Parses a .tmj, .tsj or .tj file, in the layout of Tiled 1.2 and later or in the one before. */
final class JsonSyntax {
    /** Before Tiled 1.2, a tile's properties stood apart from the rest of it. */
    static final String TILE_PROPERTIES = "tileproperties";

    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final Set<String> KEYS_OF_TILED = Set.of("layers", "tilesets", "tilewidth", "orientation");

    private final String file;
    private final JsonParser parser;
    private final Limit.Budget budget;

    private JsonSyntax(String file, JsonParser parser, Limit.Budget budget) {
        this.file = file;
        this.parser = parser;
        this.budget = budget;
    }

    /** Files from before Tiled 1.0 do not say what they are, and are taken for what is {@code expected}. */
    static Element parse(Source source, String expected, Limit.Budget budget) {
        try (JsonParser parser = JSON.createParser(source.text())) {
            return new JsonSyntax(source.label(), parser, budget).root(expected);
        }
    }

    static boolean hasKeysOfTiled(String text) {
        try (JsonParser parser = JSON.createParser(text)) {
            parser.nextToken();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                if (KEYS_OF_TILED.contains(key)) {
                    return true;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            return false;
        } catch (JacksonException e) {
            return false;
        }
    }

    private Element root(String expected) {
        try {
            parser.nextToken();
            Element root = element(expected, 0);
            if (parser.nextToken() != null) {
                throw error("more follows the end of the " + expected);
            }
            root.setTag(root.has("type") ? root.word("type") : expected);
            return root;
        } catch (JacksonException e) {
            // From its first bracket on, Jackson's message is about its own settings.
            throw new TiledException(
                    file,
                    parser.currentLocation().getLineNr(),
                    "not valid JSON: " + e.getOriginalMessage().replaceFirst("(?s)( \\((?!')|: enable `).*", ""));
        }
    }

    private Element element(String tag, int depth) {
        require(JsonToken.START_OBJECT, "a " + tag + " in { }");
        Element element = new Element(file, line(), tag);
        budget.admit(element, depth);
        forEachEntry(key -> {
            if (parser.currentToken().isStructStart()) {
                structure(element, key, depth + 1);
            } else if (parser.currentToken() != JsonToken.VALUE_NULL) {
                scalar(element, key);
            }
        });
        return element;
    }

    private void scalar(Element parent, String key) {
        if (key.equals("data")) {
            parent.setText(parser.getString());
        } else if (ObjectReader.SHAPES.contains(key) && parser.currentToken() == JsonToken.VALUE_TRUE) {
            parent.add(new Element(file, line(), key));
        } else {
            parent.set(key, parser.getString());
        }
    }

    private void structure(Element parent, String key, int depth) {
        switch (key) {
            case "layers" -> forEachItem(key, () -> parent.add(layer(depth)));
            case "tilesets" -> forEachItem(key, () -> parent.add(element("tileset", depth)));
            case "objects" -> forEachItem(key, () -> parent.add(element("object", depth)));
            case "chunks" -> forEachItem(key, () -> parent.add(element("chunk", depth)));
            case "tileset", "object", "objectgroup", "text", "tileoffset" -> parent.add(element(key, depth));
            case "tiles" -> tiles(parent, depth);
            case TILE_PROPERTIES -> tileProperties(parent, depth);
            case "properties" -> properties(parent);
            case "polygon", "polyline" -> parent.add(points(key));
            case "data" -> tileList(parent);
            default -> parser.skipChildren();
        }
    }

    private Element layer(int depth) {
        Element layer = element("layer", depth);
        if (layer.has("type") && !layer.word("type").equals("tilelayer")) {
            layer.setTag(layer.word("type"));
        }
        return layer;
    }

    private void tiles(Element tileset, int depth) {
        if (parser.isExpectedStartArrayToken()) {
            forEachItem("tiles", () -> tileset.add(element("tile", depth)));
            return;
        }
        forEachEntry(id -> {
            Element tile = element("tile", depth);
            tile.set("id", id);
            tileset.add(tile);
        });
    }

    private void tileProperties(Element tileset, int depth) {
        if (!parser.isExpectedStartObjectToken()) {
            parser.skipChildren();
            return;
        }
        forEachEntry(id -> {
            Element tile = new Element(file, line(), TILE_PROPERTIES);
            budget.admit(tile, depth);
            tile.set("id", id);
            properties(tile);
            tileset.add(tile);
        });
    }

    private void properties(Element owner) {
        JsonNode properties = parser.readValueAsTree();
        budget.charge(Limit.ELEMENTS, properties.size(), owner);
        if (properties.isArray()) {
            properties.forEach(
                    property -> owner.setProperty(property.path("name").asString(""), value(property)));
        } else {
            properties.forEachEntry(owner::setProperty);
        }
    }

    private static JsonNode value(JsonNode property) {
        JsonNode value = property.path("value");
        if (!property.path("type").asString("").equals("list")) {
            return value;
        }
        ArrayNode items = JSON.createArrayNode();
        value.forEach(item -> items.add(value(item)));
        return items;
    }

    private Element points(String tag) {
        Element shape = new Element(file, line(), tag);
        JsonNode points = parser.readValueAsTree();
        shape.set(
                "points",
                points.valueStream()
                        .map(point -> point.path("x") + "," + point.path("y"))
                        .collect(Collectors.joining(" ")));
        return shape;
    }

    private void tileList(Element owner) {
        StringBuilder csv = new StringBuilder();
        forEachItem("data", () -> {
            csv.append(parser.getString()).append(',');
            parser.skipChildren();
        });
        owner.setText(csv.toString());
    }

    private void forEachEntry(Consumer<String> reader) {
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            parser.nextToken();
            reader.accept(key);
        }
    }

    private void forEachItem(String key, Runnable reader) {
        require(JsonToken.START_ARRAY, "\"" + key + "\" to be a list");
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            reader.run();
        }
    }

    private void require(JsonToken token, String what) {
        if (parser.currentToken() != token) {
            throw error("expected " + what + ", but found " + TiledException.quote(parser.getString()));
        }
    }

    private TiledException error(String cause) {
        return new TiledException(file, line(), cause);
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
