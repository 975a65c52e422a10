package dev.warhost.server.content;

import static dev.warhost.server.content.Wording.quote;
import static dev.warhost.server.tiled.CustomProperties.fold;

import dev.warhost.server.tiled.CustomProperties;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** Reads a map's {@code blocking} and {@code terrain}: what the tiles and objects of a Tiled map do to their cells. */
final class GroundRules {
    private static final List<String> LAYERS = List.of("collision", "collisions", "collide", "obstacles");
    private static final List<String> PROPERTIES = List.of("collides", "solid", "ge_collide");
    private static final List<String> CLASSES = List.of("collision");

    enum Effect {
        BLOCKS,
        EXCEPTS,
        PAINTS
    }

    /**
     * @param symbol what it paints
     * @param own whether the scenario wrote it, and so expects it to apply to something
     */
    record Rule(String wording, Effect effect, char symbol, boolean own, Predicate<TiledPiece> test) {
        String effectWording() {
            return switch (effect) {
                case BLOCKS -> "blocked";
                case EXCEPTS -> "excepted";
                case PAINTS -> "symbol " + quote(String.valueOf(symbol));
            };
        }
    }

    private final List<Rule> blocking = new ArrayList<>();
    private final List<Rule> exceptions;
    private final List<Rule> terrain;

    GroundRules(Fields map, Legend legend) {
        Fields entry = map.section("blocking", TiledFormat.BlockingEntry.class);
        addBlocking(entry, "layers", LAYERS, "layer name", name -> piece -> piece.isOn(name));
        addBlocking(
                entry,
                "properties",
                PROPERTIES,
                "property",
                name -> piece -> piece.properties().isTrue(name)
                        || piece.layer().properties().isTrue(name));
        addBlocking(entry, "classes", CLASSES, "class", name -> piece -> piece.isOfClass(name));
        if (entry.bool("tileShapes", false)) {
            blocking.add(new Rule("tileShapes", Effect.BLOCKS, Legend.WALL, true, TiledPiece::hasShapes));
        }
        exceptions = names(entry, "except").stream()
                .map(name -> new Rule(
                        "except " + quote(name), Effect.EXCEPTS, Legend.OPEN, true, piece -> piece.isOfClass(name)))
                .toList();
        terrain = map.items("terrain", TiledFormat.MAX_RULES).stream()
                .map(node -> terrainRule(node.fields(TiledFormat.TerrainEntry.class), legend))
                .toList();
    }

    Stream<Rule> all() {
        return Stream.of(blocking, exceptions, terrain).flatMap(List::stream);
    }

    /** The first rule that blocks a piece, or the exception to it, and the first that paints it. */
    List<Rule> applyingTo(TiledPiece piece) {
        Optional<Rule> blocks =
                first(blocking, piece).map(rule -> first(exceptions, piece).orElse(rule));
        return Stream.concat(blocks.stream(), first(terrain, piece).stream()).toList();
    }

    private static Optional<Rule> first(List<Rule> rules, TiledPiece piece) {
        return rules.stream().filter(rule -> rule.test().test(piece)).findFirst();
    }

    private void addBlocking(
            Fields entry,
            String key,
            List<String> defaults,
            String what,
            Function<String, Predicate<TiledPiece>> test) {
        for (String name : entry.has(key) ? names(entry, key) : defaults) {
            blocking.add(new Rule(
                    what + " " + quote(name), Effect.BLOCKS, Legend.WALL, !defaults.contains(name), test.apply(name)));
        }
    }

    private static List<String> names(Fields entry, String key) {
        return entry.oneOrMore(key, TiledFormat.MAX_RULES).stream()
                .map(GroundRules::name)
                .distinct()
                .toList();
    }

    private static String name(Node node) {
        if (node.text().isBlank()) {
            throw node.expected("a name");
        }
        return fold(node.text());
    }

    private static Rule terrainRule(Fields entry, Legend legend) {
        List<Predicate<TiledPiece>> tests = new ArrayList<>();
        entry.optional("class").map(GroundRules::name).ifPresent(name -> tests.add(piece -> piece.isOfClass(name)));
        entry.optional("layer").map(GroundRules::name).ifPresent(name -> tests.add(piece -> piece.isOn(name)));
        if (entry.has("property")) {
            tests.add(hasValue(name(entry.required("property")), value(entry)));
        } else {
            entry.forbid("value", "needs a \"property\"");
        }
        if (tests.isEmpty()) {
            throw entry.node().error("needs one of the keys class, layer, property");
        }
        String wording = Stream.of("class", "layer", "property", "value")
                .filter(entry::has)
                .map(key -> key + " " + quote(entry.required(key).toTree().asString()))
                .collect(Collectors.joining(", "));
        return new Rule(
                wording,
                Effect.PAINTS,
                legend.known(entry.required("symbol")),
                true,
                piece -> tests.stream().allMatch(test -> test.test(piece)));
    }

    private static JsonNode value(Fields entry) {
        JsonNode value = entry.optional("value").map(Node::toTree).orElse(BooleanNode.TRUE);
        if (!value.isString() && !value.isNumber() && !value.isBoolean()) {
            throw entry.required("value").expected("text, a number, true or false");
        }
        return value;
    }

    private static Predicate<TiledPiece> hasValue(String property, JsonNode wanted) {
        return piece -> piece.properties()
                .get(property)
                .or(() -> piece.layer().properties().get(property))
                .filter(found -> means(found, wanted))
                .isPresent();
    }

    private static boolean means(JsonNode found, JsonNode wanted) {
        if (wanted.isBoolean()) {
            return CustomProperties.truth(found).equals(Optional.of(wanted.booleanValue()));
        }
        if (wanted.isNumber()) {
            BigDecimal number = wanted.decimalValue();
            return CustomProperties.number(found)
                    .filter(other -> other.compareTo(number) == 0)
                    .isPresent();
        }
        return !found.isContainer() && fold(found.asString()).equals(fold(wanted.asString()));
    }
}
