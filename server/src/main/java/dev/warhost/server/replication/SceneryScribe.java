package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.LeaveReason;
import dev.warhost.protocol.wire.LightRecord;
import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.state.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a client's share of the {@link Scenery}, by the rule that {@link Assembler} has for units: the client had a piece
 * if its former span overlapped the former view, and will have it if its span overlaps the view. Each record is encoded
 * once a frame, when the first client needs it.
 */
final class SceneryScribe {
    private final Scenery scenery;
    private final Lexicon lexicon;
    private final Records records;
    private final FrameWriter writer;
    private final LightRecord light = new LightRecord();
    private final List<Piece> found = new ArrayList<>();
    private final IntList nearShelves = new IntList();

    private final RecordMemo enterRecords = new RecordMemo();
    private final RecordMemo updateRecords = new RecordMemo();
    private final RecordMemo leaveRecords = new RecordMemo();
    private int recordsEdition;

    // The answer of the last call of newsNear, which a client's frame needs three times.
    private final List<Piece> news = new ArrayList<>();
    private @Nullable View newsView;
    private int newsEdition;

    SceneryScribe(Scenery scenery, Lexicon lexicon, Records records, FrameWriter writer) {
        this.scenery = scenery;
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
        List<Piece> changed = newsNear(after);
        boolean moving = false;
        for (int i = 0; i < changed.size(); i++) {
            Piece piece = changed.get(i);
            if (piece.span.overlaps(after.span()) && piece.formerSpan.overlaps(before.span())) {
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
        List<Piece> changed = newsNear(view);
        for (int i = 0; i < changed.size(); i++) {
            Piece piece = changed.get(i);
            boolean has = piece.span.overlaps(view.span());
            if (has != piece.formerSpan.overlaps(view.span()) || (has && (piece.moved || piece.changedFields != 0))) {
                return false;
            }
        }
        return true;
    }

    /** All that shows in a view. The list holds until the next call. */
    List<Piece> wholeView(View view) {
        found.clear();
        scenery.index.collect(view.span(), Span.EMPTY, nearShelves, found);
        return found;
    }

    int enterRecord(Piece piece) {
        int record = recall(enterRecords, piece);
        if (record == RecordMemo.NONE) {
            record = enterRecords.put(piece.number(), records.count());
            lexicon.reveal(piece.fixtures.type(), piece.kind);
            switch (piece.fixtures.type()) {
                case PROP ->
                    records.enterProp(
                            piece.id,
                            piece.kind,
                            piece.x,
                            piece.y,
                            piece.health == 0 ? -1 : piece.health,
                            piece.padding,
                            piece.open);
                case CELL -> records.enterCell(piece.id, piece.kind, piece.x, piece.y);
                case LIGHT -> records.enterLight(asLight(piece));
            }
        }
        return record;
    }

    int updateRecord(Piece piece) {
        int record = recall(updateRecords, piece);
        if (record == RecordMemo.NONE) {
            record = updateRecords.put(piece.number(), records.count());
            lexicon.reveal(piece.fixtures.type(), piece.kind);
            switch (piece.fixtures.type()) {
                case PROP ->
                    records.updateProp(
                            piece.id,
                            piece.health,
                            piece.padding,
                            Boolean.TRUE.equals(piece.open),
                            piece.changedFields);
                case CELL -> records.updateCell(piece.id, piece.kind);
                case LIGHT -> records.updateLight(asLight(piece), piece.changedFields);
            }
        }
        return record;
    }

    private int leaveRecord(Piece piece) {
        int record = recall(leaveRecords, piece);
        if (record == RecordMemo.NONE) {
            record = leaveRecords.put(piece.number(), records.count());
            records.leave(
                    piece.id,
                    switch (piece.presence) {
                        case PRESENT -> LeaveReason.CULLED;
                        case HIDDEN -> LeaveReason.HIDDEN;
                        case GONE -> LeaveReason.DIED;
                    });
        }
        return record;
    }

    /** Finds the pieces that a client has with one view and not with the other. One is its view now, the other its former. */
    private void findOnlyIn(View with, View without, boolean withIsNow) {
        found.clear();
        if (with != without && !scenery.isBare()) {
            scenery.index.collect(with.span(), without.span(), nearShelves, found);
            found.removeIf(piece -> piece.newsIn == scenery.edition());
        }
        List<Piece> changed = newsNear(with);
        for (int i = 0; i < changed.size(); i++) {
            Piece piece = changed.get(i);
            if ((withIsNow ? piece.span : piece.formerSpan).overlaps(with.span())
                    && !(withIsNow ? piece.formerSpan : piece.span).overlaps(without.span())) {
                found.add(piece);
            }
        }
    }

    /** The pieces that have changed, and are or were in a view or near it. */
    private List<Piece> newsNear(View view) {
        if (scenery.news.isEmpty()) {
            return scenery.news;
        }
        if (view != newsView || newsEdition != scenery.edition()) {
            newsView = view;
            newsEdition = scenery.edition();
            news.clear();
            TickLists lists = scenery.newsByShelf;
            IntList shelves = view.shelves();
            for (int i = 0; i < shelves.size(); i++) {
                for (int item = lists.first(shelves.get(i)); item >= 0; item = lists.next(item)) {
                    news.add(scenery.news.get(item));
                }
            }
        }
        return news;
    }

    private int recall(RecordMemo memo, Piece piece) {
        if (recordsEdition != scenery.edition()) {
            recordsEdition = scenery.edition();
            enterRecords.clear();
            updateRecords.clear();
            leaveRecords.clear();
        }
        return memo.get(piece.number());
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
