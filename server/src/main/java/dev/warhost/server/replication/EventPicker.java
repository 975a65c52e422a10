package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.state.IntList;
import java.util.Arrays;

/**
 * Picks a client's events out of the tick's. They go out in the order they happened, whatever chunk they are from, so
 * they are marked in a bit set and read back from it. In a melee this runs a hundred times for every event.
 */
final class EventPicker {
    private static final int NO_RECORD = -1;

    private final EventLists lists;
    private final EventScribe scribe;
    private final Records records;

    /** The visible events of each chunk that has been asked for: how many they are, and then the events. */
    private final IntList visible = new IntList();

    private final RecordMemo startOfChunk = new RecordMemo();

    private long[] marks = {};

    /** For a marked event: its record, or {@link #NO_RECORD} if the scribe has to be asked. */
    private int[] onlyRecord = {};

    private int[] picked = {};

    EventPicker(EventLists lists, EventScribe scribe) {
        this.lists = lists;
        this.scribe = scribe;
        records = scribe.records();
    }

    void nextEdition() {
        scribe.nextEdition();
        visible.clear();
        startOfChunk.clear();
    }

    void write(Viewer viewer, FrameWriter writer) {
        int count = pick(viewer);
        writer.appendEach(Section.EVENTS, records, picked, count);
    }

    boolean hasAnyFor(Viewer viewer) {
        return pick(viewer) > 0;
    }

    /** Returns how many records it put in {@link #picked}. */
    private int pick(Viewer viewer) {
        if (lists.count() == 0) {
            return 0;
        }
        if (onlyRecord.length < lists.count()) {
            onlyRecord = Arrays.copyOf(onlyRecord, 2 * lists.count());
            marks = new long[onlyRecord.length / Long.SIZE + 1];
        }
        mark(viewer);
        if (picked.length < records.count()) {
            picked = new int[2 * records.count()];
        }
        return takeMarked(viewer.view);
    }

    private void mark(Viewer viewer) {
        boolean spectator = viewer.seat == Viewer.SPECTATOR;
        markList(lists.everywhere, EventLists.ONLY_LIST);
        if (!spectator) {
            markList(lists.reportsBySeat, viewer.seat);
        }
        if (lists.culls()) {
            for (int chunk : viewer.view.chunks) {
                markChunk(chunk);
                if (spectator) {
                    markList(lists.reportsByChunk, chunk);
                }
            }
        } else if (spectator) {
            markList(lists.reportsByChunk, EventLists.ONLY_LIST);
        }
    }

    private void markList(TickLists events, int list) {
        for (int event = events.first(list); event >= 0; event = events.next(event)) {
            scribe.encode(event);
            onlyRecord[event] = NO_RECORD;
            marks[event >> 6] |= 1L << event;
        }
    }

    private void markChunk(int chunk) {
        int start = startOfChunk.get(chunk);
        if (start == RecordMemo.NONE) {
            start = startOfChunk.put(chunk, encodeChunk(chunk));
        }
        for (int at = start + 1, end = at + visible.get(start); at < end; at++) {
            int event = visible.get(at);
            marks[event >> 6] |= 1L << event;
        }
    }

    /** An event that belongs to one chunk has no path, and so has one record if it is visible. */
    private int encodeChunk(int chunk) {
        int start = visible.size();
        visible.add(0);
        for (int event = lists.byChunk.first(chunk); event >= 0; event = lists.byChunk.next(event)) {
            onlyRecord[event] = scribe.encode(event);
            if (onlyRecord[event] < scribe.end(event)) {
                visible.add(event);
            }
        }
        visible.set(start, visible.size() - start - 1);
        return start;
    }

    private int takeMarked(View view) {
        int count = 0;
        for (int word = 0; word <= lists.count() >> 6; word++) {
            for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                int event = word << 6 | Long.numberOfTrailingZeros(bits);
                if (onlyRecord[event] != NO_RECORD) {
                    picked[count++] = onlyRecord[event];
                } else {
                    count = takeParts(event, view, count);
                }
            }
            marks[word] = 0;
        }
        return count;
    }

    private int takeParts(int event, View view, int countSoFar) {
        int count = countSoFar;
        for (int record = scribe.encode(event); record < scribe.end(event); record++) {
            if (scribe.shows(record, view)) {
                picked[count++] = record;
            }
        }
        return count;
    }
}
