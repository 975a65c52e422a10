package dev.warhost.server.replication;

import dev.warhost.protocol.wire.Records;
import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.Battle;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fixture;
import dev.warhost.sim.vision.Fixtures;
import dev.warhost.sim.vision.Fixtures.Presence;
import dev.warhost.sim.vision.Knowledge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The props, cell effects and lights that one feed's side knows of, and which of them have changed since its previous
 * frame. A piece is looked at only when the simulation lists it, or when the fog flips on its cell.
 *
 * <p>Slots, and the order of the simulation's lists, depend on what is hidden. So changes are sorted by id before they
 * are filed, and the order on every shelf follows from what the side has seen alone.
 */
final class Scenery {
    private static final Comparator<Piece> BY_ID = Comparator.comparingInt(piece -> piece.id);

    final PieceIndex index;

    /** The pieces that have changed, by id. */
    final List<Piece> news = new ArrayList<>();

    /** Indexes into {@link #news}, by the shelf of all that the piece covered or covers. */
    final TickLists newsByShelf;

    private final Units units;
    private final Changes changes;
    private final Sight sight;
    private final boolean binary;
    private final ReplicationCounters counters;
    private final List<Layer> layers;
    private final List<Piece> due = new ArrayList<>();
    private final Fixture description = new Fixture();
    private final UnitRecord track = new UnitRecord();
    private boolean surveyed;
    private int edition;

    /** The pieces of one type, by slot. */
    private record Layer(Fixtures fixtures, List<Piece> pieces) {
        Piece piece(int slot) {
            while (pieces.size() <= slot) {
                pieces.add(new Piece(fixtures, pieces.size()));
            }
            return pieces.get(slot);
        }
    }

    Scenery(Battle battle, Changes changes, Sight sight, boolean binary, ReplicationCounters counters) {
        this.changes = changes;
        this.sight = sight;
        this.binary = binary;
        this.counters = counters;
        units = battle.units();
        index = new PieceIndex(changes.grid, battle.scenario().terrain());
        newsByShelf = new TickLists(changes.grid.shelving.size());
        layers = battle.fog().knowledge().fixtures().stream()
                .map(fixtures -> new Layer(fixtures, new ArrayList<>()))
                .toList();
    }

    /** Whether the battle can have no fixture at all. */
    boolean isBare() {
        return layers.isEmpty();
    }

    /** Counts the calls of {@link #capture}. */
    int edition() {
        return edition;
    }

    /** Called before each round of frames, after {@link Changes#capture}. */
    void capture(boolean ticked) {
        edition++;
        for (int i = 0; i < news.size(); i++) {
            if (news.get(i).isGliding()) {
                putDue(news.get(i));
            }
        }
        news.clear();
        newsByShelf.clear();
        if (!surveyed) {
            surveyed = true;
            layers.forEach(
                    layer -> IntStream.range(0, layer.fixtures.slots()).forEach(slot -> putDue(layer.piece(slot))));
        } else if (ticked) {
            findChanged();
        }
        for (int i = 0; i < due.size(); i++) {
            review(due.get(i), ticked);
        }
        counters.fixturesVisited += due.size();
        due.clear();
        fileNews();
    }

    private void findChanged() {
        for (Layer layer : layers) {
            for (int i = 0; i < layer.fixtures.changedCount(); i++) {
                putDue(layer.piece(layer.fixtures.changed(i)));
            }
        }
        sight.forEachFlippedCell(index.occupied, (cellX, cellY) -> {
            for (Piece piece = index.firstInCell(cellX, cellY); piece != null; piece = piece.nextInCell) {
                putDue(piece);
            }
        });
    }

    private void putDue(Piece piece) {
        if (piece.reviewedIn != edition) {
            piece.reviewedIn = edition;
            due.add(piece);
        }
    }

    private void review(Piece piece, boolean ticked) {
        piece.formerSpan = piece.span;
        piece.presence = sight.describe(piece.fixtures, piece.slot, description);
        if (piece.presence == Presence.PRESENT) {
            takeDescription(piece);
            takeMotion(piece, ticked);
        } else {
            piece.span = Span.EMPTY;
            piece.changedFields = 0;
            piece.moved = false;
            piece.velocityX = 0;
            piece.velocityY = 0;
        }
        if (piece.changedFields != 0 || piece.moved || piece.isGliding() || !piece.span.equals(piece.formerSpan)) {
            piece.newsIn = edition;
            news.add(piece);
        }
        if (sight.isFogged()) {
            index.moveToCell(piece, cellToWatch(piece));
        }
    }

    /** Where a flip of the fog could change a piece that has just been described, or {@link Point#NONE}. */
    private long cellToWatch(Piece piece) {
        boolean watched = piece.fixtures.followsFog(piece.slot)
                && (piece.presence == Presence.PRESENT
                        || piece.fixtures.describe(piece.slot, Knowledge.ALL_SEEING, description) == Presence.PRESENT);
        return watched ? Point.of(Fixed.cell(description.x), Fixed.cell(description.y)) : Point.NONE;
    }

    private void takeDescription(Piece piece) {
        int padding = Tracks.toWire(description.padding);
        int kindField = description.kind == piece.kind ? 0 : Records.LIGHT_KIND;
        piece.changedFields = switch (piece.fixtures.type()) {
            case PROP ->
                (description.health == piece.health ? 0 : Records.HEALTH)
                        | (padding == piece.padding ? 0 : Records.PADDING)
                        | (Objects.equals(description.open, piece.open) ? 0 : Records.OPEN);
            case CELL -> kindField;
            case LIGHT -> kindField | (description.baked == piece.baked ? 0 : Records.BAKED);
        };
        piece.id = description.id;
        piece.kind = description.kind;
        piece.health = description.health;
        piece.padding = padding;
        piece.open = description.open;
        piece.source = description.source;
        piece.baked = description.baked;
        piece.span = new Span(
                ChunkGrid.line(description.left),
                ChunkGrid.line(description.top),
                ChunkGrid.line(description.right),
                ChunkGrid.line(description.bottom));
    }

    /** In binary, a light that a unit carries shares its bearer's track, so the two never part on the screen. */
    private void takeMotion(Piece piece, boolean ticked) {
        long place = Point.of(description.x, description.y);
        boolean mayBeCarried = binary && piece.fixtures.type() == Fixtures.Type.LIGHT;
        int bearer = mayBeCarried ? units.slotOf(description.source) : Units.NOBODY;
        if (bearer != Units.NOBODY && units.position(bearer) == place) {
            changes.tracks.copyInto(track, bearer);
        } else {
            Tracks.standStill(track, description.x, description.y);
        }
        int steps = ticked ? 1 : 0;
        boolean foreseen = track.x == piece.x + steps * piece.velocityX
                && track.y == piece.y + steps * piece.velocityY
                && track.velocityX == piece.velocityX
                && track.velocityY == piece.velocityY;
        piece.changedFields |= foreseen ? 0 : Records.MOTION;
        piece.moved = place != piece.place;
        piece.place = place;
        piece.x = track.x;
        piece.y = track.y;
        piece.velocityX = track.velocityX;
        piece.velocityY = track.velocityY;
    }

    private void fileNews() {
        news.sort(BY_ID);
        for (int i = 0; i < news.size(); i++) {
            Piece piece = news.get(i);
            if (!piece.span.equals(piece.formerSpan)) {
                index.reshelve(piece);
            }
            newsByShelf.add(changes.grid.shelving.shelfOf(piece.span.union(piece.formerSpan)), i);
        }
    }
}
