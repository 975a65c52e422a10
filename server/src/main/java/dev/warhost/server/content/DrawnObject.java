package dev.warhost.server.content;

import dev.warhost.server.content.ObjectRoles.Casting;
import dev.warhost.server.tiled.Bounds;
import dev.warhost.server.tiled.CustomProperties;
import dev.warhost.server.tiled.Layer;
import dev.warhost.server.tiled.MapObject;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One object of a Tiled map, as the {@link Node}s of a scenario. A mistake in any of them names the object. */
final class DrawnObject {
    private static final Set<Class<?>> NUMBERS = Set.of(int.class, long.class, double.class);

    /** Kept, because reflection is slow and a map may have 100,000 objects. */
    private static final ClassValue<Map<String, Class<?>>> TYPES = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> format) {
            Map<String, Class<?>> types = new LinkedHashMap<>();
            for (RecordComponent key : format.getRecordComponents()) {
                types.put(key.getName(), key.getType());
            }
            return types;
        }
    };

    private final MapObject object;
    private final Layer layer;
    private final Bounds map;
    private final String title;
    private final Node.Place place;
    private final Map<String, Node> keys = new LinkedHashMap<>();

    DrawnObject(MapObject object, Layer layer, Casting casting, Bounds map, TextFile file) {
        this.object = object;
        this.layer = layer;
        this.map = map;
        title = "object" + (object.id() == 0 ? "" : " " + object.id())
                + (object.name().isEmpty() ? "" : " (" + object.name() + ")");
        place = new Node.Place(file, object.line(), new Node.Place(file, 1, null, null, 0), title, 0);
        keys.putAll(casting.defaults());
        CustomProperties properties = object.properties().over(layer.properties());
        Map<String, Class<?>> types =
                ObjectRoles.format(casting.role()).map(TYPES::get).orElse(Map.of());
        for (String key : ObjectRoles.keys(casting.role())) {
            properties.get(key).ifPresent(value -> put(key, typed(value, types.getOrDefault(key, String.class), key)));
        }
    }

    MapObject object() {
        return object;
    }

    Layer layer() {
        return layer;
    }

    String title() {
        return title;
    }

    ContentException error(String cause) {
        return place.error(cause);
    }

    boolean has(String key) {
        return keys.containsKey(key);
    }

    /** The value is one that a {@link Node} holds. */
    void put(String key, @Nullable Object value) {
        keys.put(key, new Node(inner(place, key), value));
    }

    Optional<Node> take(String key) {
        return Optional.ofNullable(keys.remove(key));
    }

    /** Its name stands in for a missing {@code kind}. */
    void requireKind() {
        if (!has("kind") && object.name().isEmpty()) {
            throw error("needs a name or a property \"kind\"");
        }
        if (!has("kind")) {
            put("kind", object.name());
        }
    }

    void putPoint() {
        BigDecimal x = BigDecimal.valueOf(object.position().getX()).subtract(BigDecimal.valueOf(map.x()));
        BigDecimal y = BigDecimal.valueOf(object.position().getY()).subtract(BigDecimal.valueOf(map.y()));
        if (!map.contains((int) Math.floor(object.position().getX()), (int)
                Math.floor(object.position().getY()))) {
            throw offMap();
        }
        put("at", numbers("at", List.of(x, y)));
    }

    void putArea(Node area) {
        keys.put("area", area);
    }

    /** The part that is on the map. */
    Node area() {
        Bounds area = object.outline().area().within(map);
        if (area.cells() == 0) {
            throw offMap();
        }
        List<BigDecimal> parts = IntStream.of(area.x() - map.x(), area.y() - map.y(), area.width(), area.height())
                .mapToObj(BigDecimal::valueOf)
                .toList();
        return new Node(inner(place, "area"), numbers("area", parts));
    }

    Node entry() {
        return mapping(keys);
    }

    Node mapping(Map<String, Node> entries) {
        return new Node(place, new Node.Mapping(new LinkedHashMap<>(entries)));
    }

    Node value(String key, Object value) {
        return new Node(inner(place, key), value);
    }

    private ContentException offMap() {
        return error("lies outside the map, which has the columns " + map.x() + " to " + (map.x() + map.width() - 1)
                + " and the rows " + map.y() + " to " + (map.y() + map.height() - 1));
    }

    private Node.Sequence numbers(String key, List<BigDecimal> numbers) {
        return new Node.Sequence(
                numbers.stream().map(number -> value(key, number)).toList());
    }

    /** As the type that its key takes, if it spells one. Anything else is left for the entry's reader to refuse. */
    private @Nullable Object typed(JsonNode value, Class<?> type, String key) {
        Optional<?> converted = Optional.empty();
        if (NUMBERS.contains(type)) {
            converted = CustomProperties.number(value);
        } else if (type == boolean.class) {
            converted = CustomProperties.truth(value);
        } else if (type != Object.class && !value.isContainer()) {
            converted = Optional.of(value.asString());
        }
        return converted.isPresent() ? converted.get() : plain(value, inner(place, key), 0);
    }

    private static @Nullable Object plain(JsonNode value, Node.Place place, int depth) {
        if (depth > Document.MAX_DEPTH) {
            throw place.error("is nested deeper than the limit of " + Document.MAX_DEPTH + " levels");
        }
        if (value.isObject()) {
            Map<String, Node> members = new LinkedHashMap<>();
            value.forEachEntry((name, member) -> members.put(name, new Node(place, plain(member, place, depth + 1))));
            return new Node.Mapping(members);
        }
        if (value.isArray()) {
            List<Node> items = new ArrayList<>();
            value.forEach(item -> items.add(new Node(place, plain(item, place, depth + 1))));
            return new Node.Sequence(items);
        }
        if (value.isNumber()) {
            return CustomProperties.number(value).orElseThrow(() -> place.error("is too large a number"));
        }
        return value.isBoolean() ? (Object) value.booleanValue() : value.isString() ? value.asString() : null;
    }

    private static Node.Place inner(Node.Place outer, String key) {
        return new Node.Place(outer.file(), outer.line(), outer, key, 0);
    }
}
