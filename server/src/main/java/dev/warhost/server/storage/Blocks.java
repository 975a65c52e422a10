package dev.warhost.server.storage;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file of checksummed blocks, and tells a write that was cut short from damage. A block is three big-endian
 * 32-bit numbers and its content: the content's length, the content's CRC-32C, and the CRC-32C of those two.
 */
public final class Blocks implements Closeable {
    static final int HEAD_BYTES = 12;

    private static final int CHECKED_HEAD_BYTES = 8;

    /** How far past a broken head it looks for a sound one. */
    private static final int LOOK_AHEAD_BYTES = 16 << 20;

    public enum Tail {
        CLEAN,
        /** The file ends within a block, or in bytes that hold none. */
        TORN,
        /** A whole block is wrong, or more blocks follow one that is broken. */
        DAMAGED
    }

    private final InputStream in;
    private long intactBytes;
    private Tail tail = Tail.CLEAN;

    public Blocks(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    public static byte[] seal(byte[] content) {
        ByteBuffer block = ByteBuffer.allocate(HEAD_BYTES + content.length);
        block.putInt(content.length).putInt(checksum(content, 0, content.length));
        block.putInt(checksum(block.array(), 0, CHECKED_HEAD_BYTES));
        return block.put(content).array();
    }

    /** Null at the end of the intact blocks. Then {@link #tail} says what is there. */
    public byte @Nullable [] next() throws IOException {
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        if (head.length < HEAD_BYTES) {
            return stop(head.length == 0 ? Tail.CLEAN : Tail.TORN);
        }
        if (!isHead(head, 0)) {
            in.reset();
            return stop(holdsHead(in.readNBytes(LOOK_AHEAD_BYTES)) ? Tail.DAMAGED : Tail.TORN);
        }
        ByteBuffer fields = ByteBuffer.wrap(head);
        int length = fields.getInt();
        byte[] content = in.readNBytes(length);
        if (content.length < length) {
            return stop(Tail.TORN);
        }
        if (checksum(content, 0, length) != fields.getInt()) {
            return stop(Tail.DAMAGED);
        }
        intactBytes += HEAD_BYTES + length;
        return content;
    }

    /** For a file that is written whole, where any shortfall is damage. */
    public byte[] required() throws IOException {
        byte[] content = next();
        if (content == null) {
            throw new DamageException("is cut short or fails its checksum after byte " + intactBytes);
        }
        return content;
    }

    public Tail tail() {
        return tail;
    }

    /** Of the blocks returned so far. */
    public long intactBytes() {
        return intactBytes;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private byte @Nullable [] stop(Tail found) {
        tail = found;
        return null;
    }

    private static boolean holdsHead(byte[] bytes) {
        return IntStream.rangeClosed(0, bytes.length - HEAD_BYTES).anyMatch(offset -> isHead(bytes, offset));
    }

    private static boolean isHead(byte[] bytes, int offset) {
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        return fields.getInt(offset) >= 0
                && fields.getInt(offset + CHECKED_HEAD_BYTES) == checksum(bytes, offset, CHECKED_HEAD_BYTES);
    }

    private static int checksum(byte[] bytes, int offset, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }
}
