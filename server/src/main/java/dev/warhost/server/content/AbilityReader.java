package dev.warhost.server.content;

import dev.warhost.server.content.ScenarioFormat.Shape;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.space.Fixed;
import java.time.Duration;
import java.util.List;

/** Reads a scenario's {@code abilities}. */
final class AbilityReader {
    static final double MIN_CIRCLE_CELLS = 0.1;

    private static final int DEFAULT_RANGE = Fixed.fromCells(1.5);
    private static final Duration DEFAULT_COOLDOWN = Duration.ofSeconds(1);
    private static final Duration MAX_COOLDOWN = Duration.ofHours(24);

    private AbilityReader() {}

    static List<Ability> read(Node abilities, Timing timing) {
        return abilities.named(Scenario.MAX_ABILITIES).entrySet().stream()
                .map(entry -> ability(entry.getKey(), entry.getValue(), timing))
                .toList();
    }

    private static Ability ability(String name, Node node, Timing timing) {
        Fields ability = node.fields(ScenarioFormat.AbilityEntry.class);
        Duration cooldown = ability.optional("cooldown")
                .map(value -> timing.duration(value, MAX_COOLDOWN))
                .orElse(DEFAULT_COOLDOWN);
        double chance =
                ability.optional("chance").map(value -> value.number(0, 1)).orElse(1.0);
        return new Ability(
                name,
                0,
                ability.distance("range", Ability.MAX_RANGE, DEFAULT_RANGE),
                timing.ticks(cooldown),
                radius(ability) == 0
                        ? dev.warhost.sim.rules.Shape.SINGLE
                        : dev.warhost.sim.rules.Shape.circle(radius(ability)),
                Targets.of(true, ability.bool("friendlyFire", false), false),
                (int) Math.round(chance * Ability.CERTAIN),
                ability.bool("lineOfSight", true),
                ability.bool("automatic", true),
                Cost.ONE_ACTION,
                effects(ability.required("effects")));
    }

    private static int radius(Fields ability) {
        if (ability.choice("shape", Shape.SINGLE) == Shape.SINGLE) {
            ability.forbid("radius", "only a circle has a radius; add \"shape: circle\"");
            return 0;
        }
        return Fixed.fromCells(ability.required("radius")
                .number(MIN_CIRCLE_CELLS, Fixed.toCells(dev.warhost.sim.rules.Shape.MAX_RADIUS)));
    }

    private static List<Effect> effects(Node list) {
        List<Node> effects = list.items(Ability.MAX_EFFECTS);
        if (effects.isEmpty()) {
            throw list.error("needs at least one effect, such as {damage: 12}");
        }
        return effects.stream()
                .map(effect ->
                        damage(effect.fields(ScenarioFormat.EffectEntry.class).required("damage")))
                .toList();
    }

    private static Effect damage(Node damage) {
        if (!damage.isMapping()) {
            int amount = damage.integer(1, Figures.MAX_HEALTH);
            return Effect.Damage.between(amount, amount);
        }
        Fields roll = damage.fields(ScenarioFormat.Roll.class);
        int min = roll.required("min").integer(1, Figures.MAX_HEALTH);
        return Effect.Damage.between(min, roll.required("max").integer(min, Figures.MAX_HEALTH));
    }
}
