package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.space.Ground;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What each symbol of a map stands for. */
record Legend(Map<Character, Symbol> symbols) {
    static final char FIRST_SYMBOL = '!';
    static final char LAST_SYMBOL = '~';
    static final char OPEN = '.';
    static final char WALL = '#';
    static final int NOTHING = -1;

    static final Legend ROWS = ofGrounds(
            Map.of(OPEN, Ground.OPEN, WALL, Ground.WALL, '~', Ground.WATER, 'T', Ground.FOREST, ',', Ground.ROUGH));

    /** Swamp costs what open ground does, as the benchmark's published path lengths assume. */
    static final Legend MOVING_AI = ofGrounds(Map.of(
            OPEN,
            Ground.OPEN,
            'G',
            Ground.OPEN,
            'S',
            new Ground("swamp", true, false, Ground.BASE_COST),
            '@',
            Ground.WALL,
            'O',
            Ground.WALL,
            'T',
            new Ground("trees", false, true, Ground.BASE_COST),
            'W',
            Ground.WATER));

    /** A ground, with the prop and the cell effect that are on it, or {@link #NOTHING}. */
    record Symbol(Ground ground, int prop, boolean lit, boolean open, int cellEffect) {
        boolean isFurnished() {
            return prop != NOTHING || cellEffect != NOTHING;
        }
    }

    /** Adds a scenario's own symbols. One that is redefined keeps whatever its entry leaves out. */
    Legend with(Node legend, Vocabulary words) {
        Map<Character, Symbol> own = new TreeMap<>(symbols);
        Map<Character, Fields> borrowers = new TreeMap<>();
        legend.named(LAST_SYMBOL - FIRST_SYMBOL + 1).values().forEach(node -> {
            char key = symbolOf(node.key());
            Fields entry = node.fields(BattlefieldFormat.SymbolEntry.class);
            Symbol known = symbols.get(key);
            if (entry.has("ground")
                    || (known == null && !entry.has("name") && (entry.has("prop") || entry.has("cellEffect")))) {
                borrowers.put(key, entry);
            } else if (known == null && !entry.has("name")) {
                throw node.error("the key \"name\" is missing; a new symbol needs a name, a prop or a cellEffect");
            } else {
                own.put(key, symbol(entry, known == null ? Ground.OPEN : known.ground(), words));
            }
        });
        // Those who borrow a ground come second, so that the order of the entries does not matter.
        Map<Character, Symbol> all = new TreeMap<>(own);
        borrowers.forEach((key, entry) -> all.put(key, symbol(entry, borrowed(entry, own), words)));
        return new Legend(all);
    }

    /** The symbol that a node spells, which must be one of these. */
    char known(Node node) {
        char key = symbolOf(node);
        if (!symbols.containsKey(key)) {
            throw node.error("unknown symbol " + Wording.quote(node.text()) + "; " + advice());
        }
        return key;
    }

    BitSet walkableSymbols() {
        BitSet walkable = new BitSet();
        symbols.forEach((key, symbol) -> walkable.set(key, symbol.ground().walkable()));
        return walkable;
    }

    /** For one who wrote a symbol that is none of these. */
    String advice() {
        return "use one of " + listed() + " or add it to the scenario's map.legend";
    }

    private String listed() {
        return symbols.keySet().stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static Legend ofGrounds(Map<Character, Ground> grounds) {
        Map<Character, Symbol> symbols = new TreeMap<>();
        grounds.forEach((key, ground) -> symbols.put(key, new Symbol(ground, NOTHING, true, false, NOTHING)));
        return new Legend(symbols);
    }

    private static char symbolOf(Node node) {
        String text = node.text();
        if (text.length() != 1 || text.charAt(0) < FIRST_SYMBOL || text.charAt(0) > LAST_SYMBOL) {
            throw node.error("a symbol is one ASCII letter, digit or punctuation mark");
        }
        return text.charAt(0);
    }

    private static Ground borrowed(Fields entry, Map<Character, Symbol> lenders) {
        Symbol lender =
                lenders.get(entry.optional("ground").map(Legend::symbolOf).orElse(OPEN));
        if (lender == null) {
            throw entry.required("ground")
                    .expected("a symbol with a ground of its own: one of " + new Legend(lenders).listed());
        }
        return lender.ground();
    }

    private static Symbol symbol(Fields entry, Ground base, Vocabulary words) {
        if (!entry.has("prop")) {
            entry.forbid("lit", "only a prop is lit");
            entry.forbid("open", "only a prop that is a door is open");
        }
        Ground ground = new Ground(
                entry.optional("name").map(Node::name).orElse(base.name()),
                entry.bool("walkable", base.walkable()),
                entry.bool("blocksSight", base.blocksSight()),
                entry.percent("cost", Ground.BASE_COST, Ground.MAX_COST, base.costPercent()),
                entry.share("defence", 100, base.defencePercent()),
                entry.share("cover", Ability.CERTAIN, base.cover()),
                entry.choice("fuel", base.fuel()));
        return new Symbol(
                ground,
                words.props().indexOrNone(entry, "prop"),
                entry.bool("lit", true),
                entry.bool("open", false),
                words.cellEffects().indexOrNone(entry, "cellEffect"));
    }
}
