package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;
import java.util.List;

/**
 * Something that a unit can do to another or to a place. A trigger's action is one too. Distances are in fixed point,
 * centre to centre.
 *
 * @param cooldownTicks in rules time; may be 0
 * @param chance of hitting each unit, out of {@link #CERTAIN}, before an enemy's cover and evasion
 * @param needsSightLine false for what is lobbed over walls
 * @param automatic whether units use it without being told to
 */
public record Ability(
        String name,
        int minRange,
        int range,
        int cooldownTicks,
        Shape shape,
        Targets targets,
        int chance,
        boolean needsSightLine,
        boolean automatic,
        Cost cost,
        List<Effect> effects) {
    public static final int CERTAIN = 10_000;
    public static final int MAX_RANGE = 128 * Fixed.CELL;
    public static final int MAX_EFFECTS = 8;

    public Ability {
        effects = List.copyOf(effects);
    }

    public boolean actsOnUnits() {
        for (int i = 0; i < effects.size(); i++) {
            if (!(effects.get(i) instanceof Effect.OnPlace)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it may be aimed at any place. If not, it needs a unit, or a prop that can be damaged. */
    public boolean isForPlaces() {
        return shape.form() != Shape.Form.SINGLE || effects.stream().anyMatch(Effect.OnPlace.class::isInstance);
    }
}
