package dev.warhost.server.recovery;

import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Recording;
import dev.warhost.server.storage.Blocks;
import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.Store.Part;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** What a battle starts from: two {@link Blocks}, which are the opening of its recording and the host's label. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PlanFile(byte[] openingBytes, Entry.Note label) {
    static byte[] encode(byte[] opening, Entry.Note label) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(Blocks.seal(opening));
        bytes.writeBytes(Blocks.seal(Notes.encode(label)));
        return bytes.toByteArray();
    }

    static PlanFile read(Store store, String battle) throws IOException {
        try (Blocks blocks = new Blocks(store.read(battle, Part.PLAN, 0))) {
            return new PlanFile(blocks.required(), Notes.decode(0, blocks.required()));
        } catch (DamageException e) {
            throw new DamageException("its plan " + e.getMessage(), e);
        }
    }

    Recording opening() throws IOException {
        return Recording.scan(() -> new ByteArrayInputStream(openingBytes));
    }
}
