package dev.warhost.protocol.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of {@link BinaryLayout} from a stretch of a buffer, which it leaves as it is. */
final class Cursor {
    private static final double CELL = 1 << UnitRecord.POSITION_BITS;

    private final ByteBuffer buffer;
    private final String name;
    private final int end;
    private int at;

    Cursor(ByteBuffer message) {
        this(message, "message", message.position(), message.limit());
    }

    private Cursor(ByteBuffer buffer, String name, int start, int end) {
        this.buffer = buffer;
        this.name = name;
        this.at = start;
        this.end = end;
    }

    boolean hasMore() {
        return at < end;
    }

    /** Moves past so many bytes, and returns a cursor over them. */
    Cursor take(String name, long length) {
        return new Cursor(buffer, name, advance(length), at);
    }

    byte[] bytes(long length) {
        int start = advance(length);
        byte[] bytes = new byte[at - start];
        buffer.get(start, bytes);
        return bytes;
    }

    int u8() {
        return buffer.get(advance(1)) & 0xFF;
    }

    int u16() {
        return u8() | (u8() << 8);
    }

    int u32() {
        return u16() | (u16() << 16);
    }

    /** Null for an id that is left out. */
    @Nullable
    Integer optionalId() {
        int id = u32();
        return id == 0 ? null : id;
    }

    /** Null for a status that lasts. */
    @Nullable
    Integer until() {
        int until = varint();
        return until == Records.LASTING ? null : until;
    }

    /** A count, and that many items. */
    <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = varint(); left > 0; left--) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    long varlong() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
            int next = u8();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw malformed("a varint is longer than 9 bytes");
    }

    int varint() {
        long value = varlong();
        if (value > Integer.MAX_VALUE) {
            throw malformed("the number " + value + " is too large");
        }
        return (int) value;
    }

    /** In cells, as are the next two. */
    double coordinate() {
        return (u16() | (u8() << 16)) / CELL;
    }

    double length() {
        return varint() / CELL;
    }

    double signedLength() {
        int zigzag = varint();
        return ((zigzag >>> 1) ^ -(zigzag & 1)) / CELL;
    }

    IllegalArgumentException malformed(String cause) {
        return new IllegalArgumentException(
                "malformed binary frame at byte " + (at - buffer.position()) + ": " + cause);
    }

    private int advance(long length) {
        if (length > end - at) {
            throw malformed("the " + name + " is cut short");
        }
        int start = at;
        at += (int) length;
        return start;
    }
}
