package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.stream.IntStream;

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
            long pushTo) {}

    public static Preview refused(Verdict verdict) {
        return new Preview(verdict, verdict, List.of());
    }

    public static List<Hit> hitsOf(Forecast forecast, Units units) {
        return IntStream.range(0, forecast.marks())
                .mapToObj(mark -> new Hit(
                        units.id[forecast.unit(mark)],
                        forecast.minDamage(mark),
                        forecast.maxDamage(mark),
                        forecast.chance(mark),
                        statuses(forecast, mark),
                        forecast.minHeal(mark),
                        forecast.maxHeal(mark),
                        pushTo(forecast, mark)))
                .toList();
    }

    private static long pushTo(Forecast forecast, int mark) {
        return IntStream.range(forecast.firstStep(mark), forecast.endOfLife(mark))
                .filter(step -> forecast.step(step) == Forecast.Step.PUSH)
                .mapToLong(step -> Point.of(forecast.first(step), forecast.second(step)))
                .reduce(Point.NONE, (earlier, later) -> later);
    }

    private static List<Integer> statuses(Forecast forecast, int mark) {
        return IntStream.range(forecast.firstStep(mark), forecast.endOfLife(mark))
                .filter(step -> forecast.step(step) == Forecast.Step.AFFLICT)
                .map(forecast::first)
                .distinct()
                .boxed()
                .toList();
    }
}
