package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;

/** The integers that extensions keep, so many for each unit and for each team. One of them is known by its entry. */
public final class Ledger {
    /** A change that has yet to be made. A sum stops at the ends of an int. */
    public record Write(int entry, int value, boolean adds) {}

    private final int perUnit;
    private final int perTeam;
    private final int firstTeamEntry;
    private final int[] values;

    Ledger(Scenario scenario) {
        perUnit = scenario.extensions().unitColumns().size();
        perTeam = scenario.extensions().teamColumns().size();
        firstTeamEntry = scenario.capacity() * perUnit;
        values = new int[firstTeamEntry + scenario.teams().size() * perTeam];
    }

    public int unitEntry(int slot, int column) {
        return slot * perUnit + column;
    }

    public int teamEntry(int team, int column) {
        return firstTeamEntry + team * perTeam + column;
    }

    public int get(int entry) {
        return values[entry];
    }

    public void apply(Write write) {
        long value = (write.adds() ? (long) values[write.entry()] : 0) + write.value();
        values[write.entry()] = (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }

    void add(int slot) {
        Arrays.fill(values, unitEntry(slot, 0), unitEntry(slot + 1, 0), 0);
    }

    void traverse(StateSink sink) {
        sink.section("ledger");
        sink.ints("values", values);
    }
}
