package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;
import java.util.List;

/**
 * The rule by which idle units and spawners go dormant while no opponent and no player's unit is near.
 *
 * @param teams those whose units and spawners may
 * @param gridCells the side of the square areas that cover what no drawn one does
 * @param areas the drawn ones; where two overlap, the earlier counts
 * @param checkTicks between two checks of one unit, in real time
 * @param margin added to the wake distance, in fixed point
 * @param lingerTicks how long a unit stays awake after the last reason to be
 */
public record Activation(
        List<Integer> teams, int gridCells, List<Zone> areas, int checkTicks, int margin, int lingerTicks) {
    public static final int MIN_GRID = 8;
    public static final int MAX_GRID = 1024;
    public static final int MAX_AREAS = 1024;
    public static final int MAX_MARGIN = 128 * Fixed.CELL;

    public Activation {
        teams = List.copyOf(teams);
        areas = List.copyOf(areas);
    }
}
