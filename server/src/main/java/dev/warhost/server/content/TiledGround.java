package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.warhost.server.content.GroundRules.Effect;
import dev.warhost.server.content.GroundRules.Rule;
import dev.warhost.server.tiled.Bounds;
import dev.warhost.server.tiled.Layer;
import dev.warhost.server.tiled.MapObject;
import dev.warhost.server.tiled.Tile;
import dev.warhost.server.tiled.TileData;
import dev.warhost.server.tiled.TiledMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a Tiled map into rows of symbols. Terrain is painted layer by layer, so the topmost wins. Then each blocked cell
 * that could still be walked on becomes wall, which leaves a blocked lake water that can be seen across.
 */
final class TiledGround {
    private final TiledMap map;
    private final Bounds bounds;
    private final GroundRules rules;
    private final byte[] symbols;
    private final BitSet blocked = new BitSet();
    private final int unwalkable;

    private final List<MapFindings.Layer> layers = new ArrayList<>();
    private final List<MapFindings.Match> matches = new ArrayList<>();
    private final IdentityHashMap<Rule, BitSet> cellsOfLayer = new IdentityHashMap<>();
    private final Set<Rule> applied = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> blockingClasses = new TreeSet<>();
    private boolean anyTileShapes;

    TiledGround(TiledMap map, GroundRules rules, ObjectRoles roles, Legend legend) {
        this.map = map;
        this.rules = rules;
        bounds = map.bounds();
        symbols = new byte[(int) bounds.cells()];
        Arrays.fill(symbols, (byte) Legend.OPEN);
        for (Layer layer : map.layers()) {
            if (layer.tiles() != null) {
                layTiles(layer, layer.tiles());
            }
            layer.objects().stream()
                    .filter(object -> roles.of(layer, object).isEmpty())
                    .forEach(object -> layObject(layer, object));
            record(layer);
        }
        BitSet walkable = legend.walkableSymbols();
        blocked.stream().filter(cell -> walkable.get(symbols[cell])).forEach(cell -> symbols[cell] = Legend.WALL);
        unwalkable = (int) IntStream.range(0, symbols.length)
                .filter(cell -> !walkable.get(symbols[cell]))
                .count();
    }

    List<String> rows() {
        return IntStream.range(0, bounds.height())
                .mapToObj(y -> new String(symbols, y * bounds.width(), bounds.width(), US_ASCII))
                .toList();
    }

    List<MapFindings.Layer> layers() {
        return layers;
    }

    List<MapFindings.Match> matches() {
        return matches;
    }

    Stream<String> warnings() {
        Stream<String> idle = rules.all()
                .filter(rule -> rule.own() && !applied.contains(rule))
                .map(rule -> "the rule " + rule.wording() + " applies to no cell");
        return Stream.of(nothingBlocked().stream(), everythingBlocked().stream(), idle)
                .flatMap(warnings -> warnings);
    }

    Optional<String> everythingBlocked() {
        String advice = blockingClasses.isEmpty()
                ? ". A scenario chooses what blocks with map.blocking"
                : ". If a class of tile marks the free cells, name it in the scenario's map.blocking.except; those that block have "
                        + Wording.list(blockingClasses);
        return unwalkable == symbols.length ? Optional.of("every cell is blocked" + advice) : Optional.empty();
    }

    private Optional<String> nothingBlocked() {
        String advice = anyTileShapes
                ? ". Some tiles have collision shapes: \"map.blocking: {tileShapes: true}\" in a scenario makes them block"
                : ". Name a layer \"collision\", or say what blocks in the scenario's map.blocking";
        return unwalkable == 0 ? Optional.of("nothing is blocked" + advice) : Optional.empty();
    }

    private void layTiles(Layer layer, TileData tiles) {
        IdentityHashMap<Tile, List<Rule>> verdicts = new IdentityHashMap<>();
        int count = tiles.forEach((x, y, tile) -> {
            if (bounds.contains(x, y)) {
                apply(verdicts.computeIfAbsent(tile, it -> judge(TiledPiece.of(layer, it))), bounds.indexOf(x, y));
            }
        });
        layers.add(new MapFindings.Layer(layer.path(), count));
    }

    private void layObject(Layer layer, MapObject object) {
        List<Rule> verdict = judge(TiledPiece.of(layer, object));
        if (!verdict.isEmpty()) {
            map.cover(object, cell -> apply(verdict, cell));
        }
    }

    private List<Rule> judge(TiledPiece piece) {
        List<Rule> verdict = rules.applyingTo(piece);
        anyTileShapes |= piece.hasShapes();
        if (!piece.className().isEmpty() && verdict.stream().anyMatch(rule -> rule.effect() == Effect.BLOCKS)) {
            blockingClasses.add(piece.className());
        }
        return verdict;
    }

    private void apply(List<Rule> verdict, int cell) {
        for (Rule rule : verdict) {
            cellsOfLayer.computeIfAbsent(rule, unused -> new BitSet()).set(cell);
            if (rule.effect() == Effect.BLOCKS) {
                blocked.set(cell);
            } else if (rule.effect() == Effect.PAINTS) {
                symbols[cell] = (byte) rule.symbol();
            }
        }
    }

    private void record(Layer layer) {
        rules.all().forEach(rule -> {
            BitSet cells = cellsOfLayer.remove(rule);
            if (cells != null) {
                applied.add(rule);
                matches.add(
                        new MapFindings.Match(layer.path(), rule.wording(), rule.effectWording(), cells.cardinality()));
            }
        });
    }
}
