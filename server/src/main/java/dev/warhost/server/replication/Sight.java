package dev.warhost.server.replication;

import dev.warhost.sim.Battle;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fixture;
import dev.warhost.sim.vision.Fixtures;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.vision.Knowledge;
import org.jspecify.annotations.Nullable;

/**
 * What one side may know of, now and at its previous frame. Every byte that depends on who is looking is decided here. It
 * needs no memory of single units: whether one was visible follows from where it stood and from the fog as it was.
 */
final class Sight {
    /** The side of a spectator, and of everybody in a battle that has no secrets. */
    static final int ALL_SEEING = Knowledge.ALL_SEEING;

    private final int side;
    private final Units units;
    private final Fog fog;
    private final Changes changes;
    private final Details details;

    /** Null if no place is ever hidden from the side. */
    private final @Nullable CellSet formerCells;

    private int formerVersion;

    Sight(int side, Battle battle, Changes changes) {
        this.side = side;
        this.changes = changes;
        details = changes.details;
        units = battle.units();
        fog = battle.fog();
        Terrain terrain = battle.scenario().terrain();
        boolean fogged = side != ALL_SEEING && battle.scenario().hidesAnything();
        formerCells = fogged ? new CellSet(terrain.width(), terrain.height()) : null;
        copyFog();
    }

    boolean seesAll() {
        return side == ALL_SEEING;
    }

    boolean isFogged() {
        return formerCells != null;
    }

    /** Whether it may know what a unit keeps to its own side. */
    boolean knowsAllOf(int slot) {
        return side == ALL_SEEING || units.side[slot] == side;
    }

    /** Of a dead unit: whether its death can be seen. */
    boolean sees(int slot) {
        return side == ALL_SEEING || fog.seesUnit(side, slot);
    }

    /**
     * Whether it saw a unit at a {@code Point} during the last tick. {@link Point#NONE} is inside a carrier. A unit that
     * changed sides counts as the own of both for that tick.
     */
    boolean witnessed(int slot, long place) {
        if (knowsAllOf(slot) || details.formerSide(slot) == side) {
            return true;
        }
        return place != Point.NONE && fog.seesPlace(side, Point.x(place), Point.y(place));
    }

    Fixtures.Presence describe(Fixtures fixtures, int slot, Fixture into) {
        return fixtures.describe(slot, side, into);
    }

    /** The chunk that a unit is in, or {@link ChunkGrid#NOWHERE} if it is hidden or dead. */
    int chunk(int slot) {
        return sees(slot) ? changes.chunk(slot) : ChunkGrid.NOWHERE;
    }

    /** What {@link #chunk} said at the previous frame. */
    int formerChunk(int slot) {
        boolean saw = side == ALL_SEEING || details.formerSide(slot) == side || sawStranger(slot);
        return saw ? changes.formerChunk(slot) : ChunkGrid.NOWHERE;
    }

    /** The cells that the side sees, or null if it sees all. */
    @Nullable
    CellSet cells() {
        return formerCells == null ? null : fog.cells(side);
    }

    /** Whether the fog has been drawn again since the previous frame. */
    boolean changed() {
        return formerCells != null && formerVersion != fog.version(side);
    }

    /** Whether a unit could have come into sight or gone out of it by standing still in this chunk. */
    boolean changedWithin(int chunk) {
        if (formerCells == null || !changed()) {
            return false;
        }
        int cellX = changes.grid.column(chunk) * ChunkGrid.SIDE;
        int cellY = changes.grid.row(chunk) * ChunkGrid.SIDE;
        return fog.cells(side).differsWithin(formerCells, cellX, cellY, ChunkGrid.SIDE);
    }

    boolean changedWithin(View view) {
        for (int i = 0; i < view.chunks.size(); i++) {
            if (changedWithin(view.chunks.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Visits each of some candidate cells that has come into sight or gone out of it since the previous frame. */
    void forEachFlippedCell(CellSet candidates, CellSet.Visitor visitor) {
        if (formerCells != null && changed()) {
            fog.cells(side).forEachDifference(formerCells, candidates, visitor);
        }
    }

    /** Makes the present the previous frame. */
    void remember() {
        if (changed()) {
            copyFog();
        }
    }

    private boolean sawStranger(int slot) {
        return !details.wasInside(slot) && (formerCells == null || changes.wasWithin(formerCells, slot));
    }

    private void copyFog() {
        if (formerCells != null) {
            formerCells.copyFrom(fog.cells(side));
            formerVersion = fog.version(side);
        }
    }
}
