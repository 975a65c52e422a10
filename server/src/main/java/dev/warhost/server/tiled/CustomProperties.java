package dev.warhost.server.tiled;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A thing's custom properties, with those that it inherits. Names match in any letter case. Old files have only text
 * values, and text is still the editor's default type, so text is read as the truth value or number that it spells.
 */
public final class CustomProperties {
    static final CustomProperties NONE = new CustomProperties(List.of());

    /** Nearest first. They are shared and never merged, because thousands of objects may inherit from one layer. */
    private final List<Map<String, JsonNode>> owners;

    private CustomProperties(List<Map<String, JsonNode>> owners) {
        this.owners = owners;
    }

    static CustomProperties of(Map<String, JsonNode> byFoldedName) {
        return byFoldedName.isEmpty() ? NONE : new CustomProperties(List.of(byFoldedName));
    }

    /** The form in which names that differ only in letter case or outer spaces are equal. */
    public static String fold(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    public static Optional<Boolean> truth(JsonNode value) {
        return switch (value.isContainer() ? "" : fold(value.asString())) {
            case "true", "1" -> Optional.of(true);
            case "false", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    public static Optional<BigDecimal> number(JsonNode value) {
        return value.isContainer() ? Optional.empty() : Element.decimal(value.asString());
    }

    public CustomProperties over(CustomProperties inherited) {
        return inherited.owners.isEmpty()
                ? this
                : new CustomProperties(Stream.concat(owners.stream(), inherited.owners.stream())
                        .toList());
    }

    /** Empty text counts as no value: it is what the editor gives a property that was added and never filled in. */
    public Optional<JsonNode> get(String name) {
        String folded = fold(name);
        for (Map<String, JsonNode> owner : owners) {
            JsonNode value = owner.get(folded);
            if (value != null && (value.isContainer() || !value.asString().isEmpty())) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }

    public boolean isTrue(String name) {
        return get(name).flatMap(CustomProperties::truth).orElse(false);
    }

    /** Folded. One that is inherited as well comes more than once. */
    public Stream<String> names() {
        return owners.stream().flatMap(owner -> owner.keySet().stream());
    }
}
