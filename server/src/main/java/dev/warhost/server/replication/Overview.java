package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side's coarse picture of the whole map, for a minimap: how many visible units of each team stand in each square.
 * It is drawn at most twice a second, only while somebody subscribes, and only after something has changed.
 */
final class Overview {
    private static final int MAX_SQUARES_ACROSS = 64;

    // A triple is at most 16 characters. The first part has none to spare: it has the squares seen and hit.
    private static final int TRIPLES_PER_PART = 1000;
    private static final int MAX_HIT_SQUARES = 1000;

    private final Battle battle;
    private final Units units;
    private final int side;
    private final int cellBits;
    private final int columns;
    private final int rows;
    private final int periodTicks;
    private final int teams;

    /** Null in a battle without activation. */
    private final @Nullable SleeperTally sleepers;

    private final BitSet hit = new BitSet();
    private @Nullable Contents contents;
    private List<byte[]> messages = List.of();
    private int version;
    private int notedTick = -1;
    private boolean stale;

    private record Contents(List<Integer> units, @Nullable List<Integer> seen, List<Integer> hit) {}

    /** The side is the one whose losses are marked, or {@link Sight#ALL_SEEING} for none. */
    Overview(Battle battle, int side) {
        this.battle = battle;
        this.side = side;
        units = battle.units();
        Terrain terrain = battle.scenario().terrain();
        int longest = Math.max(terrain.width(), terrain.height());
        cellBits = Integer.SIZE - Integer.numberOfLeadingZeros((longest - 1) / MAX_SQUARES_ACROSS);
        columns = ((terrain.width() - 1) >> cellBits) + 1;
        rows = ((terrain.height() - 1) >> cellBits) + 1;
        periodTicks = Math.max(1, battle.scenario().tickRate() / 2);
        teams = battle.scenario().teams().size();
        sleepers = battle.scenario().script().activation() == null
                ? null
                : new SleeperTally(units, columns * rows * teams, this::keyOf);
    }

    /** Changes when the messages do. */
    int version() {
        return version;
    }

    List<byte[]> messages() {
        return messages;
    }

    /** Called for each subscriber and frame. A battle that stands still, is over or is played in turns need not wait. */
    void bringUpToDate(Sight sight, boolean ticked) {
        int tick = battle.tick();
        boolean missedTicks = contents == null || tick - notedTick > 1;
        if (tick != notedTick) {
            notedTick = tick;
            stale |= missedTicks || units.changed.first() >= 0 || sight.changed();
            noteHits();
            if (sleepers != null) {
                sleepers.noteTick(missedTicks);
            }
        }
        // On fixed ticks, and sent only if it differs: not even its timing depends on what the side cannot see.
        boolean mayStandStill = !ticked || battle.outcome() != null || battle.turns() != null;
        if (stale && (missedTicks || mayStandStill || tick % periodTicks == 0)) {
            draw(sight);
        }
    }

    private void noteHits() {
        Events events = battle.events();
        for (int event = 0; event < events.count(); event++) {
            if (events.type(event) == Events.Type.HIT && units.side[events.subject(event)] == side) {
                hit.set(squareOf(events.subject(event)));
            }
        }
    }

    private void draw(Sight sight) {
        Contents drawn = new Contents(
                countUnits(sight),
                seenRuns(sight),
                hit.stream().limit(MAX_HIT_SQUARES).boxed().toList());
        hit.clear();
        stale = false;
        if (!drawn.equals(contents)) {
            // Hits are news once. That they are over is none, or its timing would show when something hidden next
            // stirs.
            contents = new Contents(drawn.units(), drawn.seen(), List.of());
            messages = encode(drawn);
            version++;
        }
    }

    private List<Integer> countUnits(Sight sight) {
        int[] counts = sleepers == null ? new int[columns * rows * teams] : visibleOf(sleepers.counts(), sight);
        for (int slot = units.awake.first(); slot >= 0; slot = units.awake.after(slot)) {
            if (sight.sees(slot)) {
                counts[keyOf(slot)]++;
            }
        }
        List<Integer> triples = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                Collections.addAll(triples, i / teams, i % teams, counts[i]);
            }
        }
        return triples;
    }

    /** Another side's sleepers are looked at one by one only in the squares that are partly seen. */
    private int[] visibleOf(int[] sleeping, Sight sight) {
        int[] counts = sleeping.clone();
        CellSet cells = sight.cells();
        for (int key = 0; cells != null && key < counts.length; key++) {
            if (counts[key] > 0 && battle.scenario().teams().get(key % teams).side() != side) {
                counts[key] = isPartlySeen(key / teams, cells) ? countSleepersInSight(key, sight) : 0;
            }
        }
        return counts;
    }

    private int countSleepersInSight(int key, Sight sight) {
        SpatialHash hash = units.hash;
        int size = Fixed.CELL << cellBits;
        int left = key / teams % columns * size;
        int top = key / teams / columns * size;
        int count = 0;
        for (int row = hash.row(top); row <= hash.row(top + size - 1); row++) {
            for (int column = hash.column(left); column <= hash.column(left + size - 1); column++) {
                for (int slot = hash.first(hash.bucket(column, row)); slot >= 0; slot = hash.next(slot)) {
                    count += units.isDormant(slot) && keyOf(slot) == key && sight.sees(slot) ? 1 : 0;
                }
            }
        }
        return count;
    }

    private boolean isPartlySeen(int square, CellSet cells) {
        return cells.anyWithin((square % columns) << cellBits, (square / columns) << cellBits, 1 << cellBits);
    }

    private @Nullable List<Integer> seenRuns(Sight sight) {
        CellSet cells = sight.cells();
        if (cells == null) {
            return null;
        }
        List<Integer> runs = new ArrayList<>();
        boolean seen = false;
        int length = 0;
        for (int square = 0; square < columns * rows; square++) {
            if (isPartlySeen(square, cells) != seen) {
                runs.add(length);
                seen = !seen;
                length = 0;
            }
            length++;
        }
        runs.add(length);
        return runs;
    }

    private List<byte[]> encode(Contents drawn) {
        List<Integer> triples = drawn.units();
        // A run takes 2 characters and a hit square 5, which leaves the first part this much room.
        int taken = 2 * (drawn.seen() == null ? 0 : columns * rows)
                + 5 * drawn.hit().size();
        int end = Math.min(triples.size(), 3 * (TRIPLES_PER_PART - taken / 16 - 1));
        List<byte[]> parts = new ArrayList<>();
        parts.add(part(triples, 0, end, drawn.seen(), drawn.hit().isEmpty() ? null : drawn.hit()));
        for (int start = end; start < triples.size(); start += 3 * TRIPLES_PER_PART) {
            parts.add(part(triples, start, Math.min(triples.size(), start + 3 * TRIPLES_PER_PART), null, null));
        }
        return parts;
    }

    private byte[] part(
            List<Integer> triples, int from, int to, @Nullable List<Integer> seen, @Nullable List<Integer> hitSquares) {
        Boolean more = to < triples.size() ? true : null;
        return ServerMessages.encode(new ServerMessage.Overview(
                battle.tick(), 1 << cellBits, columns, rows, more, triples.subList(from, to), seen, hitSquares));
    }

    private int keyOf(int slot) {
        return squareOf(slot) * teams + units.team[slot];
    }

    private int squareOf(int slot) {
        return (Fixed.cell(units.y[slot]) >> cellBits) * columns + (Fixed.cell(units.x[slot]) >> cellBits);
    }
}
