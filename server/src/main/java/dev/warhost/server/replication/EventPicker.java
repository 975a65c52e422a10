package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.state.IntList;
import java.util.Arrays;

/**
 * Picks a client's events out of the tick's. They go out in the order they happened, whatever chunk they are from, so
 * they are marked in a bit set and read back from it. An event is encoded when the first client needs it. In a melee
 * a client gets a thousand on one tick, so those whose records lie end to end are copied as one run.
 */
final class EventPicker {
    private final EventLists lists;
    private final EventScribe scribe;
    private final Records records;

    /** What a client gets: each run's first record, and then the one after its last. */
    private final IntList runs = new IntList();

    // A bit for each event.
    private long[] marks = {};
    private long[] encoded = {};
    private long[] inParts = {};

    /** Its records come straight after those of the event before, and a client gets all of both or none. */
    private long[] adjoining = {};

    // Each encoded event's range of records: empty if it is hidden, and longer than one for a path in parts.
    private int[] starts = {};
    private int[] ends = {};

    /** Those in use on this tick, or 0 until a client has needed an event. */
    private int words;

    EventPicker(EventLists lists, EventScribe scribe) {
        this.lists = lists;
        this.scribe = scribe;
        records = scribe.records();
    }

    void nextEdition() {
        if (words > 0) {
            scribe.nextEdition();
            Arrays.fill(encoded, 0, words, 0);
            Arrays.fill(inParts, 0, words, 0);
            Arrays.fill(adjoining, 0, words, 0);
            words = 0;
        }
    }

    void write(Viewer viewer, FrameWriter writer) {
        pick(viewer);
        for (int i = 0; i < runs.size(); i += 2) {
            writer.append(Section.EVENTS, records, runs.get(i), runs.get(i + 1));
        }
    }

    boolean hasAnyFor(Viewer viewer) {
        pick(viewer);
        return runs.size() > 0;
    }

    private void pick(Viewer viewer) {
        runs.clear();
        if (lists.count() == 0) {
            return;
        }
        if (words == 0) {
            prepare();
        }
        mark(viewer);
        for (int word = 0; word < words; word++) {
            if (marks[word] != 0) {
                encode(word, marks[word] & ~encoded[word]);
                listRuns(word, marks[word], viewer.view);
                marks[word] = 0;
            }
        }
    }

    private void prepare() {
        words = lists.count() / Long.SIZE + 1;
        if (marks.length < words) {
            marks = new long[words + words / 2];
            encoded = new long[marks.length];
            inParts = new long[marks.length];
            adjoining = new long[marks.length];
            starts = new int[marks.length * Long.SIZE];
            ends = new int[starts.length];
        }
        lists.markCulledInParts(inParts);
    }

    private void mark(Viewer viewer) {
        boolean spectator = viewer.seat == Viewer.SPECTATOR;
        lists.everywhere.mark(EventLists.ONLY_SET, marks);
        if (!spectator) {
            lists.reportsBySeat.mark(viewer.seat, marks);
        }
        if (lists.culls()) {
            IntList chunks = viewer.view.chunks;
            for (int i = 0; i < chunks.size(); i++) {
                lists.byChunk.mark(chunks.get(i), marks);
                if (spectator) {
                    lists.reportsByChunk.mark(chunks.get(i), marks);
                }
            }
        } else if (spectator) {
            lists.reportsByChunk.mark(EventLists.ONLY_SET, marks);
        }
    }

    private void encode(int word, long events) {
        for (long bits = events; bits != 0; bits &= bits - 1) {
            int event = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            starts[event] = records.count();
            scribe.encode(event);
            ends[event] = records.count();
        }
        long whole = events & ~inParts[word];
        encoded[word] |= events;
        adjoining[word] |= whole & (whole << 1);
    }

    /** An event continues a run if the client gets the one before and they adjoin. The nth first pairs with the nth last. */
    private void listRuns(int word, long events, View view) {
        long continuing = events & (events << 1) & adjoining[word];
        long lasts = events & ~(continuing >>> 1);
        for (long firsts = events & ~continuing; firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
            int first = word * Long.SIZE + Long.numberOfTrailingZeros(firsts);
            int last = word * Long.SIZE + Long.numberOfTrailingZeros(lasts);
            if ((inParts[word] & 1L << first) != 0) {
                listPartsInView(first, view);
            } else {
                addRun(starts[first], ends[last]);
            }
        }
    }

    private void listPartsInView(int event, View view) {
        for (int record = starts[event]; record < ends[event]; record++) {
            if (view.contains(scribe.chunkOfPart(record))) {
                addRun(record, record + 1);
            }
        }
    }

    private void addRun(int from, int to) {
        if (runs.size() > 0 && runs.get(runs.size() - 1) == from) {
            runs.set(runs.size() - 1, to);
        } else if (from < to) {
            runs.add(from);
            runs.add(to);
        }
    }
}
