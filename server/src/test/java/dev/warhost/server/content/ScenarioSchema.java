package dev.warhost.server.content;

import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.CustomPropertyDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import dev.warhost.server.schemas.Schemas;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Generates the JSON Schema of a scenario from {@link ScenarioFormat}. */
final class ScenarioSchema {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private ScenarioSchema() {}

    static ObjectNode generate() {
        SchemaGeneratorConfigBuilder config = Schemas.config();
        config.forTypesInGeneral()
                .withTypeAttributeOverride((keywords, scope, context) -> {
                    if (scope.getType().getErasedType().isRecord()) {
                        keywords.put("additionalProperties", false);
                    } else if (scope.getType().isInstanceOf(Map.class)) {
                        keywords.set(
                                "additionalProperties",
                                context.createDefinition(scope.getTypeParameterFor(Map.class, 1)));
                    }
                })
                .withTitleResolver(scope ->
                        scope.getType().getErasedType() == ScenarioFormat.Root.class ? "A Warhost scenario" : null)
                .withCustomDefinitionProvider((type, context) -> text(type.getErasedType()));
        config.forFields()
                .withPropertyNameOverrideResolver(field -> {
                    String name = field.getAnnotation(Key.class).name();
                    return name.isEmpty() ? null : name;
                })
                .withRequiredCheck(field -> field.getAnnotation(Key.class).required())
                .withCustomDefinitionProvider(ScenarioSchema::alternatives)
                .withInstanceAttributeOverride((keywords, field, context) -> {
                    if (!field.isFakeContainerItemScope()) {
                        describe(
                                keywords,
                                field.getAnnotation(Key.class),
                                field.getRawMember().getType());
                    }
                });
        return new SchemaGenerator(config.build()).generateSchema(ScenarioFormat.Root.class);
    }

    static JsonNode number(double value) {
        return value == Math.rint(value) ? NODES.numberNode((long) value) : NODES.numberNode(value);
    }

    private static CustomDefinition text(Class<?> type) {
        ObjectNode text = NODES.objectNode().put("type", "string");
        if (type == Text.Name.class) {
            return new CustomDefinition(text.put("minLength", 1).put("maxLength", Node.MAX_NAME_CHARS));
        }
        if (type == Duration.class) {
            text.putArray("examples").add("500ms").add("2s").add("3 rounds");
            return matching(text, Timing.DURATION.pattern());
        }
        if (type == Text.Lifetime.class) {
            return matching(text, "(" + Timing.DURATION.pattern() + "|" + Timing.FOREVER + ")");
        }
        if (type == Text.Percentage.class) {
            return matching(text, StatusReader.PERCENTAGE.pattern());
        }
        if (type == Text.Colour.class) {
            return matching(text, SceneryReader.COLOUR.pattern());
        }
        return type == Text.Spell.class ? spell() : null;
    }

    private static CustomDefinition matching(ObjectNode text, String pattern) {
        return new CustomDefinition(text.put("pattern", "^" + pattern + "$"));
    }

    private static CustomDefinition spell() {
        ObjectNode timed =
                NODES.objectNode().put("type", "object").put("minProperties", 1).put("maxProperties", 1);
        timed.set("additionalProperties", text(Text.Lifetime.class).getValue());
        ObjectNode either = NODES.objectNode();
        either.putArray("anyOf").add(text(Text.Name.class).getValue()).add(timed);
        return new CustomDefinition(either);
    }

    private static CustomPropertyDefinition alternatives(FieldScope field, SchemaGenerationContext context) {
        Class<?>[] others = field.getAnnotation(Key.class).or();
        if (others.length == 0 || field.isFakeContainerItemScope()) {
            return null;
        }
        ObjectNode either = NODES.objectNode();
        ArrayNode choices = either.putArray("anyOf").add(context.createDefinition(field.getType()));
        for (Class<?> other : others) {
            choices.add(context.createDefinition(context.getTypeContext().resolve(other)));
        }
        return new CustomPropertyDefinition(either);
    }

    private static void describe(ObjectNode keywords, Key key, Class<?> type) {
        keywords.put("description", key.doc());
        if (!key.byDefault().isEmpty()) {
            keywords.set("default", YAMLMapper.shared().readTree(key.byDefault()));
        }
        String of = type == List.class ? "Items" : type == Map.class ? "Properties" : "imum";
        if (Double.isFinite(key.min())) {
            keywords.set("min" + of, number(key.min()));
        }
        if (Double.isFinite(key.max())) {
            keywords.set("max" + of, number(key.max()));
        }
    }
}
