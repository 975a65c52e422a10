package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.space.Fixed;
import java.util.List;

/** Reads a scenario's {@code abilities}. */
final class AbilityReader {
    static final double MIN_SHAPE_CELLS = 0.1;

    private static final int DEFAULT_RANGE = Fixed.fromCells(1.5);
    private static final int DEFAULT_ANGLE = 90;
    private static final Targets OWN_SIDE = Targets.of(false, true, true);

    private AbilityReader() {}

    static List<Ability> read(Vocabulary words) {
        EffectReader effects = new EffectReader(words, EffectReader.Cause.UNIT);
        return words.abilities().read((name, node) -> {
            Fields ability = node.fields(RulesFormat.AbilityEntry.class);
            return ability(name, ability, effects.required(ability), words);
        });
    }

    /** Of the keys {@code targets} and {@code only}, which triggers and auras have too. */
    static Targets targets(Fields owner, Targets usual, Vocabulary words) {
        Targets sides = owner.has("targets") ? sides(owner) : usual;
        if (!owner.has("only")) {
            return sides;
        }
        Fields only = owner.required("only").fields(RulesFormat.Filter.class);
        int with = words.statuses().indexOrNone(only, "withStatus");
        int without = words.statuses().indexOrNone(only, "withoutStatus");
        if (with != Status.NONE && with == without) {
            throw only.node().error("nobody is both with and without the same status");
        }
        return new Targets(
                sides.enemies(), sides.friends(), sides.self(), words.kinds().indexesOf(only, "kinds"), with, without);
    }

    static Shape circle(Node radius) {
        return Shape.circle(size(radius, Shape.MAX_RADIUS));
    }

    private static Ability ability(String name, Fields entry, List<Effect> effects, Vocabulary words) {
        boolean mends = effects.get(0) instanceof Effect.Heal || effects.get(0) instanceof Effect.Cure;
        int range = entry.distance("range", Ability.MAX_RANGE, DEFAULT_RANGE);
        Ability ability = new Ability(
                name,
                entry.distance("minRange", range, 0),
                range,
                words.timing().ticksOrZero(entry, "cooldown", words.timing().tickRate()),
                shape(entry),
                targets(entry, mends ? OWN_SIDE : Targets.ENEMIES, words),
                entry.share("chance", Ability.CERTAIN, Ability.CERTAIN),
                entry.bool("lineOfSight", true),
                entry.bool("automatic", true),
                entry.optional("cost").map(AbilityReader::cost).orElse(Cost.ONE_ACTION),
                effects);
        requireReach(ability, entry, words.inTurns());
        return ability;
    }

    private static void requireReach(Ability ability, Fields entry, boolean inTurns) {
        Shape.Form form = ability.shape().form();
        if ((form == Shape.Form.LINE || form == Shape.Form.CONE) && ability.range() == 0) {
            throw entry.required("range").error("a line or a cone is as long as the range, so that must be above 0");
        }
        if (inTurns
                && ability.range() < Fixed.CELL
                && !ability.isForPlaces()
                && !ability.targets().self()) {
            throw entry.required("range").error("reaches nobody: in turn play, units are at least 1 cell apart");
        }
    }

    private static Shape shape(Fields ability) {
        Shape.Form form = ability.choice("shape", Shape.Form.SINGLE);
        forbidUnless(form == Shape.Form.CIRCLE, ability, "radius", "circle");
        forbidUnless(form == Shape.Form.LINE, ability, "width", "line");
        forbidUnless(form == Shape.Form.CONE, ability, "angle", "cone");
        return switch (form) {
            case SINGLE -> Shape.SINGLE;
            case CIRCLE -> circle(ability.required("radius"));
            case LINE ->
                new Shape(
                        form,
                        ability.optional("width")
                                .map(width -> size(width, Shape.MAX_WIDTH))
                                .orElse(Fixed.CELL));
            case CONE -> new Shape(form, ability.integer("angle", 1, Shape.MAX_ANGLE, DEFAULT_ANGLE));
        };
    }

    private static void forbidUnless(boolean fits, Fields ability, String key, String shape) {
        if (!fits) {
            ability.forbid(key, "only a " + shape + " has this; add \"shape: " + shape + "\"");
        }
    }

    private static int size(Node cells, int max) {
        return Fixed.fromCells(cells.number(MIN_SHAPE_CELLS, Fixed.toCells(max)));
    }

    private static Targets sides(Fields owner) {
        List<RulesFormat.Whom> whom = owner.oneOrMore("targets", RulesFormat.Whom.values().length).stream()
                .map(word -> word.choice(RulesFormat.Whom.class, "targets"))
                .toList();
        if (whom.isEmpty()) {
            throw owner.required("targets").error("needs at least one of enemies, friends, self and anyone");
        }
        return whom.contains(RulesFormat.Whom.ANYONE)
                ? Targets.ANYONE
                : Targets.of(
                        whom.contains(RulesFormat.Whom.ENEMIES),
                        whom.contains(RulesFormat.Whom.FRIENDS),
                        whom.contains(RulesFormat.Whom.SELF));
    }

    private static Cost cost(Node node) {
        Fields cost = node.fields(RulesFormat.CostEntry.class);
        return new Cost(
                cost.integer("actions", 0, Prowess.MAX_ACTIONS, 1),
                cost.integer("moves", 0, Prowess.MAX_MOVES, 0),
                cost.integer("energy", 0, Prowess.MAX_ENERGY, 0),
                cost.integer("health", 0, Figures.MAX_HEALTH, 0));
    }
}
