package dev.warhost.server.schemas;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.protocol.wire.ServerMessages;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Generates the schemas of the messages from their records. The tables here say where the wire differs from a record,
 * whose components are named as {@code Record.component}. Unknown fields are allowed, as they are on the wire.
 */
final class MessageSchemas {
    /** Left out when false, empty or at their default, as is whatever is nullable. */
    private static final Set<String> OPTIONAL = Set.of(
            "Hello.encoding",
            "Hello.full",
            "Hello.reconnect",
            "Hello.window",
            "Order.queue",
            "Subscribe.overview",
            "Subscribe.sight",
            "Subscribe.view",
            "Subscribe.stats",
            "GroundInfo.defence",
            "GroundInfo.cover",
            "Frame.reset",
            "Frame.more",
            "Frame.enter",
            "Frame.update",
            "Frame.events",
            "Frame.leave",
            "UnitEnter.details",
            "Update.details");

    private static final Set<String> SENT_AS_NULL = Set.of("Welcome.seat", "Welcome.team");

    private static final Set<String> BINARY_ONLY = Set.of("velocityX", "velocityY");

    private static final String ID = range(1, Integer.MAX_VALUE);
    private static final String COUNT = range(0, Limits.MAX_INTEGER);
    private static final String SIZE = "{\"exclusiveMinimum\": 0}";

    /** Keywords that a component's type does not tell. */
    private static final Map<String, String> RULES = Map.ofEntries(
            Map.entry("Hello.window", range(Limits.MIN_WINDOW, Integer.MAX_VALUE)),
            Map.entry("Camera.width", SIZE),
            Map.entry("Camera.height", SIZE),
            Map.entry("Ack.received", COUNT),
            Map.entry("Order.target", ID),
            Map.entry("Order.units", "{\"minItems\": 1, \"maxItems\": %d}".formatted(Limits.MAX_ORDER_UNITS)),
            Map.entry("Signal.name", length(1, Limits.MAX_SIGNAL_NAME_CHARS)),
            Map.entry("Signal.text", length(0, Limits.MAX_SIGNAL_TEXT_CHARS)),
            Map.entry("Preview.seq", COUNT),
            Map.entry("Preview.unit", ID),
            Map.entry("Preview.target", ID),
            Map.entry("Reach.seq", COUNT),
            Map.entry("Reach.unit", ID));

    private static final Map<String, String> COMMAND_RULES =
            Map.of("seq", range(1, Limits.MAX_INTEGER), "turnId", range(0, Integer.MAX_VALUE));

    private static final String AIMS = """
            [{"properties": {"action": {"enum": ["move", "attack-move"]}}, "required": ["x", "y"]},
             {"properties": {"action": {"enum": ["attack", "enter"]}}, "required": ["target"]},
             {"properties": {"action": {"enum": ["stop", "hold", "leave"]}}},
             {"properties": {"action": {"const": "ability"}}, "required": ["ability", "target"]},
             {"properties": {"action": {"const": "ability"}}, "required": ["ability", "x", "y"]}]""";

    private static final String PREVIEW_AIMS = "[{\"required\": [\"target\"]}, {\"required\": [\"x\", \"y\"]}]";
    private static final String WHOLE_PLACE = "{\"x\": [\"y\"], \"y\": [\"x\"]}";

    private static final Map<String, Class<?>> ENTERS = new TreeMap<>(Map.of(
            "unit", Frame.UnitEnter.class,
            "prop", Frame.PropEnter.class,
            "cell", Frame.CellEnter.class,
            "light", Frame.LightEnter.class));

    private static final JsonMapper JSON = JsonMapper.shared();

    private MessageSchemas() {}

    static ObjectNode client() {
        Map<String, Class<?>> records = new TreeMap<>();
        for (Class<?> type : ClientMessage.class.getDeclaredClasses()) {
            if (type.isRecord()) {
                records.put(type.getSimpleName().replaceAll("\\B[A-Z]", "-$0").toLowerCase(Locale.ROOT), type);
            }
        }
        ObjectNode schema = union("A message from a Warhost client", records);
        schema.withObject("/definitions/hello/properties/protocol").put("const", Limits.PROTOCOL);
        schema.withArray("/definitions/hello/required").add("protocol");
        schema.withObject("/definitions/order").set("oneOf", JSON.readTree(AIMS));
        schema.withObject("/definitions/preview").set("oneOf", JSON.readTree(PREVIEW_AIMS));
        for (String type : List.of("order", "signal", "preview", "reach")) {
            schema.withObject("/definitions/" + type).set("dependencies", JSON.readTree(WHOLE_PLACE));
        }
        return schema;
    }

    static ObjectNode server() {
        Map<String, Class<?>> records = new TreeMap<>(Map.of("frame", Frame.class));
        Arrays.stream(ServerMessages.class.getDeclaredClasses())
                .flatMap(mixIn -> Arrays.stream(mixIn.getAnnotationsByType(JsonSubTypes.class)))
                .flatMap(types -> Arrays.stream(types.value()))
                .forEach(type -> records.put(type.name(), type.value()));
        ObjectNode schema = union("A text message from a Warhost server", records);
        ArrayNode enters = schema.withObject("/definitions/frame/properties/enter")
                .putObject("items")
                .putArray("oneOf");
        ENTERS.forEach((type, record) -> enters.add(typed(type, record)));
        schema.findParents("details").forEach(properties -> inlineDetails((ObjectNode) properties));
        return schema;
    }

    private static void inlineDetails(ObjectNode properties) {
        properties.setAll((ObjectNode) properties.remove("details").get("properties"));
    }

    private static ObjectNode typed(String type, Class<?> record) {
        ObjectNode object = generator().generateSchema(record).without(List.of("$schema"));
        object.withObjectProperty("properties").putObject("type").put("const", type);
        object.withArrayProperty("required").insert(0, "type");
        return object;
    }

    private static ObjectNode union(String title, Map<String, Class<?>> recordsByType) {
        ObjectNode union = JSON.createObjectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", title)
                .put(
                        "description",
                        "Protocol " + Limits.PROTOCOL + ". Warhost's docs/protocol.md explains each field.");
        ArrayNode choices = union.putArray("oneOf");
        recordsByType.forEach((type, record) -> {
            union.withObjectProperty("definitions").set(type, typed(type, record));
            choices.addObject().put("$ref", "#/definitions/" + type);
        });
        return union;
    }

    private static SchemaGenerator generator() {
        SchemaGeneratorConfigBuilder config = Schemas.config();
        config.forFields()
                .withIgnoreCheck(field -> BINARY_ONLY.contains(field.getDeclaredName()))
                .withRequiredCheck(
                        field -> isSentAsNull(field) || !(isNullable(field) || OPTIONAL.contains(name(field))))
                .withNullableCheck(MessageSchemas::isSentAsNull)
                // The record holds as text what travels as any JSON value.
                .withTargetTypeOverridesResolver(field -> name(field).equals("UnitEnter.data")
                        ? List.of(field.getContext().resolve(Object.class))
                        : null)
                .withInstanceAttributeOverride((keywords, field, context) -> {
                    if (!field.isFakeContainerItemScope()) {
                        keywords.setAll((ObjectNode) JSON.readTree(rule(field)));
                    }
                });
        return new SchemaGenerator(config.build());
    }

    private static String rule(FieldScope field) {
        if (ClientMessage.Command.class.isAssignableFrom(field.getRawMember().getDeclaringClass())
                && COMMAND_RULES.containsKey(field.getDeclaredName())) {
            return COMMAND_RULES.get(field.getDeclaredName());
        }
        return RULES.getOrDefault(name(field), "{}");
    }

    private static String length(int min, int max) {
        return "{\"minLength\": %d, \"maxLength\": %d}".formatted(min, max);
    }

    private static boolean isSentAsNull(FieldScope field) {
        return SENT_AS_NULL.contains(name(field));
    }

    private static boolean isNullable(FieldScope field) {
        return field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private static String name(FieldScope field) {
        return field.getRawMember().getDeclaringClass().getSimpleName() + "." + field.getDeclaredName();
    }

    private static String range(long min, long max) {
        return "{\"minimum\": %d, \"maximum\": %d}".formatted(min, max);
    }
}
