package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an ability would do to the units that a side can see. It leaves out what the ability sets off.
 *
 * @param verdict anything but {@code ACCEPTED} refuses the question itself
 * @param obstacle why the ability cannot be used from there right now, or {@code ACCEPTED}
 */
public record Preview(Verdict verdict, Verdict obstacle, List<Hit> hits) {
    /**
     * The ranges, statuses and push are those of a hit. What would come after a certain kill is left out.
     *
     * @param chance out of {@code Ability.CERTAIN}
     * @param pushTo a {@code Point}, or {@code Point.NONE}
     */
    public record Hit(
            int id,
            int minDamage,
            int maxDamage,
            int chance,
            List<Integer> statuses,
            int minHeal,
            int maxHeal,
            long pushTo,
            List<Also> also) {}

    /** What a hit does besides, without figures. */
    public enum Also {
        ENERGY,
        CURE,
        CONVERT,

        /** The ability lays one, which may act on the unit at once. */
        CELL_EFFECT
    }

    public static Preview refused(Verdict verdict) {
        return new Preview(verdict, verdict, List.of());
    }

    public static List<Hit> hitsOf(Ability ability, Forecast forecast, Units units, Statuses borne) {
        boolean lays = ability.effects().stream().anyMatch(Effect.Cover.class::isInstance);
        return IntStream.range(0, forecast.marks())
                .mapToObj(mark -> new Hit(
                        units.id[forecast.unit(mark)],
                        forecast.minDamage(mark),
                        forecast.maxDamage(mark),
                        forecast.chance(mark),
                        statuses(forecast, mark, borne),
                        forecast.minHeal(mark),
                        forecast.maxHeal(mark),
                        pushTo(forecast, mark),
                        also(forecast, mark, lays)))
                .toList();
    }

    private static long pushTo(Forecast forecast, int mark) {
        return IntStream.range(forecast.firstStep(mark), forecast.endOfLife(mark))
                .filter(step -> forecast.step(step) == Forecast.Step.PUSH)
                .mapToLong(step -> Point.of(forecast.first(step), forecast.second(step)))
                .reduce(Point.NONE, (earlier, later) -> later);
    }

    /** Less those for which the unit has no room. */
    private static List<Integer> statuses(Forecast forecast, int mark, Statuses borne) {
        int slot = forecast.unit(mark);
        BitSet held = new BitSet();
        IntStream.range(0, borne.count(slot)).forEach(index -> held.set(borne.status(slot, index)));
        List<Integer> given = new ArrayList<>();
        for (int step = forecast.firstStep(mark); step < forecast.endOfLife(mark); step++) {
            int status = forecast.first(step);
            if (forecast.step(step) == Forecast.Step.CURE) {
                held.clear(status);
            } else if (forecast.step(step) == Forecast.Step.AFFLICT
                    && (held.get(status) || held.cardinality() < Status.MAX_PER_UNIT)) {
                held.set(status);
                given.add(status);
            }
        }
        return given.stream().distinct().toList();
    }

    private static List<Also> also(Forecast forecast, int mark, boolean laysCellEffect) {
        Stream<Also> ofSteps = IntStream.range(forecast.firstStep(mark), forecast.endOfLife(mark))
                .mapToObj(forecast::step)
                .flatMap(step -> switch (step) {
                    case ENERGIZE -> Stream.of(Also.ENERGY);
                    case CURE -> Stream.of(Also.CURE);
                    case CONVERT -> Stream.of(Also.CONVERT);
                    default -> Stream.empty();
                });
        return Stream.concat(ofSteps, laysCellEffect ? Stream.of(Also.CELL_EFFECT) : Stream.empty())
                .distinct()
                .toList();
    }
}
