package dev.warhost.server.content;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.state.Shuffle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Puts props and cell effects on a map: those of its legend's symbols, then those that it lists. */
final class Furnishing {
    private final Vocabulary words;
    private final Places places;
    private final List<PropKind> propKinds;
    private final List<CellKind> cellKinds;
    private final List<Setting.Prop> props = new ArrayList<>();
    private final List<Setting.Patch> patches = new ArrayList<>();
    private final BitSet withProp = new BitSet();
    private final BitSet withSolidProp = new BitSet();
    private final BitSet blocked = new BitSet();
    private final BitSet covered = new BitSet();
    private int coveredCells;

    Furnishing(
            Fields map,
            Grid grid,
            Vocabulary words,
            Places places,
            List<PropKind> propKinds,
            List<CellKind> cellKinds) {
        this.words = words;
        this.places = places;
        this.propKinds = propKinds;
        this.cellKinds = cellKinds;
        grid.forEachFurnished((symbol, cell) -> furnish(symbol, cell, map.node()));

        List<Fields> listed = map.items("props", Setting.MAX_PROPS).stream()
                .map(node -> node.fields(BattlefieldFormat.PlacedProp.class))
                .toList();
        // Single props first, so that no scattered one takes their cell.
        listed.stream().filter(Furnishing::isSingle).forEach(this::placeOne);
        List<Fields> scattered =
                listed.stream().filter(entry -> !isSingle(entry)).toList();
        if (!scattered.isEmpty()) {
            BitSet claimed = Armies.claimedCells(words.roster(), places);
            scattered.forEach(entry -> scatter(entry, claimed));
        }
        map.items("cellEffects", Setting.MAX_CELL_EFFECTS)
                .forEach(node -> lay(node.fields(BattlefieldFormat.PlacedCells.class)));
    }

    List<Setting.Prop> props() {
        return props;
    }

    List<Setting.Patch> patches() {
        return patches;
    }

    /** The cells on which a prop stands in the way. */
    BitSet blocked() {
        return blocked;
    }

    private static boolean isSingle(Fields entry) {
        return entry.oneOf(List.of("at", "area")).equals("at");
    }

    private void furnish(Legend.Symbol symbol, int cell, Node map) {
        if (symbol.prop() != Legend.NOTHING) {
            add(symbol.prop(), centre(cell), symbol.lit(), symbol.open(), map);
        }
        if (symbol.cellEffect() != Legend.NOTHING) {
            add(symbol.cellEffect(), oneCell(cell), map);
        }
    }

    private void placeOne(Fields entry) {
        entry.forbid("count", "\"at\" places one prop; give several an area");
        Node at = entry.required("at");
        add(
                words.props().indexOf(entry.required("kind")),
                places.point(at),
                entry.bool("lit", true),
                entry.bool("open", false),
                at);
    }

    /** The order comes from the entry alone: a map is the same in every battle, and tells nothing of the seed. */
    private void scatter(Fields entry, BitSet claimed) {
        int kind = words.props().indexOf(entry.required("kind"));
        int count = entry.integer("count", 1, Setting.MAX_PROPS, 1);
        Zone area = places.area(entry.required("area"));
        int cells = area.width() * area.height();
        Shuffle order = new Shuffle(cells, Mix.mix(entry.required("kind").text().hashCode(), places.cellOf(area, 0)));
        int placed = 0;
        for (int nth = 0; nth < cells && placed < count; nth++) {
            int cell = places.cellOf(area, order.at(nth));
            if (places.ground(cell).walkable() && !withProp.get(cell) && !claimed.get(cell)) {
                add(kind, centre(cell), entry.bool("lit", true), entry.bool("open", false), entry.node());
                placed++;
            }
        }
        if (placed < count) {
            throw entry.required("area")
                    .error("has " + Wording.count(placed) + " free, walkable cells for " + Wording.count(count)
                            + " props");
        }
    }

    private void add(int kind, long point, boolean lit, boolean open, Node source) {
        if (props.size() == Setting.MAX_PROPS) {
            throw source.error("the map has more than the limit of " + Wording.count(Setting.MAX_PROPS) + " props");
        }
        PropKind prop = propKinds.get(kind);
        if (open && !prop.door()) {
            throw source.error("\"" + prop.name() + "\" cannot start open; give that prop door: true");
        }
        int cell = places.cellOf(point);
        if (prop.door() || prop.blocks() || prop.blocksSight() || prop.burns() || prop.health() > 0) {
            if (withSolidProp.get(cell)) {
                throw source.error(places.describe(cell) + " already has a prop that blocks, burns or can be damaged");
            }
            withSolidProp.set(cell);
            blocked.set(cell, prop.blocks() && !open);
        }
        withProp.set(cell);
        props.add(new Setting.Prop(kind, Point.x(point), Point.y(point), lit, open));
    }

    private void lay(Fields entry) {
        int kind = words.cellEffects().indexOf(entry.required("kind"));
        Node where = entry.required(isSingle(entry) ? "at" : "area");
        Zone area = isSingle(entry) ? oneCell(places.cellOf(places.point(where))) : places.area(where);
        if (places.count(area, cell -> canHold(cell, cellKinds.get(kind)), 1) == 0) {
            throw where.error(
                    "has no cell on which " + Wording.quote(cellKinds.get(kind).name()) + " can lie");
        }
        add(kind, area, where);
    }

    private boolean canHold(int cell, CellKind kind) {
        Ground ground = places.ground(cell);
        return withSolidProp.get(cell) || (ground.walkable() && !(kind.burning() && ground.fuel() == Ground.Fuel.WET));
    }

    private void add(int kind, Zone area, Node source) {
        for (int nth = 0; nth < area.width() * area.height(); nth++) {
            int cell = places.cellOf(area, nth);
            if (!covered.get(cell) && canHold(cell, cellKinds.get(kind))) {
                covered.set(cell);
                coveredCells++;
            }
        }
        if (coveredCells > Setting.MAX_CELL_EFFECTS) {
            throw source.error(
                    "the map has more than the limit of " + Wording.count(Setting.MAX_CELL_EFFECTS) + " cell effects");
        }
        patches.add(new Setting.Patch(kind, area.cellX(), area.cellY(), area.width(), area.height()));
    }

    private long centre(int cell) {
        return Point.of(Fixed.centre(places.column(cell)), Fixed.centre(places.row(cell)));
    }

    private Zone oneCell(int cell) {
        return new Zone("", places.column(cell), places.row(cell), 1, 1);
    }
}
