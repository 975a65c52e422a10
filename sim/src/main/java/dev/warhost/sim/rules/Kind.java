package dev.warhost.sim.rules;

import java.util.List;

/**
 * A type of unit.
 *
 * @param abilities indexes into the scenario's; the first automatic one for enemies decides how close the unit goes
 */
public record Kind(String name, Figures figures, List<Integer> abilities, Traits traits) {
    public static final int MAX_ABILITIES = 8;

    public Kind {
        abilities = List.copyOf(abilities);
    }
}
