package dev.warhost.server.replication;

import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.Battle;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SlotLists;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import java.util.Arrays;

/**
 * What the last tick did to units, and its events, sorted by chunk. It is worked out once for all viewers, from the
 * units that changed, and knows nothing of fog.
 */
final class Changes {
    /** A flag beside the fields of {@link Records}, where {@code MOTION} means that the unit's track was corrected. */
    static final int MOVED = 4;

    final ChunkGrid grid;
    final Tracks tracks;
    final Details details;
    final Extras extras;
    final EventLists events;

    /** Every living unit, by chunk. */
    final SlotLists residents;

    /** The living units that changed, by the chunk that they are in, but for those that only glided. */
    final TickLists changed;

    /** The units that died or crossed a border, by the chunk that they were in. */
    final TickLists departed;

    private final Units units;
    private final SlotSet due;
    private final SlotSet touched;

    /** The units that only moved as their tracks foretold, and not into other fog. Binary clients hear nothing of them. */
    private final SlotSet gliding;

    /** For each chunk, the last capture in which a unit glided in it. */
    private final int[] glidedIn;

    private final int[] touchedSlots;

    /** The side of the squares within which a move changes nobody's view of a unit: a cell in fog, and else a chunk. */
    private final int quietSquare;

    private final int[] chunk;
    private final int[] x;
    private final int[] y;
    private final int[] health;

    // These hold for touched slots only.
    private final int[] flags;
    private final int[] formerChunk;
    private final int[] formerX;
    private final int[] formerY;

    private boolean missedTicks = true;
    private int captures;

    Changes(Battle battle) {

        units = battle.units();
        int capacity = units.capacity();
        grid = new ChunkGrid(battle.scenario().terrain());
        tracks = new Tracks(capacity);
        residents = new SlotLists(grid.size(), capacity);
        changed = new TickLists(grid.size());
        gliding = new SlotSet(capacity);
        glidedIn = new int[grid.size()];
        departed = new TickLists(grid.size());
        details = new Details(battle);
        extras = new Extras(battle);
        events = new EventLists(battle, grid);
        due = new SlotSet(capacity);
        touched = new SlotSet(capacity);
        touchedSlots = new int[capacity];
        quietSquare = battle.scenario().hidesAnything() ? Fixed.CELL : ChunkGrid.SIDE * Fixed.CELL;
        chunk = new int[capacity];
        x = new int[capacity];
        y = new int[capacity];
        health = new int[capacity];
        flags = new int[capacity];
        formerChunk = new int[capacity];
        formerX = new int[capacity];
        formerY = new int[capacity];
        Arrays.fill(chunk, ChunkGrid.NOWHERE);
        due.addAll(units.alive);
    }

    /** Lets a tick go by that nobody watches. Only a reset may be made from the next {@link #capture}. */
    void skip() {
        due.addAll(units.changed);
        missedTicks = true;
    }

    /** Takes in a tick, or with {@code ticked} false, notes that nothing has happened since the last. */
    void capture(boolean ticked) {
        captures++;
        changed.clear();
        gliding.clear();
        departed.clear();
        events.clear();
        touched.clear();
        if (ticked) {
            events.capture();
        }
        if (ticked || missedTicks) {
            captureUnits();
        }
    }

    /** Called when every client has had its frame. */
    void remember() {
        details.remember();
    }

    int chunk(int slot) {
        return chunk[slot];
    }

    /** Whether any unit in a chunk did more than glide, or left it. */
    boolean isEventful(int inChunk) {
        return changed.first(inChunk) != TickLists.END || departed.first(inChunk) != TickLists.END;
    }

    boolean hasGliders(int inChunk) {
        return glidedIn[inChunk] == captures;
    }

    boolean isGliding(int slot) {
        return gliding.has(slot);
    }

    int flags(int slot) {
        return touched.has(slot) ? flags[slot] : gliding.has(slot) ? MOVED : 0;
    }

    int formerChunk(int slot) {
        return touched.has(slot) ? formerChunk[slot] : chunk[slot];
    }

    boolean wasWithin(CellSet cells, int slot) {
        return touched.has(slot) ? cells.covers(formerX[slot], formerY[slot]) : cells.covers(x[slot], y[slot]);
    }

    private void captureUnits() {
        touched.addAll(due);
        touched.addAll(units.changed);
        if (!missedTicks) {
            takeOutGliders();
        }
        due.clear();
        due.addAll(gliding);
        int count = touched.listInto(touchedSlots);
        for (int i = 0; i < count; i++) {
            captureUnit(touchedSlots[i]);
        }
        missedTicks = false;
    }

    /** Nearly all units of a march only glide, and this loop reads half the columns that {@link #captureUnit} does. */
    private void takeOutGliders() {
        gliding.addAll(due);
        gliding.removeAll(units.affected);
        for (int word = gliding.firstWord(); word >= 0; word = gliding.wordAfter(word)) {
            for (long bits = gliding.members(word); bits != 0; bits &= bits - 1) {
                int slot = SlotSet.lowest(word, bits);
                int toX = units.x[slot];
                int toY = units.y[slot];
                // Squares are aligned powers of two, so only a move into another changes a bit as high as their side.
                int crossed = (toX ^ x[slot]) | (toY ^ y[slot]);
                if (crossed != 0 && crossed < quietSquare && tracks.glide(slot, toX, toY)) {
                    x[slot] = toX;
                    y[slot] = toY;
                    glidedIn[grid.chunkAt(toX, toY)] = captures;
                } else {
                    gliding.remove(slot);
                }
            }
        }
        touched.removeAll(gliding);
    }

    private void captureUnit(int slot) {
        int from = chunk[slot];
        int to = units.alive.has(slot) ? grid.chunkAt(units.x[slot], units.y[slot]) : ChunkGrid.NOWHERE;
        int stepX = units.x[slot] - x[slot];
        int stepY = units.y[slot] - y[slot];
        int found = ((stepX | stepY) != 0 ? MOVED : 0) | (units.health[slot] != health[slot] ? Records.HEALTH : 0);
        formerChunk[slot] = from;
        formerX[slot] = x[slot];
        formerY[slot] = y[slot];
        x[slot] = units.x[slot];
        y[slot] = units.y[slot];
        health[slot] = units.health[slot];

        if (from == ChunkGrid.NOWHERE || missedTicks) {
            tracks.restart(slot, x[slot], y[slot], 0, 0);
            details.capture(slot, true);
        } else {
            found |= followTrack(slot, stepX, stepY) ? Records.MOTION : 0;
            found |= units.altered.has(slot) ? details.capture(slot, false) : 0;
        }
        flags[slot] = found;
        if (from != to) {
            cross(slot, from, to);
        }
        if (to != ChunkGrid.NOWHERE) {
            changed.add(to, slot);
            if (tracks.isGliding(slot)) {
                due.add(slot); // If it stops, the simulation will not list it, but clients must hear of that.
            }
        }
    }

    /** Returns true if the track had to be corrected. */
    private boolean followTrack(int slot, int stepX, int stepY) {
        if ((stepX | stepY) != 0 && events.jumped(slot)) {
            tracks.restart(slot, x[slot], y[slot], 0, 0);
            return true;
        }
        return tracks.follow(slot, x[slot], y[slot], stepX, stepY);
    }

    private void cross(int slot, int from, int to) {
        chunk[slot] = to;
        if (from != ChunkGrid.NOWHERE) {
            residents.remove(from, slot);
            departed.add(from, slot);
        }
        if (to != ChunkGrid.NOWHERE) {
            residents.add(to, slot);
        }
    }
}
