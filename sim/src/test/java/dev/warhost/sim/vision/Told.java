package dev.warhost.sim.vision;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A description of a fixture that can be kept and compared. */
record Told(
        int id,
        int kind,
        int x,
        int y,
        List<Integer> bounds,
        int health,
        int padding,
        int source,
        boolean baked,
        @Nullable Boolean open) {
    /** Null unless it is present. */
    static @Nullable Told of(Fixtures fixtures, int slot, int side) {
        Fixture it = new Fixture();
        return fixtures.describe(slot, side, it) != Fixtures.Presence.PRESENT
                ? null
                : new Told(
                        it.id,
                        it.kind,
                        it.x,
                        it.y,
                        List.of(it.left, it.top, it.right, it.bottom),
                        it.health,
                        it.padding,
                        it.source,
                        it.baked,
                        it.open);
    }

    /** With null for each slot that is not present. */
    static List<Told> bySlot(Fixtures fixtures, int side) {
        return IntStream.range(0, fixtures.slots())
                .mapToObj(slot -> of(fixtures, slot, side))
                .toList();
    }
}
