package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.LeaveReason;
import dev.warhost.protocol.wire.LightRecord;
import dev.warhost.protocol.wire.Records;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a client's share of the {@link Scenery}, by the rule that {@link Assembler} has for units: the client had a piece
 * if its former span overlapped the former view, and will have it if its span overlaps the view. Each record is encoded
 * once a frame, when the first client needs it.
 */
final class SceneryScribe {
    private final Scenery scenery;
    private final Shelving shelving;
    private final Lexicon lexicon;
    private final Records records;
    private final FrameWriter writer;
    private final LightRecord light = new LightRecord();
    private final List<Piece> found = new ArrayList<>();

    SceneryScribe(Scenery scenery, Shelving shelving, Lexicon lexicon, Records records, FrameWriter writer) {
        this.scenery = scenery;
        this.shelving = shelving;
        this.lexicon = lexicon;
        this.records = records;
        this.writer = writer;
    }

    /** Returns how many entered. */
    int enters(View before, View after) {
        findOnlyIn(after, before, true);
        for (int i = 0; i < found.size(); i++) {
            append(Section.ENTER, enterRecord(found.get(i)));
        }
        return found.size();
    }

    /** Returns whether a piece in view moved. */
    boolean updates(View before, View after) {
        findNews(after);
        boolean moving = false;
        for (int i = 0; i < found.size(); i++) {
            Piece piece = found.get(i);
            if (piece.span.overlaps(after.span) && piece.formerSpan.overlaps(before.span)) {
                moving |= piece.moved;
                if (piece.changedFields != 0) {
                    append(Section.UPDATE, updateRecord(piece));
                }
            }
        }
        return moving;
    }

    /** Returns how many left. */
    int leaves(View before, View after) {
        findOnlyIn(before, after, false);
        for (int i = 0; i < found.size(); i++) {
            append(Section.LEAVE, leaveRecord(found.get(i)));
        }
        return found.size();
    }

    /** Whether a client that was sent this view at the previous frame has nothing to hear. */
    boolean isQuiet(View view) {
        findNews(view);
        for (int i = 0; i < found.size(); i++) {
            Piece piece = found.get(i);
            boolean has = piece.span.overlaps(view.span);
            if (has != piece.formerSpan.overlaps(view.span) || (has && (piece.moved || piece.changedFields != 0))) {
                return false;
            }
        }
        return true;
    }

    /** All that shows in a view. The list holds until the next call. */
    List<Piece> wholeView(View view) {
        found.clear();
        if (!scenery.isBare()) {
            for (int shelf : view.shelves()) {
                for (Piece piece = scenery.index.firstOnShelf(shelf); piece != null; piece = piece.nextOnShelf) {
                    if (piece.span.overlaps(view.span)) {
                        found.add(piece);
                    }
                }
            }
        }
        return found;
    }

    int enterRecord(Piece piece) {
        forgetOldRecords(piece);
        if (piece.enterRecord == ChunkNews.NONE) {
            piece.enterRecord = records.count();
            lexicon.reveal(piece.fixtures.type(), piece.kind);
            switch (piece.fixtures.type()) {
                case PROP ->
                    records.enterProp(
                            piece.id,
                            piece.kind,
                            piece.x,
                            piece.y,
                            piece.health == 0 ? -1 : piece.health,
                            piece.padding);
                case CELL -> records.enterCell(piece.id, piece.kind, piece.x, piece.y);
                case LIGHT -> records.enterLight(asLight(piece));
            }
        }
        return piece.enterRecord;
    }

    private int updateRecord(Piece piece) {
        forgetOldRecords(piece);
        if (piece.updateRecord == ChunkNews.NONE) {
            piece.updateRecord = records.count();
            lexicon.reveal(piece.fixtures.type(), piece.kind);
            switch (piece.fixtures.type()) {
                case PROP -> records.updateProp(piece.id, piece.health, piece.padding, piece.changedFields);
                case CELL -> records.updateCell(piece.id, piece.kind);
                case LIGHT -> records.updateLight(asLight(piece), piece.changedFields);
            }
        }
        return piece.updateRecord;
    }

    private int leaveRecord(Piece piece) {
        forgetOldRecords(piece);
        if (piece.leaveRecord == ChunkNews.NONE) {
            piece.leaveRecord = records.count();
            records.leave(
                    piece.id,
                    switch (piece.presence) {
                        case PRESENT -> LeaveReason.CULLED;
                        case HIDDEN -> LeaveReason.HIDDEN;
                        case GONE -> LeaveReason.DIED;
                    });
        }
        return piece.leaveRecord;
    }

    /** Finds the pieces that a client has with one view and not with the other. One is its view now, the other its former. */
    private void findOnlyIn(View with, View without, boolean withIsNow) {
        findNews(with);
        if (!found.isEmpty()) {
            found.removeIf(piece -> !(withIsNow ? piece.span : piece.formerSpan).overlaps(with.span)
                    || (withIsNow ? piece.formerSpan : piece.span).overlaps(without.span));
        }
        if (with == without || scenery.isBare()) {
            return;
        }
        for (int shelf : with.shelves()) {
            Piece first = shelving.isWithin(shelf, without.span) ? null : scenery.index.firstOnShelf(shelf);
            for (Piece piece = first; piece != null; piece = piece.nextOnShelf) {
                if (piece.newsIn != scenery.edition()
                        && piece.span.overlaps(with.span)
                        && !piece.span.overlaps(without.span)) {
                    found.add(piece);
                }
            }
        }
    }

    /** Finds the pieces that have changed, and are or were in a view or near it. */
    private void findNews(View view) {
        found.clear();
        if (!scenery.news.isEmpty()) {
            TickLists lists = scenery.newsByShelf;
            for (int shelf : view.shelves()) {
                for (int news = lists.first(shelf); news >= 0; news = lists.next(news)) {
                    found.add(scenery.news.get(news));
                }
            }
        }
    }

    private void forgetOldRecords(Piece piece) {
        if (piece.encodedIn != scenery.edition()) {
            piece.encodedIn = scenery.edition();
            piece.enterRecord = ChunkNews.NONE;
            piece.updateRecord = ChunkNews.NONE;
            piece.leaveRecord = ChunkNews.NONE;
        }
    }

    private LightRecord asLight(Piece piece) {
        light.id = piece.id;
        light.kind = piece.kind;
        light.x = piece.x;
        light.y = piece.y;
        light.velocityX = piece.velocityX;
        light.velocityY = piece.velocityY;
        light.source = piece.source;
        light.baked = piece.baked;
        return light;
    }

    private void append(Section section, int record) {
        writer.append(section, records, record, record + 1);
    }
}
