package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.space.Fixed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A scenario's {@code kinds}. Figures come in three layers: the defaults, the kind's, and a placed unit's own. */
final class Kinds {
    private static final Duration MAX_THINK = Duration.ofSeconds(10);
    private static final Figures DEFAULTS = new Figures(
            100,
            3 * Fixed.CELL,
            10 * Fixed.CELL,
            Fixed.fromCells(0.4),
            0,
            BrainType.GUARD,
            Extensions.NONE,
            0,
            Prowess.DEFAULT);

    private final Timing timing;
    private final List<Kind> kinds = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    // A period that a kind states survives a unit's change of brain. A default one follows the brain.
    private final BitSet statesThink = new BitSet();

    Kinds(Node section, List<Ability> abilities, Timing timing) {
        this.timing = timing;
        List<String> abilityNames = abilities.stream().map(Ability::name).toList();
        section.named(Scenario.MAX_KINDS).forEach((name, node) -> {
            Fields kind = node.fields(ScenarioFormat.KindEntry.class);
            statesThink.set(kinds.size(), kind.has("think"));
            kinds.add(new Kind(name, overlay(DEFAULTS, false, kind), abilities(kind, abilityNames), Traits.NONE));
            names.add(name);
        });
    }

    List<Kind> all() {
        return kinds;
    }

    int indexOf(Node name) {
        return name.indexIn(names, "kind");
    }

    Figures figuresOf(int kind, Fields unit) {
        return overlay(kinds.get(kind).figures(), statesThink.get(kind), unit);
    }

    private Figures overlay(Figures base, boolean keepThink, Fields own) {
        BrainType brain = own.choice("brain", base.brain());
        int thinkTicks = own.optional("think")
                .map(think -> timing.ticks(timing.positive(think, MAX_THINK)))
                .orElse(keepThink ? base.thinkTicks() : brain.defaultThinkTicks(timing.tickRate()));
        return new Figures(
                own.integer(own.has("maxHealth") ? "maxHealth" : "health", 1, Figures.MAX_HEALTH, base.maxHealth()),
                own.distance("speed", Figures.MAX_SPEED, base.speed()),
                own.distance("sight", Figures.MAX_SIGHT, base.sight()),
                own.distance("radius", Figures.MAX_RADIUS, base.radius()),
                own.integer("armour", 0, Figures.MAX_HEALTH, base.armour()),
                brain,
                Extensions.NONE,
                thinkTicks,
                base.prowess());
    }

    private static List<Integer> abilities(Fields kind, List<String> abilityNames) {
        List<Integer> indexes = new ArrayList<>();
        for (Node name : kind.items("abilities", Kind.MAX_ABILITIES)) {
            int index = name.indexIn(abilityNames, "ability");
            if (indexes.contains(index)) {
                throw name.error("the ability " + Wording.quote(name.text()) + " is listed twice");
            }
            indexes.add(index);
        }
        return indexes;
    }
}
