package dev.warhost.server.recovery;

import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Records;
import dev.warhost.server.storage.Blocks;
import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.Store.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One block of a battle's log, which is kept whole or not at all: a tick's commands, and the host's note as of the end of
 * that tick. They are written as a recording's records.
 */
record Page(List<Entry.Command> commands, Entry.Note note) {
    /** The pages from an offset on, and the length of the log up to the end of the last whole one. */
    record Run(List<Page> pages, long logBytes, boolean torn) {}

    static Run readFrom(Store store, String battle, long offset) throws IOException {
        if (store.size(battle, Part.LOG) < offset) {
            throw new DamageException("its log is missing, or shorter than its checkpoint says");
        }
        try (Blocks blocks = new Blocks(store.read(battle, Part.LOG, offset))) {
            List<Page> pages = new ArrayList<>();
            for (byte[] block = blocks.next(); block != null; block = blocks.next()) {
                pages.add(decode(block));
            }
            long logBytes = offset + blocks.intactBytes();
            if (blocks.tail() == Blocks.Tail.DAMAGED) {
                throw new DamageException("its log fails a checksum after byte " + logBytes);
            }
            return new Run(pages, logBytes, blocks.tail() == Blocks.Tail.TORN);
        }
    }

    int tick() {
        return note.tick();
    }

    byte[] encode() {
        return Records.encode(
                Stream.<Entry>concat(commands.stream(), Stream.of(note)).toList());
    }

    private static Page decode(byte[] block) throws IOException {
        List<Entry.Command> commands = new ArrayList<>();
        for (Entry entry : Records.decode(block)) {
            if (entry instanceof Entry.Command command) {
                commands.add(command);
            } else if (entry instanceof Entry.Note note) {
                return new Page(commands, note);
            }
        }
        throw new DamageException("its log has a page without a note");
    }
}
