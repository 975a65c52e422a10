package dev.warhost.server.content;

import dev.warhost.server.plugins.Role;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Traits;
import java.util.List;

/** Reads a scenario's {@code kinds}. */
record KindReader(Vocabulary words, List<Ability> abilities, TriggerReader triggers) {
    private static final Targets FRIENDS = Targets.of(false, true, false);

    List<Kind> read() {
        return words.kinds().read((name, node) -> kind(name, node.fields(RulesFormat.KindEntry.class)));
    }

    private Kind kind(String name, Fields entry) {
        Figures figures = new FigureReader(words.timing()).ofKind(entry, brainExtension(entry));
        List<Node> listed = entry.items("abilities", Kind.MAX_ABILITIES);
        listed.forEach(ability -> requireAffordable(ability, figures.prowess()));
        return new Kind(name, figures, words.abilities().indexesOf(listed), traits(entry));
    }

    private int brainExtension(Fields kind) {
        return kind.optional("brain")
                .filter(Node::isMapping)
                .map(brain -> words.extensions().read(Role.BRAIN, brain.fields(RulesFormat.PluginBrain.class)))
                .orElse(Extensions.NONE);
    }

    /** A status can lend actions and moves, but nothing raises the most energy. */
    private void requireAffordable(Node name, Prowess prowess) {
        int price = abilities.get(words.abilities().indexOf(name)).cost().energy();
        if (price > prowess.energy()) {
            throw name.error(Wording.quote(name.text()) + " costs " + price + " energy, but this kind has at most "
                    + prowess.energy());
        }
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
                kind.integer("carries", 0, Traits.MAX_CARRIED, 0));
    }

    private Aura aura(Node node) {
        Fields aura = node.fields(RulesFormat.AuraEntry.class);
        return new Aura(
                aura.required("radius").distance(Aura.MAX_RADIUS),
                AbilityReader.targets(aura, FRIENDS, words),
                words.statuses().indexOf(aura.required("status")));
    }
}
