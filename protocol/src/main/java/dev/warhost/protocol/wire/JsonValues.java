package dev.warhost.protocol.wire;

/** Writes the fields of JSON records, each after its {@link JsonKeys key}, and allocates nothing. */
final class JsonValues {
    private static final int CELL = 1 << UnitRecord.POSITION_BITS;

    private final Bytes out;

    JsonValues(Bytes out) {
        this.out = out;
    }

    /** Rounds to hundredths, but never up into the next cell, which may be a wall or off the map. */
    void cells(byte[] key, int length) {
        decimal(key, length / CELL, Math.min(99, ((length % CELL) * 100 + CELL / 2) / CELL));
    }

    void decimal(byte[] key, int whole, int hundredths) {
        integer(key, whole);
        if (hundredths != 0) {
            out.u8('.');
            out.u8('0' + hundredths / 10);
            if (hundredths % 10 != 0) {
                out.u8('0' + hundredths % 10);
            }
        }
    }

    void id(byte[] key, int id) {
        if (id != 0) {
            integer(key, id);
        }
    }

    void integer(byte[] key, long value) {
        out.put(key);
        out.digits(value);
    }

    void name(byte[] key, byte[] quoted) {
        out.put(key);
        out.put(quoted);
    }

    void openList(byte[] key) {
        out.put(key);
        out.u8('[');
    }

    /** The bracket takes the place of the last item's comma. */
    void closeList() {
        if (out.array[out.size - 1] == ',') {
            out.size--;
        }
        out.u8(']');
    }

    void closeObject() {
        out.u8('}');
        out.u8(',');
    }
}
