package dev.warhost.server.content;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The scenarios and rules that ship in the jar. */
final class Bundle {
    static final List<String> SCENARIOS = List.of("horde", "skirmish", "village");

    private static final List<String> MAPS = List.of("horde.tmx");
    private static final String STANDARD = "standard";
    private static final List<String> RULES = List.of(STANDARD);

    private Bundle() {}

    static Optional<TextFile> scenario(String name) {
        return SCENARIOS.contains(name)
                ? Optional.of(read("/scenarios/" + name + ".yaml", name + ".yaml"))
                : Optional.empty();
    }

    static Optional<TextFile> map(String name) {
        return MAPS.contains(name) ? Optional.of(read("/scenarios/" + name, name)) : Optional.empty();
    }

    static TextFile rules(Node name) {
        if (!RULES.contains(name.text())) {
            throw name.error(Wording.unknown("bundled rules", name.text(), RULES)
                    + " (the name of a file ends in .yaml, .yml or .json)");
        }
        return rules(name.text());
    }

    /** Whether the standard rules define a name in a section, such as {@code fire} in {@code cellEffects}. */
    static boolean isStandard(String section, String name) {
        return Document.parse(rules(STANDARD))
                .fields(ScenarioFormat.Root.class)
                .optional(section)
                .filter(definitions -> definitions.has(name))
                .isPresent();
    }

    private static TextFile rules(String name) {
        return read("/rules/" + name + ".yaml", name);
    }

    private static TextFile read(String resource, String label) {
        try (InputStream in = requireNonNull(Bundle.class.getResourceAsStream(resource))) {
            return TextFile.decode(label, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
