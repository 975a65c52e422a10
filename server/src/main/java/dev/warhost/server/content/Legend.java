package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.space.Ground;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ground that each symbol of a map stands for. */
record Legend(Map<Character, Ground> grounds) {
    static final char FIRST_SYMBOL = '!';
    static final char LAST_SYMBOL = '~';

    static final Legend ROWS = new Legend(
            Map.of('.', Ground.OPEN, '#', Ground.WALL, '~', Ground.WATER, 'T', Ground.FOREST, ',', Ground.ROUGH));

    /** Swamp costs what open ground does, as the benchmark's published path lengths assume. */
    static final Legend MOVING_AI = new Legend(Map.of(
            '.', Ground.OPEN,
            'G', Ground.OPEN,
            'S', new Ground("swamp", true, false, Ground.BASE_COST),
            '@', Ground.WALL,
            'O', Ground.WALL,
            'T', new Ground("trees", false, true, Ground.BASE_COST),
            'W', Ground.WATER));

    /** Adds a scenario's own symbols. One that is redefined keeps whatever its entry leaves out. */
    Legend with(Node legend) {
        Map<Character, Ground> extended = new TreeMap<>(grounds);
        legend.named(LAST_SYMBOL - FIRST_SYMBOL + 1).forEach((key, entry) -> {
            char symbol = key.charAt(0);
            if (key.length() > 1 || symbol < FIRST_SYMBOL || symbol > LAST_SYMBOL) {
                throw entry.error("a symbol is one ASCII letter, digit or punctuation mark");
            }
            extended.put(symbol, ground(entry, grounds.get(symbol)));
        });
        return new Legend(extended);
    }

    String symbols() {
        return grounds.keySet().stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static Ground ground(Node entry, @Nullable Ground redefined) {
        Fields fields = entry.fields(ScenarioFormat.GroundEntry.class);
        Ground base = redefined == null ? Ground.OPEN : redefined;
        return new Ground(
                redefined == null || fields.has("name")
                        ? fields.required("name").name()
                        : base.name(),
                fields.bool("walkable", base.walkable()),
                fields.bool("blocksSight", base.blocksSight()),
                fields.optional("cost").map(Legend::costPercent).orElse(base.costPercent()),
                fields.share("defence", 100, base.defencePercent()),
                fields.share("cover", Ability.CERTAIN, base.cover()),
                fields.choice("fuel", base.fuel()));
    }

    private static int costPercent(Node cost) {
        return (int) Math.round(Ground.BASE_COST * cost.number(1, (double) Ground.MAX_COST / Ground.BASE_COST));
    }
}
