package dev.warhost.server.database;

import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.Store;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads a part from an offset on, about a slice at a time. It holds no connection between two of those. */
final class PieceStream extends InputStream {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Piece(long start, byte[] bytes) {}

    private final Database database;
    private final String battle;
    private final String part;
    private ByteArrayInputStream fetched = new ByteArrayInputStream(new byte[0]);
    private long fetchedUpTo;

    PieceStream(Database database, String battle, String part, long offset) {
        this.database = database;
        this.battle = battle;
        this.part = part;
        fetchedUpTo = offset;
    }

    @Override
    public int read() throws IOException {
        fetchIfEmpty();
        return fetched.read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        fetchIfEmpty();
        return fetched.read(into, offset, length);
    }

    private void fetchIfEmpty() throws IOException {
        if (fetched.available() > 0) {
            return;
        }
        List<Piece> pieces = database.query(
                """
                select start, bytes from pieces
                where battle = ? and part = ? and start + length(bytes) > ? and start < ? and start >= (
                    select coalesce(max(start), 0) from pieces where battle = ? and part = ? and start <= ?)
                order by start""",
                row -> new Piece(row.getLong(1), row.getBytes(2)),
                battle,
                part,
                fetchedUpTo,
                fetchedUpTo + Store.SLICE_BYTES,
                battle,
                part,
                fetchedUpTo);
        if (pieces.isEmpty()) {
            requireEnd();
        }
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (Piece piece : pieces) {
            if (piece.start() > fetchedUpTo) {
                throw gap();
            }
            int known = (int) Math.min(piece.bytes().length, fetchedUpTo - piece.start());
            joined.write(piece.bytes(), known, piece.bytes().length - known);
            fetchedUpTo += piece.bytes().length - known;
        }
        fetched = new ByteArrayInputStream(joined.toByteArray());
    }

    /** Finding no piece may also mean that the part is gone, or has a gap of a whole slice. */
    private void requireEnd() throws IOException {
        List<Long> next = database.query("""
                select (select coalesce(min(start), 0) from pieces where battle = first.battle and part = first.part and start >= ?)
                from pieces first where battle = ? and part = ? limit 1""", row -> row.getLong(1), fetchedUpTo, battle, part);
        if (next.isEmpty()) {
            throw new IOException("battle " + battle + " has no " + part);
        }
        if (next.get(0) > fetchedUpTo) {
            throw gap();
        }
    }

    private DamageException gap() {
        return new DamageException("its " + part + " has a gap at byte " + fetchedUpTo);
    }
}
