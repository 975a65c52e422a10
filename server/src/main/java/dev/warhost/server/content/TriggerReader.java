package dev.warhost.server.content;

import dev.warhost.server.content.RulesFormat.Aim;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Trigger.On;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the {@code triggers} of a kind or of the scenario. */
final class TriggerReader {
    private static final Set<On> WITH_OTHER = EnumSet.of(On.HIT, On.STRIKE, On.DEATH, On.KILL);
    private static final Set<On> TIMED = EnumSet.of(On.ROUND, On.TIMER);

    private final Vocabulary words;
    private final Places places;

    TriggerReader(Vocabulary words, Places places) {
        this.words = words;
        this.places = places;
    }

    List<Trigger> ofKind(Fields kind) {
        return new Section(kind, "triggers", "trigger", Trigger.MAX_PER_KIND).read((name, node) -> {
            Fields entry = node.fields(RulesFormat.TriggerEntry.class);
            for (String key : List.of("team", "ref")) {
                entry.forbid(
                        key, "a kind's trigger watches every unit of the kind; move it to the scenario's triggers");
            }
            Trigger trigger = trigger(name, entry, EffectReader.Cause.UNIT, null);
            if (!trigger.aimsAtOther()) {
                entry.forbid("range", "limits how far away the other unit is, so it goes only with \"aim: other\"");
            }
            return trigger;
        });
    }

    List<Trigger> ofScenario(Fields top, Armies armies) {
        return new Section(top, "triggers", "trigger", Trigger.MAX_PER_SCENARIO).read((name, node) -> {
            Fields entry = node.fields(RulesFormat.TriggerEntry.class);
            entry.forbid("range", "counts from the user, but a scenario's trigger has none");
            String ref = entry.optional("ref").map(Node::name).orElse(null);
            if (ref != null) {
                armies.teamOf(entry.required("ref"));
            }
            // Without a team of its own, it acts for that of the unit that sets it off.
            boolean hasTeam = entry.has("team") || !TIMED.contains(moment(entry));
            Trigger trigger = trigger(name, entry, EffectReader.Cause.scenarioTrigger(hasTeam), ref);
            requirePlace(trigger, entry);
            return trigger;
        });
    }

    private Trigger trigger(String name, Fields entry, EffectReader.Cause cause, @Nullable String ref) {
        On on = moment(entry);
        requireKeysOf(on, entry);
        Timing timing = words.timing();
        boolean everyRound = on == On.ROUND && !entry.has("after");
        int every = timing.ticks(entry, "every", everyRound ? timing.roundTicks() : 0);
        Optional<Node> place = entry.optional("aim").filter(aim -> !aim.isText());
        return new Trigger(
                on,
                timing.ticksOrZero(entry, "after", on == On.TIMER ? every : 0),
                every,
                on == On.ENTER ? words.zones().indexOf(entry.required("zone")) : Zone.NONE,
                words.teamOrAny(entry),
                ref,
                entry.bool("once", false),
                place.isEmpty() && aimsAtOther(on, entry),
                place.map(places::point).orElse(Point.NONE),
                action(name, entry, cause, place.isPresent()));
    }

    private static On moment(Fields entry) {
        return entry.required("when").choice(On.class, "moment");
    }

    private static void requireKeysOf(On on, Fields entry) {
        if (on != On.ENTER) {
            entry.forbid("zone", "goes only with \"when: enter\"");
        }
        if (!TIMED.contains(on)) {
            entry.forbid("after", "goes only with \"when: round\" and \"when: timer\"");
            entry.forbid("every", "goes only with \"when: round\" and \"when: timer\"; a cooldown limits the others");
        }
        if (on == On.TIMER && !entry.has("after") && !entry.has("every")) {
            throw entry.node().error("a timer needs after, every or both");
        }
    }

    /** Nothing sets off a scenario's timed trigger, so it has no place but the one that it names. */
    private static void requirePlace(Trigger trigger, Fields entry) {
        boolean needsPlace = trigger.action().effects().stream()
                .anyMatch(effect -> effect instanceof Effect.OnPlace && !(effect instanceof Effect.Weather));
        if (needsPlace && TIMED.contains(trigger.on()) && trigger.place() == Point.NONE) {
            throw entry.node().error("its effects act on a place; say which with \"aim: [x, y]\"");
        }
    }

    private static boolean aimsAtOther(On on, Fields entry) {
        Aim aim = entry.choice("aim", on == On.HIT || on == On.STRIKE ? Aim.OTHER : Aim.SELF);
        if (aim == Aim.OTHER && !WITH_OTHER.contains(on)) {
            throw entry.required("aim").error("only hit, strike, death and kill involve another unit");
        }
        return aim == Aim.OTHER;
    }

    private Ability action(String name, Fields entry, EffectReader.Cause cause, boolean atPlace) {
        Shape shape = entry.optional("radius").map(AbilityReader::circle).orElse(Shape.SINGLE);
        Targets targets = AbilityReader.targets(entry, Targets.ANYONE, words);
        if (entry.has("targets") && shape.equals(Shape.SINGLE)) {
            throw entry.required("targets")
                    .error("goes only with a radius; without one, a trigger acts on the unit that it aims at");
        }
        if (!cause.hasTeam() && !(targets.enemies() && targets.friends())) {
            throw entry.required("targets").error("without a team, a timed trigger has no friends or enemies");
        }
        Ability action = new Ability(
                name,
                0,
                entry.distance("range", Ability.MAX_RANGE, Ability.MAX_RANGE),
                words.timing().ticksOrZero(entry, "cooldown", 0),
                shape,
                targets,
                entry.share("chance", Ability.CERTAIN, Ability.CERTAIN),
                false,
                false,
                Cost.FREE,
                new EffectReader(words, cause).required(entry));
        if (atPlace && !action.isForPlaces()) {
            throw entry.required("aim").error("these effects act on units; add a radius to reach those at this place");
        }
        return action;
    }
}
