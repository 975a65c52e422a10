package dev.warhost.server.content;

import dev.warhost.server.plugins.Role;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Traits;
import java.util.List;

/** Reads a scenario's {@code kinds}. */
record KindReader(Vocabulary words, TriggerReader triggers) {
    private static final Targets FRIENDS = Targets.of(false, true, false);

    List<Kind> read() {
        return words.kinds().read((name, node) -> kind(name, node.fields(RulesFormat.KindEntry.class)));
    }

    private Kind kind(String name, Fields entry) {
        Figures figures = new FigureReader(words.timing()).ofKind(entry, brainExtension(entry));
        List<Node> listed = entry.items("abilities", Kind.MAX_ABILITIES);

        Kind kind = new Kind(name, figures, words.abilities().indexesOf(listed), traits(entry));
        requireHealthForEachMember(kind, figures, entry.node());
        return kind;
    }

    /** The figures are the kind's, or a placed unit's own. */
    static void requireHealthForEachMember(Kind kind, Figures figures, Node source) {
        if (figures.maxHealth() < kind.traits().squad()) {
            throw source.error("a squad of " + kind.traits().squad()
                    + " shares its health, so it needs at least 1 for each member, and has " + figures.maxHealth());
        }
    }

    private int brainExtension(Fields kind) {
        return kind.optional("brain")
                .filter(Node::isMapping)
                .map(brain -> words.extensions().read(Role.BRAIN, brain.fields(RulesFormat.PluginBrain.class)))
                .orElse(Extensions.NONE);
    }

    private Traits traits(Fields kind) {
        List<Integer> immunities = words.statuses().indexesOf(kind, "immunities");
        List<Node> statuses = kind.items("statuses", Status.MAX_PER_UNIT);
        for (Node status : statuses) {
            if (immunities.contains(words.statuses().indexOf(status))) {
                throw status.error(
                        "the kind is immune to " + Wording.quote(status.text()) + ", so it cannot start with it");
            }
        }
        return new Traits(
                triggers.ofKind(kind),
                kind.items("auras", Traits.MAX_AURAS).stream().map(this::aura).toList(),
                words.statuses().indexesOf(statuses),
                immunities,
                words.light(kind),
                kind.integer("carries", 0, Traits.MAX_CARRIED, 0),
                kind.integer("squad", 1, Traits.MAX_SQUAD, 1));
    }

    private Aura aura(Node node) {
        Fields aura = node.fields(RulesFormat.AuraEntry.class);
        int radius = aura.required("radius").distance(Aura.MAX_RADIUS);
        Targets targets = AbilityReader.targets(aura, FRIENDS, words);
        int status = words.statuses().indexOf(aura.required("status"));
        if (targets.withoutStatus() == status) {
            throw aura.required("only")
                    .error(
                            "the aura would cancel itself, since whoever gains its status stops being a target; leave out \"withoutStatus\": auras of one status never stack");
        }
        return new Aura(radius, targets, status);
    }
}
