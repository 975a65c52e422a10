package dev.warhost.sim.vision;

import static java.util.Objects.requireNonNull;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Deployment: a side sees the zones of its teams and nothing else, with or without fog. A cell on which a scenario has
 * put an enemy is left out, so no enemy is seen.
 */
final class ZoneSight implements Sighting {
    private final Units units;
    private final List<List<Zone>> zones;
    private final int[] drawnAtMoves;

    ZoneSight(Scenario scenario, Units units) {
        this.units = units;
        zones = IntStream.range(0, scenario.sides())
                .mapToObj(side -> zonesOf(side, scenario))
                .toList();
        drawnAtMoves = new int[scenario.sides()];
        Arrays.fill(drawnAtMoves, -1);
    }

    @Override
    public boolean isOutdated(int side, boolean due) {
        return drawnAtMoves[side] != allMoves();
    }

    @Override
    public void draw(int side, boolean due, CellSet seen) {
        drawnAtMoves[side] = allMoves();
        seen.clear();
        for (Zone zone : zones.get(side)) {
            for (int row = 0; row < zone.height(); row++) {
                seen.addSpan(zone.cellX(), zone.cellX() + zone.width() - 1, zone.cellY() + row);
            }
        }
        for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
            if (units.side[slot] != side) {
                seen.removeWithin(Fixed.cell(units.x[slot]), Fixed.cell(units.y[slot]), 1, 1);
            }
        }
    }

    @Override
    public void traverse(StateSink sink) {
        sink.ints("deployedAt", drawnAtMoves);
    }

    private int allMoves() {
        int moves = 0;
        for (int side = 0; side < drawnAtMoves.length; side++) {
            moves += units.sightChanges(side);
        }
        return moves;
    }

    private static List<Zone> zonesOf(int side, Scenario scenario) {
        List<Integer> zoneOfTeam = requireNonNull(scenario.turns()).deploymentZones();
        return IntStream.range(0, zoneOfTeam.size())
                .filter(team -> scenario.teams().get(team).side() == side && zoneOfTeam.get(team) != Zone.NONE)
                .mapToObj(team -> scenario.script().zones().get(zoneOfTeam.get(team)))
                .toList();
    }
}
