package dev.warhost.sim.units;

import static java.util.Objects.requireNonNull;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The placement that each unit came from. Placements are numbered in the order they were given: the scenario's, and then
 * those that a backend has added. Only an added one has to be saved, and only while a unit or a fate still needs it.
 */
final class Origins {
    private final Scenario scenario;
    private final Units units;
    private final Placement[] ofSlots;
    private final int[] numbers;

    /** The added placements that have a {@code ref}, and so a fate that outlasts their unit. */
    private final Map<Integer, Placement> named = new TreeMap<>();

    Origins(Scenario scenario, Units units) {
        this.scenario = scenario;
        this.units = units;
        ofSlots = new Placement[scenario.capacity()];
        numbers = new int[scenario.capacity()];
    }

    Placement of(int slot) {
        return ofSlots[slot];
    }

    int numberOf(int slot) {
        return numbers[slot];
    }

    Placement named(int number) {
        return isAdded(number)
                ? requireNonNull(named.get(number))
                : scenario.placements().get(number);
    }

    void set(int slot, Placement origin, int number) {
        ofSlots[slot] = origin;
        numbers[slot] = number;
        if (isAdded(number) && origin.ref() != null) {
            named.put(number, origin);
        }
    }

    void traverse(SlotSet free, StateSink sink) {
        sink.section("origins");
        sink.ints("ofUnits", numbers);
        NavigableMap<Integer, Placement> added = new TreeMap<>(named);
        for (int slot = 0; slot < numbers.length && !sink.isLoading(); slot++) {
            if (isAdded(numbers[slot]) && !free.has(slot)) {
                added.put(numbers[slot], ofSlots[slot]);
            }
        }
        int[] addedNumbers = sink.intList(
                "number",
                added.navigableKeySet().stream().mapToInt(Integer::intValue).toArray());
        List<Placement> rows = PlacementTable.traverse(List.copyOf(added.values()), sink);
        if (sink.isLoading()) {
            for (int row = 0; row < rows.size(); row++) {
                named.put(addedNumbers[row], rows.get(row));
            }
            restore(free);
            named.values().removeIf(origin -> origin.ref() == null);
        }
    }

    private void restore(SlotSet free) {
        for (int slot = 0; slot < numbers.length; slot++) {
            if (!free.has(slot)) {
                ofSlots[slot] = numbers[slot] == Units.SUMMONED
                        ? scenario.summoning(Ids.teamOf(units.key[slot]), units.kind[slot], units.position(slot))
                        : named(numbers[slot]);
            }
        }
    }

    private boolean isAdded(int number) {
        return number >= scenario.placements().size();
    }
}
