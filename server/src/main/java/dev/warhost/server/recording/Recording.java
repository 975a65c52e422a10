package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import dev.warhost.server.content.ScenarioSource;
import dev.warhost.server.plugins.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A recording whose checksums have been checked. It holds one record in memory at a time, and goes back to the bytes for
 * its entries. What is appended after the scan is not part of it.
 */
public final class Recording {
    /** Gives the same bytes from their start each time. */
    public interface Bytes {
        InputStream open() throws IOException;
    }

    public enum Tail {
        CLEAN,
        /** The file ends inside a record, as it does after a crash or while it is being written. */
        TORN,
        /** A record was changed after it was written. Nothing from there on is read. */
        DAMAGED
    }

    private final Bytes bytes;
    private final Entry.Header header;
    private final ScenarioSource source;
    private final Tail tail;
    private final String problem;
    private final long intactBytes;
    private int rules;
    private int lastTick;
    private Entry.@Nullable Ended ended;

    private Recording(Bytes bytes, RecordReader reader) throws IOException {
        this.bytes = bytes;
        header = expect(reader, Entry.Header.class, "header");
        source = expect(reader, Entry.Source.class, "scenario").source();
        rules = header.rules();
        for (RawRecord record = reader.next(); record != null; record = reader.next()) {
            survey(record);
        }
        tail = reader.tail();
        problem = reader.problem();
        intactBytes = reader.intactBytes();
    }

    /** Throws {@link BadRecordingException} unless at least the header and the scenario can be read. */
    public static Recording scan(Bytes bytes) throws IOException {
        try (RecordReader reader = new RecordReader(bytes.open())) {
            return new Recording(bytes, reader);
        }
    }

    /** Whether these bytes start as those of a recording of any format do. */
    public static boolean isOne(Bytes bytes) throws IOException {
        try (InputStream in = bytes.open()) {
            return new String(in.readNBytes(Layout.SIGNATURE.length()), ISO_8859_1).equals(Layout.SIGNATURE);
        }
    }

    public int format() {
        return Layout.FORMAT;
    }

    public Entry.Header header() {
        return header;
    }

    /** With the recorded seed. A scenario that these plugins or this release cannot read is a {@code ContentException}. */
    public BattlePlan plan(Plugins plugins) {
        return new Library(null, plugins).fromSource(source).withSeed(header.seed());
    }

    public Tail tail() {
        return tail;
    }

    /** What is wrong with the tail, to follow the file's name. Empty if it is clean. */
    public String problem() {
        return problem;
    }

    public long intactBytes() {
        return intactBytes;
    }

    public int lastTick() {
        return lastTick;
    }

    /** The version of the rules that the battle last ran under. */
    public int rules() {
        return rules;
    }

    public Entry.@Nullable Ended ended() {
        return ended;
    }

    /**
     * Goes through the intact entries, from the header on.
     *
     * @throws BadRecordingException at a record whose checksums hold, but whose body makes no sense
     */
    public void forEach(Consumer<Entry> action) throws IOException {
        forEachWhile(entry -> {
            action.accept(entry);
            return true;
        });
    }

    void forEachWhile(Predicate<Entry> action) throws IOException {
        try (RecordReader reader = new RecordReader(bytes.open())) {
            while (reader.intactBytes() < intactBytes) {
                RawRecord record = reader.next();
                if (record == null) {
                    throw new BadRecordingException("changed while it was being read");
                }
                Entry entry = EntryCodec.read(record);
                if (entry != null && !action.test(entry)) {
                    return;
                }
            }
        }
    }

    private static <E extends Entry> E expect(RecordReader reader, Class<E> type, String name) throws IOException {
        RawRecord record = reader.next();
        if (record == null) {
            throw new BadRecordingException(reader.tail() == Tail.CLEAN ? "ends before its " + name : reader.problem());
        }
        Entry entry = EntryCodec.read(record);
        if (!type.isInstance(entry)) {
            throw new BadRecordingException("has no " + name + " at byte " + record.offset());
        }
        return type.cast(entry);
    }

    private void survey(RawRecord record) {
        lastTick = Math.max(lastTick, record.tick());
        if (record.type() != Layout.RESUMED && record.type() != Layout.ENDED) {
            return;
        }
        Entry entry = EntryCodec.read(record);
        if (entry instanceof Entry.Ended end) {
            ended = end;
        } else if (entry instanceof Entry.Resumed resumed) {
            rules = resumed.rules();
        }
    }
}
