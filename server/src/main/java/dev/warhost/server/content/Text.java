package dev.warhost.server.content;

/** The kinds of text that a key of the {@link ScenarioFormat} may take. The JSON Schema has a rule for each. */
final class Text {
    private Text() {}

    /** Passes {@link Node#name}. */
    interface Name {}

    /** A duration, or {@code forever}. */
    interface Lifetime {}

    interface Percentage {}

    interface Colour {}

    /** A name, or a mapping of one name to a {@link Lifetime}. */
    interface Spell {}
}
