package dev.warhost.sim.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a state into bytes, laid out as {@link Piece} says. */
public final class StateWriter implements StateSink {
    private static final int HEAD_BYTES = 1 + 3 * Integer.BYTES;

    private final List<ByteBuffer> pieces = new ArrayList<>();

    public byte[] bytes() {
        ByteBuffer all = ByteBuffer.allocate(
                pieces.stream().mapToInt(ByteBuffer::capacity).reduce(0, Math::addExact));
        pieces.forEach(piece -> all.put(piece.duplicate().clear()));
        return all.array();
    }

    @Override
    public void section(String name) {
        begin(Piece.SECTION, name, 0, 0);
    }

    @Override
    public boolean derivedSection(String name) {
        begin(Piece.DERIVED_SECTION, name, 0, 0);
        return true;
    }

    @Override
    public long value(String name, long value) {
        longs(name, new long[] {value});
        return value;
    }

    @Override
    public @Nullable String text(String name, @Nullable String text) {
        byte[] body = text == null ? new byte[0] : text.getBytes(UTF_8);
        begin(Piece.TEXT, name, text == null ? 0 : 1, body.length).put(body);
        return text;
    }

    @Override
    public void ints(String name, int[] values, int count) {
        int kept = count;
        while (kept > 0 && values[kept - 1] == 0) {
            kept--;
        }
        begin(Piece.INTS, name, count, kept * Integer.BYTES).asIntBuffer().put(values, 0, kept);
    }

    @Override
    public void longs(String name, long[] values, int count) {
        int kept = count;
        while (kept > 0 && values[kept - 1] == 0) {
            kept--;
        }
        begin(Piece.LONGS, name, count, kept * Long.BYTES).asLongBuffer().put(values, 0, kept);
    }

    /** Returns the piece, ready for its body. */
    private ByteBuffer begin(Piece type, String name, int count, int bodyBytes) {
        byte[] label = name.getBytes(UTF_8);
        ByteBuffer piece = ByteBuffer.allocate(HEAD_BYTES + label.length + bodyBytes);
        pieces.add(piece);
        return piece.put((byte) type.ordinal())
                .putInt(label.length)
                .put(label)
                .putInt(count)
                .putInt(bodyBytes);
    }
}
