package dev.warhost.sim.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Puts saved state into a new battle, by name.
 *
 * <p>Under the same rules every piece must be there, and be asked for. Under others, derived sections are passed over, and
 * a piece that the saving release did not have keeps its starting value. Logical state is never dropped.
 */
public final class StateReader implements StateSink {
    /** The longest array. It keeps a wrong count from asking for all the memory there is. */
    static final int MAX_COUNT = 1 << 26;

    private static final Piece[] TYPES = Piece.values();

    private record Saved(Piece type, int count, ByteBuffer body) {}

    private final boolean sameRules;
    private final NavigableMap<String, Saved> unread = new TreeMap<>();
    private String section = "";

    public StateReader(byte[] bytes, boolean sameRules) {
        this.sameRules = sameRules;
        try {
            index(ByteBuffer.wrap(bytes));
        } catch (BufferUnderflowException | IndexOutOfBoundsException malformed) {
            throw new BadStateException("the saved state is cut short or malformed", malformed);
        }
    }

    /** Called after the traversal. */
    public void finish() {
        if (!unread.isEmpty()) {
            throw new BadStateException("the battle has no place for the saved " + unread.firstKey());
        }
    }

    @Override
    public void section(String name) {
        section = name;
    }

    @Override
    public boolean derivedSection(String name) {
        section = name;
        return sameRules;
    }

    @Override
    public boolean isLoading() {
        return true;
    }

    @Override
    public long value(String name, long value) {
        long[] one = {value};
        longs(name, one);
        return one[0];
    }

    @Override
    public @Nullable String text(String name, @Nullable String text) {
        Saved saved = take(name, Piece.TEXT, 1);
        if (saved == null) {
            return text;
        }
        return saved.count == 0 ? null : UTF_8.decode(saved.body).toString();
    }

    @Override
    public int length(String name, int count) {
        Saved saved = unread.get(path(name));
        return saved == null ? count : saved.count;
    }

    @Override
    public void ints(String name, int[] values, int count) {
        Saved saved = take(name, Piece.INTS, count);
        if (saved != null) {
            Arrays.fill(values, 0, saved.count, 0);
            saved.body.asIntBuffer().get(values, 0, saved.body.remaining() / Integer.BYTES);
        }
    }

    @Override
    public void longs(String name, long[] values, int count) {
        Saved saved = take(name, Piece.LONGS, count);
        if (saved != null) {
            Arrays.fill(values, 0, saved.count, 0);
            saved.body.asLongBuffer().get(values, 0, saved.body.remaining() / Long.BYTES);
        }
    }

    private @Nullable Saved take(String name, Piece type, int room) {
        Saved saved = unread.remove(path(name));
        if (saved == null && sameRules) {
            throw new BadStateException("the saved state lacks " + path(name));
        }
        if (saved != null && (saved.type != type || saved.count > room)) {
            throw new BadStateException("the saved " + path(name) + " does not fit this battle");
        }
        return saved;
    }

    private void index(ByteBuffer in) {
        boolean wanted = true;
        while (in.hasRemaining()) {
            Piece type = TYPES[in.get()];
            String name = UTF_8.decode(nextSlice(in)).toString();
            Saved saved = new Saved(type, in.getInt(), nextSlice(in));
            if (type == Piece.SECTION || type == Piece.DERIVED_SECTION) {
                section = name;
                wanted = sameRules || type == Piece.SECTION;
            } else if (!isWellFormed(saved) || (wanted && unread.put(path(name), saved) != null)) {
                throw new BadStateException("the saved " + path(name) + " is malformed or repeated");
            }
        }
    }

    private static boolean isWellFormed(Saved saved) {
        int width = saved.type == Piece.LONGS ? Long.BYTES : Integer.BYTES;
        return saved.count >= 0
                && saved.count <= MAX_COUNT
                && (saved.type == Piece.TEXT || saved.body.remaining() <= (long) saved.count * width);
    }

    private static ByteBuffer nextSlice(ByteBuffer in) {
        int length = in.getInt();
        ByteBuffer slice = in.slice(in.position(), length);
        in.position(in.position() + length);
        return slice;
    }

    private String path(String name) {
        return section + "." + name;
    }
}
