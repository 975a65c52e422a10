package dev.warhost.server.content;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists of {@code units}, and the rules that hold across their entries. */
final class Armies {
    private final UnitReader reader;
    private final List<Placement> placements = new ArrayList<>();
    private final Map<String, Integer> teamOfRef = new LinkedHashMap<>();
    private final Map<Zone, Integer> deployed = new HashMap<>();
    private final BitSet taken = new BitSet();
    private final BitSet sidesWithSpawners = new BitSet();
    private int units;

    Armies(UnitReader reader) {
        this.reader = reader;
    }

    /** The cells that the teams' single units will stand on. */
    static BitSet claimedCells(Roster roster, Places places) {
        BitSet cells = new BitSet();
        for (int team = 0; team < roster.teams().size(); team++) {
            for (Node unit : roster.entry(team).items("units", Scenario.MAX_UNITS)) {
                unit.fields(ScenarioFormat.UnitEntry.class)
                        .optional("at")
                        .ifPresent(at -> cells.set(places.cellOf(places.point(at))));
            }
        }
        return cells;
    }

    /** Adds the {@code units} of a team, or of a command. */
    void add(int team, Fields owner, @Nullable Zone deployment) {
        int before = units;
        for (Node unit : owner.items("units", Scenario.MAX_UNITS)) {
            Fields entry = unit.fields(ScenarioFormat.UnitEntry.class);
            add(reader.read(team, entry, deployment), entry);
        }
        if (units > before && reader.inTurns()) {
            Terrain terrain = reader.places().terrain();
            reader.requireRoom(new Zone("", 0, 0, terrain.width(), terrain.height()), units, owner.required("units"));
        }
        if (units > before && deployment != null) {
            reader.requireRoom(
                    deployment, deployed.merge(deployment, units - before, Integer::sum), owner.required("deployment"));
        }
    }

    /** Keeps room in the battle for all the units that a spawner can have at once. */
    void add(Spawner spawner, Fields entry) {
        count(spawner.room(), entry);
        reader.requireRoom(
                spawner.area(), Math.max(1, spawner.initial()), entry.required(entry.has("at") ? "at" : "area"));
        sidesWithSpawners.set(reader.teams().get(spawner.team()).side());
    }

    Places places() {
        return reader.places();
    }

    List<Placement> placements() {
        return placements;
    }

    int units() {
        return units;
    }

    boolean hasUnitsOn(int side) {
        return sidesWithSpawners.get(side)
                || placements.stream()
                        .anyMatch(placed -> reader.teams().get(placed.team()).side() == side);
    }

    /** The team that places the unit with this ref. */
    int teamOf(Node ref) {
        Integer team = teamOfRef.get(ref.text());
        if (team == null) {
            throw ref.error(Wording.unknown("ref", ref.text(), teamOfRef.keySet()));
        }
        return team;
    }

    private void count(int more, Fields entry) {
        units += more;
        if (units > Scenario.MAX_UNITS) {
            throw entry.node()
                    .error("the battle has more than the limit of " + Wording.count(Scenario.MAX_UNITS) + " units");
        }
    }

    private void add(Placement placement, Fields entry) {
        count(placement.where().count(), entry);
        String ref = placement.ref();
        if (ref != null && teamOfRef.put(ref, placement.team()) != null) {
            throw entry.required("ref").error("another unit already has the ref " + Wording.quote(ref));
        }
        if (reader.inTurns() && placement.where() instanceof Placement.At at) {
            int cell = reader.places().cellOf(Point.of(at.x(), at.y()));
            if (taken.get(cell)) {
                throw entry.required("at")
                        .error("turn play has one unit a cell, and another is on "
                                + reader.places().describe(cell));
            }
            taken.set(cell);
        }
        placements.add(placement);
    }
}
