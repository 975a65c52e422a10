package dev.warhost.server.database;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The battles that move between nodes together: those whose ids begin with the lot's. That is the number of the node that
 * opened it, in six hex digits, and one digit more.
 */
public record Lot(String id) {
    public static final int PER_NODE = 16;

    static final int DIGITS = 7;

    private static final int NODE_DIGITS = 6;
    private static final int SERIAL_DIGITS = 9;
    private static final Pattern BATTLE = Pattern.compile("[0-9a-f]{16}");

    public static List<Lot> openedBy(int node) {
        return IntStream.range(0, PER_NODE)
                .mapToObj(index -> new Lot(HexFormat.of().toHexDigits((long) node * PER_NODE + index, DIGITS)))
                .toList();
    }

    /** Of any text that a caller gives as an id. */
    public static Optional<Lot> find(String battle) {
        return BATTLE.matcher(battle).matches() ? Optional.of(of(battle)) : Optional.empty();
    }

    /** Of a name that is known to begin with a battle's id. */
    public static Lot of(String name) {
        return new Lot(name.substring(0, DIGITS));
    }

    public int opener() {
        return HexFormat.fromHexDigits(id, 0, NODE_DIGITS);
    }

    /** Only the serial number's low digits count. */
    public String battle(long serial) {
        return id + HexFormat.of().toHexDigits(serial, SERIAL_DIGITS);
    }

    @Override
    public String toString() {
        return id;
    }
}
