package dev.warhost.server.content;

import java.util.List;

/** Advice on a key that a mapping does not have. Where it is no misspelling, the nearest key would mislead. */
final class UnknownKey {
    private UnknownKey() {}

    static String explain(String key, List<String> known) {
        String unknown = "unknown key " + Wording.quote(key) + "; ";
        if (known.contains("when") && key.equals("on")) {
            return unknown + "did you mean \"when\"?";
        }
        if (known.contains("cost")
                && known.contains("range")
                && Node.keysOf(RulesFormat.CostEntry.class).contains(key)) {
            return unknown + "a price goes in \"cost\", and what the ability does in \"effects\"";
        }
        if (known.contains("effects")
                && Node.keysOf(RulesFormat.EffectEntry.class).contains(key)) {
            return unknown + "it goes in an entry of \"effects\", as in effects: [{damage: 12}]";
        }
        return Wording.unknown("key", key, known);
    }
}
