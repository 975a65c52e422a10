package dev.warhost.server.recovery;

import dev.warhost.server.recording.Entry;
import dev.warhost.server.storage.Blocks;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.Store.Part;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A battle between two ticks. Every later release must go on reading this layout, which is four {@link Blocks}: the head,
 * the summary and the host's note, all in JSON, and then {@code Battle.save} in the zlib format.
 *
 * @param summary what the host needs to know of a battle that is not in memory
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Checkpoint(Head head, Entry.Note summary, Entry.Note note, byte[] state) {
    static final int FORMAT = 1;

    /** The two lengths are those of the log and the recording when it was taken. */
    record Head(int format, int rules, int tick, long logBytes, long recordingBytes) {}

    /** The first two blocks, which are small. */
    record Cover(Head head, Entry.Note summary) {}

    static Cover readCover(Store store, String battle) throws IOException {
        try (Blocks blocks = open(store, battle)) {
            return readCover(blocks);
        }
    }

    static Checkpoint read(Store store, String battle) throws IOException {
        try (Blocks blocks = open(store, battle)) {
            Cover cover = readCover(blocks);
            Entry.Note note = Notes.decode(cover.head().tick(), blocks.required());
            try (InputStream state = new InflaterInputStream(new ByteArrayInputStream(blocks.required()))) {
                return new Checkpoint(cover.head(), cover.summary(), note, state.readAllBytes());
            }
        }
    }

    byte[] encode() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Stream.of(JsonMapper.shared().writeValueAsBytes(head), Notes.encode(summary), Notes.encode(note), deflated())
                .forEach(block -> bytes.writeBytes(Blocks.seal(block)));
        return bytes.toByteArray();
    }

    private static Blocks open(Store store, String battle) throws IOException {
        return new Blocks(store.read(battle, Part.CHECKPOINT, 0));
    }

    private static Cover readCover(Blocks blocks) throws IOException {
        JsonNode json = JsonMapper.shared().readTree(blocks.required());
        int format = json.path("format").asInt();
        if (format != FORMAT) {
            throw new IOException("its checkpoint has format " + format + ", and this release reads format " + FORMAT);
        }
        Head head = JsonMapper.shared().treeToValue(json, Head.class);
        return new Cover(head, Notes.decode(head.tick(), blocks.required()));
    }

    private byte[] deflated() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DeflaterOutputStream out = new DeflaterOutputStream(bytes, deflater, 1 << 14)) {
            out.write(state);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }
}
