package dev.warhost.sim.ai;

import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Tells a side's hunters where to go, from what that side can see and nothing else: a hunter that walked towards hidden
 * enemies would show its owner where they are.
 *
 * <p>The beacons are the enemies in sight, one for each sector. With none in sight they are the sectors not yet seen, so
 * hunters spread out along the edge of the known. When that stops turning up anything new, the search starts over.
 */
final class Scouting {
    private static final int SECTOR_BITS = 3;
    private static final int SECTOR_SIDE = 1 << SECTOR_BITS;
    private static final int NO_CELL = -1;
    private static final int NEVER = -Scenario.MAX_TICK_RATE;

    private final Units units;
    private final Fog fog;
    private final Navigator navigator;
    private final Terrain terrain;
    private final GameTime time;
    private final int sectorsAcross;
    private final int patienceTicks;

    /** For each sector, the walkable cell nearest to its middle. To see that cell is to have seen the sector. */
    private final int[] landmarks;

    private final int[] beacons;
    private final SlotSet marked;
    private final Columns columns;
    private final SlotSet[] explored;
    private final int[] surveyedAt;
    private final int[] discoveredAt;

    Scouting(World world, Navigator navigator) {
        units = world.units();
        fog = world.fog();
        this.navigator = navigator;
        terrain = world.field().terrain();
        time = world.time();
        sectorsAcross = (terrain.width() + SECTOR_SIDE - 1) >> SECTOR_BITS;
        int sectors = sectorsAcross * ((terrain.height() + SECTOR_SIDE - 1) >> SECTOR_BITS);
        // About the time that it takes to walk across much of the map.
        patienceTicks = Math.max(15, (terrain.width() + terrain.height()) / 8) * time.tickRate();
        landmarks = IntStream.range(0, sectors).map(this::findLandmark).toArray();
        beacons = new int[sectors];
        marked = new SlotSet(sectors);
        columns = new Columns(sectors);
        int sides = world.scenario().sides();
        explored = IntStream.range(0, sides)
                .mapToObj(side -> columns.set("explored." + side))
                .toArray(SlotSet[]::new);
        surveyedAt = new int[sides];
        discoveredAt = new int[sides];
        Arrays.fill(surveyedAt, NEVER);
    }

    /** Surveys at most once a second, and only for a side with a hunter that asks. */
    void bringUpToDate(int side) {
        if (time.tick() - surveyedAt[side] < time.tickRate()) {
            return;
        }
        surveyedAt[side] = time.tick();
        noteExplored(side);
        int count = listEnemiesInSight(side);
        if (count == 0) {
            count = listUnexplored(side);
        }
        navigator.setBeacons(side, beacons, count);
    }

    void traverse(StateSink sink) {
        sink.derivedSection("scouting");
        sink.ints("surveyedAt", surveyedAt);
        sink.ints("discoveredAt", discoveredAt);
        columns.traverse(sink);
    }

    private void noteExplored(int side) {
        if (time.tick() - discoveredAt[side] > patienceTicks) {
            explored[side].clear();
        }
        for (int sector = 0; sector < landmarks.length; sector++) {
            int cell = landmarks[sector];
            if (cell != NO_CELL
                    && !explored[side].has(sector)
                    && fog.seesPlace(
                            side, Fixed.centre(cell % terrain.width()), Fixed.centre(cell / terrain.width()))) {
                explored[side].add(sector);
                discoveredAt[side] = time.tick();
            }
        }
    }

    private int listEnemiesInSight(int side) {
        marked.clear();
        int count = 0;
        for (int slot = units.awake.first(); slot >= 0; slot = units.awake.after(slot)) {
            count = listIfEnemyInSight(side, slot, count);
        }
        for (int slot = units.sleepers.firstSample(); slot >= 0; slot = units.sleepers.sampleAfter(slot)) {
            count = listIfEnemyInSight(side, slot, count);
        }
        return count;
    }

    /** Returns the new count of beacons. */
    private int listIfEnemyInSight(int side, int slot, int count) {
        if (units.side[slot] == side || !fog.seesUnit(side, slot)) {
            return count;
        }
        int cellX = Fixed.cell(units.x[slot]);
        int cellY = Fixed.cell(units.y[slot]);
        int sector = (cellY >> SECTOR_BITS) * sectorsAcross + (cellX >> SECTOR_BITS);
        if (marked.has(sector)) {
            return count;
        }
        marked.add(sector);
        beacons[count] = cellY * terrain.width() + cellX;
        return count + 1;
    }

    private int listUnexplored(int side) {
        int count = 0;
        for (int sector = 0; sector < landmarks.length; sector++) {
            if (landmarks[sector] != NO_CELL && !explored[side].has(sector)) {
                beacons[count++] = landmarks[sector];
            }
        }
        if (count == 0) {
            explored[side].clear();
        }
        return count;
    }

    private int findLandmark(int sector) {
        int left = (sector % sectorsAcross) << SECTOR_BITS;
        int top = (sector / sectorsAcross) << SECTOR_BITS;
        int best = NO_CELL;
        long bestSquared = Long.MAX_VALUE;
        for (int y = 0; y < SECTOR_SIDE; y++) {
            for (int x = 0; x < SECTOR_SIDE; x++) {
                long squared = Fixed.squared(x - SECTOR_SIDE / 2, y - SECTOR_SIDE / 2);
                if (squared < bestSquared && terrain.walkable(left + x, top + y)) {
                    best = (top + y) * terrain.width() + left + x;
                    bestSquared = squared;
                }
            }
        }
        return best;
    }
}
