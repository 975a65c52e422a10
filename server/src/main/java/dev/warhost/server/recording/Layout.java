package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * The layout of a recording, which every later release must go on reading.
 *
 * <pre>
 * file    magic, record*
 * magic   89 'W' 'H' 'R' 0D 0A 1A, u8 format
 * record  u8 type, u32 tick, u32 length, u32 CRC-32 of the body, u32 CRC-32 of the 13 bytes before, body
 * </pre>
 *
 * Numbers are little-endian. The head has a checksum of its own so that a length can be trusted: a body that runs past the
 * end of the file was cut short, and was not given a wrong length. A reader skips a type that it does not know.
 */
final class Layout {
    static final int FORMAT = 1;

    /** A transfer that treats the file as text spoils one of these. */
    static final String SIGNATURE = "\u0089WHR\r\n\u001A";

    static final int MAGIC_BYTES = SIGNATURE.length() + 1;

    static final int TICK_AT = 1;
    static final int LENGTH_AT = 5;
    static final int BODY_CHECKSUM_AT = 9;
    static final int HEAD_CHECKSUM_AT = 13;
    static final int HEAD_BYTES = 17;

    static final int HEADER = 1;
    static final int SOURCE = 2;
    static final int COMMAND = 3;
    static final int HASHES = 4;
    static final int NOTE = 5;
    static final int RESUMED = 6;
    static final int ENDED = 7;
    static final int BRIEFING = 8;
    static final int KEYFRAME = 9;
    static final int FRAME = 10;

    static final int MAX_BODY_BYTES = 64 << 20;

    private Layout() {}

    static byte[] magic() {
        return (SIGNATURE + (char) FORMAT).getBytes(ISO_8859_1);
    }

    static byte[] record(int type, int tick, byte[] body) {
        if (body.length > MAX_BODY_BYTES) {
            throw new IllegalArgumentException(
                    "a record of " + body.length + " bytes is over the limit of " + (MAX_BODY_BYTES >> 20) + " MiB");
        }
        byte[] record = new byte[HEAD_BYTES + body.length];
        ByteBuffer out = numbers(record);
        out.put((byte) type).putInt(tick).putInt(body.length).putInt(checksum(body, body.length));
        out.putInt(checksum(record, HEAD_CHECKSUM_AT)).put(body);
        return record;
    }

    static ByteBuffer numbers(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
