package dev.warhost.server.replication;

import dev.warhost.sim.space.Point;
import dev.warhost.sim.vision.Fixtures;
import org.jspecify.annotations.Nullable;

/** One prop, cell effect or light, as a feed's clients have it. */
final class Piece {
    private static final int TYPES = Fixtures.Type.values().length;

    final Fixtures fixtures;
    final int slot;

    /** The chunks that it shows in, or {@link Span#EMPTY} while the side does not know it to be there. */
    Span span = Span.EMPTY;

    Fixtures.Presence presence = Fixtures.Presence.HIDDEN;

    // As it was last described. Places and lengths are in wire units.
    int id;
    int kind;
    int x;
    int y;
    int velocityX;
    int velocityY;
    int health;
    int padding;

    @Nullable
    Boolean open;

    int source;
    boolean baked;

    /** The {@code Point} where it truly is. A binary client's {@link #x} and {@link #y} may be a little off. */
    long place;

    /** The last edition in which it was looked at. */
    int reviewedIn = ChunkNews.NONE;

    /** The last edition in which it had changed. */
    int newsIn = ChunkNews.NONE;

    // What changed in that edition.
    Span formerSpan = Span.EMPTY;
    int changedFields;
    boolean moved;

    // Where the index has it.
    long cell = Point.NONE;

    @Nullable
    Piece nextInCell;

    int placeOnShelf;

    Piece(Fixtures fixtures, int slot) {
        this.fixtures = fixtures;
        this.slot = slot;
    }

    /** Unique among a battle's pieces, and small. */
    int number() {
        return slot * TYPES + fixtures.type().ordinal();
    }

    boolean isGliding() {
        return (velocityX | velocityY) != 0;
    }
}
