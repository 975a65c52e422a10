package dev.warhost.sim.orders;

import java.util.List;

/**
 * A seat's order to a group, as it was given: nothing in it is checked yet.
 *
 * @param seq the seat's own number for it, which comes back when it ends
 * @param place a {@code Point} on the map, or {@code Point.NONE}
 * @param target an id, or 0 for none
 * @param ability an index into the scenario's, or -1 for none
 * @param queued the units finish their earlier orders first
 */
public record Order(
        int seat, long seq, List<Integer> unitIds, Action action, long place, int target, int ability, boolean queued) {

    /** Stands for the seat in an order that a unit's brain gives it. */
    public static final int BRAIN = -1;

    public static Order brainMove(int unitId, long place) {
        return new Order(BRAIN, 0, List.of(unitId), Action.MOVE, place, 0, -1, false);
    }

    /** Whether {@link #target} counts, and {@link #place} does not. */
    public boolean aimsAtUnit() {
        return action == Action.ATTACK || action == Action.ENTER || (action == Action.ABILITY && target != 0);
    }
}
