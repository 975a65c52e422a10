package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A map as rows of symbols. Its {@link Terrain} lists only the grounds in use. */
final class Grid {
    /** Gives a cause the place that it was found at. */
    interface Refusal extends Function<String, ContentException> {}

    private final int width;
    private final int height;
    private final Legend legend;
    private final byte[] symbols;
    private final List<Ground> grounds = new ArrayList<>();
    private final Map<Character, Legend.Symbol> inUse = new TreeMap<>();
    private final BitSet seen = new BitSet();
    private final BitSet furnished = new BitSet();
    private final byte[] groundOfSymbol = new byte[Legend.LAST_SYMBOL + 1];

    Grid(int width, int height, Legend legend, Refusal refusal) {
        if (Math.min(width, height) < 1
                || Math.max(width, height) > Terrain.MAX_SIDE
                || width * height > Terrain.MAX_CELLS) {
            throw refusal.apply("the map is " + width + " x " + height + "; a side has 1 to "
                    + Wording.count(Terrain.MAX_SIDE) + " cells, and the whole at most "
                    + Wording.count(Terrain.MAX_CELLS));
        }
        this.width = width;
        this.height = height;
        this.legend = legend;
        symbols = new byte[width * height];
    }

    void setRow(int y, String row, Refusal refusal) {
        // Symbols first: a stray character explains a wrong length better than the length does.
        for (int x = 0; x < Math.min(width, row.length()); x++) {
            char symbol = row.charAt(x);
            if (!seen.get(symbol)) {
                admit(row, x, refusal);
            }
            symbols[y * width + x] = (byte) symbol;
        }
        if (row.length() != width) {
            throw refusal.apply("this row has " + row.length() + " cells, but the map is " + width + " wide");
        }
    }

    Terrain terrain() {
        byte[] cells = new byte[symbols.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = groundOfSymbol[symbols[cell]];
        }
        return new Terrain(width, height, grounds, cells);
    }

    List<String> rows() {
        return IntStream.range(0, height)
                .mapToObj(y -> new String(symbols, y * width, width, US_ASCII))
                .toList();
    }

    Map<Character, Legend.Symbol> symbolsInUse() {
        return inUse;
    }

    /** Visits each cell whose symbol has a prop or a cell effect, with the cell's number. */
    void forEachFurnished(ObjIntConsumer<Legend.Symbol> visitor) {
        for (int cell = 0; cell < symbols.length && !furnished.isEmpty(); cell++) {
            if (furnished.get(symbols[cell])) {
                visitor.accept(requireNonNull(inUse.get((char) symbols[cell])), cell);
            }
        }
    }

    private void admit(String row, int x, Refusal refusal) {
        char key = row.charAt(x);
        Legend.Symbol symbol = legend.symbols().get(key);
        if (symbol == null) {
            throw refusal.apply("unknown symbol " + Wording.quote(Character.toString(row.codePointAt(x))) + " at x = "
                    + x + "; " + legend.advice());
        }
        if (!grounds.contains(symbol.ground())) {
            if (grounds.size() == Terrain.MAX_GROUNDS) {
                throw refusal.apply("the map uses more than the limit of " + Terrain.MAX_GROUNDS + " grounds");
            }
            grounds.add(symbol.ground());
        }
        inUse.put(key, symbol);
        seen.set(key);
        furnished.set(key, symbol.isFurnished());
        groundOfSymbol[key] = (byte) grounds.indexOf(symbol.ground());
    }
}
