package dev.warhost.sim.turns;

import dev.warhost.sim.rules.Verdict;
import java.util.List;

/**
 * Where a unit can walk with the moves that it has left, as far as its side knows.
 *
 * @param verdict anything but {@code ACCEPTED} refuses the question itself
 * @param costs for a rectangle of cells, row by row: hundredths of a move, or -1 where the unit cannot stop
 * @param path the {@code Point}s that it would pass, its start included; empty if none was asked for or there is none
 */
public record Reach(
        Verdict verdict, int cellX, int cellY, int width, int height, List<Integer> costs, List<Long> path) {
    public static Reach refused(Verdict verdict) {
        return new Reach(verdict, 0, 0, 0, 0, List.of(), List.of());
    }
}
