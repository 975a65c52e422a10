package dev.warhost.server.content;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.extension.Assembly;
import dev.warhost.server.plugins.Offer;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.plugins.Role;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Zone;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the places where a scenario says {@code plugin: NAME}. The rules are made last, when everything that their
 * parameters may name has been read.
 */
final class ExtensionReader {
    private static final int MAX_CAUSE_CHARS = 300;

    private record Mention(Offer offer, Fields entry) {}

    private final Plugins plugins;
    private final List<Mention> mentions = new ArrayList<>();
    private final Map<Role, Integer> counts = new EnumMap<>(Role.class);

    ExtensionReader(Plugins plugins) {
        this.plugins = plugins;
    }

    /** Of a mapping with {@code plugin}, and perhaps {@code with}. Returns the rule's index among those of its role. */
    int read(Role role, Fields entry) {
        Node name = entry.required("plugin");
        Offer offer = plugins.find(role, name.text()).orElseThrow(() -> name.error(unknown(role, name.text())));
        mentions.add(new Mention(offer, entry));
        return counts.merge(role, 1, Integer::sum) - 1;
    }

    Extensions make(Vocabulary words, List<Zone> zones) {
        Assembly assembly = new Assembly();
        for (Mention mention : mentions) {
            assembly.add(mention.offer(), rule(mention, new RuleParameters(mention.entry(), words, zones)));
        }
        return assembly.extensions();
    }

    private static Object rule(Mention mention, RuleParameters parameters) {
        Object rule;
        try {
            rule = requireNonNull(mention.offer().factory().apply(parameters), "its factory returned null");
        } catch (ContentException mistake) {
            throw mistake;
        } catch (Throwable thrown) {
            throw mention.entry()
                    .required("plugin")
                    .error(mention.offer().describe() + " could not be made: "
                            + Wording.escape(thrown.toString(), MAX_CAUSE_CHARS));
        }
        parameters.finish();
        return rule;
    }

    private String unknown(Role role, String name) {
        return plugins.names().isEmpty()
                ? "the " + role.noun() + " " + Wording.quote(name)
                        + " needs a plugin, but none is loaded; see --plugins"
                : Wording.unknown(role.noun(), name, plugins.ruleNames(role));
    }
}
