package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/**
 * What a use would do: a mark for each unit struck, with its chance and its steps. Only the dice are left open, so a
 * preview, the AI and the real action all read the same thing. The steps of all marks are numbered in one sequence.
 */
public final class Forecast {
    public enum Step {
        /** Between two amounts, as is {@link #HEAL}. */
        DAMAGE,
        HEAL,
        /** By an amount. */
        ENERGIZE,
        /** With a status, for a duration. */
        AFFLICT,
        /** Of a status. */
        CURE,
        /** To a position: x, then y. */
        PUSH,
        /** To a team. */
        CONVERT,
        /** An entry of the {@link Ledger}, to a value. */
        SET,
        /** To an entry of the {@link Ledger}, an amount. */
        ADD;

        /** The others need a living unit. A write follows even a blow that kills. */
        boolean isWrite() {
            return this == SET || this == ADD;
        }
    }

    private final Units units;
    private int[] slots = new int[4];
    private int[] chances = new int[4];
    private int[] starts = new int[4];
    private int marks;
    private Step[] steps = new Step[4];
    private int[] firsts = new int[4];
    private int[] seconds = new int[4];
    private int stepCount;

    Forecast(Units units) {
        this.units = units;
    }

    public int marks() {
        return marks;
    }

    public int unit(int mark) {
        return slots[mark];
    }

    /** Out of {@code Ability.CERTAIN}. */
    public int chance(int mark) {
        return chances[mark];
    }

    public int firstStep(int mark) {
        return starts[mark];
    }

    /** One past its last. */
    public int endStep(int mark) {
        return mark + 1 < marks ? starts[mark + 1] : stepCount;
    }

    /** One past the last step that its unit can live to meet. */
    int endOfLife(int mark) {
        long health = units.health[unit(mark)];
        int step = firstStep(mark);
        for (; step < endStep(mark) && health > 0; step++) {
            health += steps[step] == Step.HEAL ? seconds[step] : steps[step] == Step.DAMAGE ? -firsts[step] : 0;
        }
        return step;
    }

    public Step step(int step) {
        return steps[step];
    }

    public int first(int step) {
        return firsts[step];
    }

    public int second(int step) {
        return seconds[step];
    }

    /** The least health that a hit takes. A unit cannot lose more than it has. */
    public int minDamage(int mark) {
        return (int) Math.min(sum(mark, Step.DAMAGE, firsts), units.health[unit(mark)]);
    }

    public int maxDamage(int mark) {
        return (int) Math.min(sum(mark, Step.DAMAGE, seconds), units.health[unit(mark)] + (long) maxHeal(mark));
    }

    /** The dead are not healed, so it is 0 if the same hit may kill the unit, or a member of it. */
    public int minHeal(int mark) {
        int slot = unit(mark);
        int weakest = units.health[slot] - units.healthOf(slot, units.members(slot) - 1);
        boolean mayDie = sum(mark, Step.DAMAGE, seconds) >= weakest;
        return mayDie ? 0 : (int) Math.min(sum(mark, Step.HEAL, firsts), missingHealth(mark));
    }

    public int maxHeal(int mark) {
        long most = Math.min(sum(mark, Step.HEAL, seconds), missingHealth(mark) + sum(mark, Step.DAMAGE, seconds));
        return (int) Math.min(most, Figures.MAX_HEALTH);
    }

    /** Where a hit leaves a unit that it moves and does not kill, or {@code Point.NONE}. */
    public long pushTo(int mark) {
        for (int step = endStep(mark) - 1; step >= firstStep(mark); step--) {
            if (steps[step] == Step.PUSH) {
                return Point.of(firsts[step], seconds[step]);
            }
        }
        return Point.NONE;
    }

    void clear() {
        marks = 0;
        stepCount = 0;
    }

    void addMark(int slot, int chance) {
        if (marks == slots.length) {
            slots = Arrays.copyOf(slots, 2 * marks);
            chances = Arrays.copyOf(chances, 2 * marks);
            starts = Arrays.copyOf(starts, 2 * marks);
        }
        slots[marks] = slot;
        chances[marks] = chance;
        starts[marks++] = stepCount;
    }

    /** Adds to the last mark. */
    void addStep(Step step, int first, int second) {
        if (stepCount == steps.length) {
            steps = Arrays.copyOf(steps, 2 * stepCount);
            firsts = Arrays.copyOf(firsts, 2 * stepCount);
            seconds = Arrays.copyOf(seconds, 2 * stepCount);
        }
        steps[stepCount] = step;
        firsts[stepCount] = first;
        seconds[stepCount++] = second;
    }

    private long sum(int mark, Step wanted, int[] amounts) {
        long sum = 0;
        for (int step = firstStep(mark); step < endStep(mark); step++) {
            sum += steps[step] == wanted ? amounts[step] : 0;
        }
        return sum;
    }

    private long missingHealth(int mark) {
        return units.missingHealth(unit(mark));
    }
}
