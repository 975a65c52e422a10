package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Parts;
import dev.warhost.protocol.wire.ServerMessages;
import java.io.ByteArrayOutputStream;

/** Messages end to end, each behind its length as a little-endian u32. */
final class Reel {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    int size() {
        return bytes.size();
    }

    void add(ServerMessage message) {
        add(ServerMessages.encode(message));
    }

    void add(byte[] message) {
        add(message, 0, message.length);
    }

    void add(Parts frame) {
        for (int part = 0, start = 0; part < frame.count(); start = frame.end(part++)) {
            add(frame.bytes(), start, frame.end(part) - start);
        }
    }

    /** Leaves it empty. */
    byte[] take() {
        byte[] taken = bytes.toByteArray();
        bytes.reset();
        return taken;
    }

    private void add(byte[] source, int start, int length) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            bytes.write(length >> shift);
        }
        bytes.write(source, start, length);
    }
}
