package dev.warhost.server.database;

import dev.warhost.server.storage.Store.Part;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Gathers the writes that need not be safe yet, as a file system's cache would. A recording grows every second, and a
 * transaction for each of those would cost the database more than all the logs. Any thread may call it.
 */
final class Unsynced {
    static final int MAX_BYTES = 64 << 10;

    interface Sink {
        void put(String battle, Part part, long offset, byte[] bytes) throws IOException;
    }

    private record Key(String battle, Part part) {}

    private record Run(long offset, ByteArrayOutputStream bytes) {
        long end() {
            return offset + bytes.size();
        }
    }

    private final Sink sink;
    private final Map<Key, Run> runs = new HashMap<>();

    Unsynced(Sink sink) {
        this.sink = sink;
    }

    /** Takes none of the bytes if it fails. */
    synchronized void add(String battle, Part part, long offset, byte[] bytes) throws IOException {
        Key key = new Key(battle, part);
        Run run = runs.get(key);
        if (run != null && (run.end() != offset || run.bytes().size() >= MAX_BYTES)) {
            flush(battle, part);
        }
        runs.computeIfAbsent(key, absent -> new Run(offset, new ByteArrayOutputStream()))
                .bytes()
                .writeBytes(bytes);
    }

    synchronized void flush(String battle, Part part) throws IOException {
        Run run = runs.get(new Key(battle, part));
        if (run != null) {
            sink.put(battle, part, run.offset(), run.bytes().toByteArray());
            drop(battle, part);
        }
    }

    synchronized void drop(String battle, Part part) {
        runs.remove(new Key(battle, part));
    }

    synchronized void dropAll(Lot lot) {
        runs.keySet().removeIf(key -> Lot.of(key.battle()).equals(lot));
    }
}
