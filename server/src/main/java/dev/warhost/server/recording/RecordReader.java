package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.warhost.server.recording.Recording.Tail;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads records up to the first that is not whole, and says whether a crash can explain that one. */
final class RecordReader implements Closeable {
    /** After a power cut a file may have its new length, and zeros in the sectors that were never written. */
    private static final int SECTOR_BYTES = 512;

    private final InputStream in;
    private long intactBytes;
    private Tail tail = Tail.CLEAN;
    private String problem = "";

    RecordReader(InputStream source) {
        in = new BufferedInputStream(source, 1 << 16);
    }

    /** Null at the end of what is intact, after which it must not be called again. */
    @Nullable
    RawRecord next() throws IOException {
        if (intactBytes == 0) {
            readMagic();
        }
        byte[] head = in.readNBytes(Layout.HEAD_BYTES);
        if (head.length < Layout.HEAD_BYTES) {
            return head.length == 0 ? null : torn();
        }
        ByteBuffer numbers = Layout.numbers(head);
        if (numbers.getInt(Layout.HEAD_CHECKSUM_AT) != Layout.checksum(head, Layout.HEAD_CHECKSUM_AT)) {
            return isUnwritten(head, intactBytes) ? torn() : damaged("fails the checksum of its head");
        }
        int tick = numbers.getInt(Layout.TICK_AT);
        int length = numbers.getInt(Layout.LENGTH_AT);
        if (tick < 0) {
            return damaged("has a tick that no battle reaches");
        }
        if (length < 0 || length > Layout.MAX_BODY_BYTES) {
            return damaged("is longer than the limit of " + (Layout.MAX_BODY_BYTES >> 20) + " MiB");
        }
        byte[] body = in.readNBytes(length);
        if (body.length < length) {
            return torn();
        }
        if (numbers.getInt(Layout.BODY_CHECKSUM_AT) != Layout.checksum(body, length)) {
            return isUnwritten(body, intactBytes + head.length) ? torn() : damaged("fails the checksum of its body");
        }
        RawRecord record = new RawRecord(intactBytes, Byte.toUnsignedInt(head[0]), tick, body);
        intactBytes += head.length + length;
        return record;
    }

    long intactBytes() {
        return intactBytes;
    }

    Tail tail() {
        return tail;
    }

    String problem() {
        return problem;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private void readMagic() throws IOException {
        String magic = new String(in.readNBytes(Layout.MAGIC_BYTES), ISO_8859_1);
        if (magic.length() < Layout.MAGIC_BYTES || !magic.startsWith(Layout.SIGNATURE)) {
            throw new BadRecordingException(magic.isEmpty() ? "is empty" : "is not a Warhost recording");
        }
        int format = magic.charAt(Layout.SIGNATURE.length());
        if (format != Layout.FORMAT) {
            throw new BadRecordingException(
                    "is a recording of format " + format + ", and this release reads only format " + Layout.FORMAT);
        }
        intactBytes = Layout.MAGIC_BYTES;
    }

    /** Whether the file is all zeros from the start of this record, or from a sector's border in a part just read. */
    private boolean isUnwritten(byte[] part, long offset) throws IOException {
        long lastSector = (offset + part.length - 1) / SECTOR_BYTES * SECTOR_BYTES;
        long from = Math.max(lastSector, intactBytes) - offset;
        if (from < 0 || from >= part.length) {
            return false;
        }
        for (int i = (int) from; i < part.length; i++) {
            if (part[i] != 0) {
                return false;
            }
        }
        int next = in.read();
        while (next == 0) {
            next = in.read();
        }
        return next < 0;
    }

    private @Nullable RawRecord torn() {
        tail = Tail.TORN;
        problem = "is cut short: the record at byte " + intactBytes + " was not written to its end";
        return null;
    }

    private @Nullable RawRecord damaged(String how) {
        tail = Tail.DAMAGED;
        problem = "is damaged: the record at byte " + intactBytes + " " + how;
        return null;
    }
}
