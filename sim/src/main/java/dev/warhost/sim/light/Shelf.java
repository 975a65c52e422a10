package dev.warhost.sim.light;

import dev.warhost.sim.space.SlotLists;

/**
 * Baked lights, listed by the area that they stand in. Those with a beam have a list of their own, so that one long beam
 * does not widen every search.
 */
final class Shelf {
    /** The number of the list of beams. The others are numbered as the areas. */
    final int beams;

    private SlotLists lists;
    private int capacity;

    Shelf(Areas areas) {
        beams = areas.count();
        lists = new SlotLists(beams + 1, 0);
    }

    /** Or {@link SlotLists#END}. */
    int first(int list) {
        return lists.first(list);
    }

    int next(int slot) {
        return lists.next(slot);
    }

    void add(int list, int slot) {
        if (slot >= capacity) {
            growTo(2 * slot + 1);
        }
        lists.add(list, slot);
    }

    void remove(int list, int slot) {
        lists.remove(list, slot);
    }

    private void growTo(int slots) {
        SlotLists former = lists;
        capacity = slots;
        lists = new SlotLists(beams + 1, capacity);
        for (int list = 0; list <= beams; list++) {
            for (int slot = former.first(list); slot != SlotLists.END; slot = former.next(slot)) {
                lists.add(list, slot);
            }
        }
    }
}
