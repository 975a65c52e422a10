package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.LeaveReason;
import dev.warhost.protocol.wire.Records;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The props, cell effects and lights of a {@link Film}: it adds up the news of a {@link Scenery} from frame to frame. */
final class FilmedScenery {
    private final Scenery scenery;
    private final SceneryScribe scribe;
    private final Records records;
    private final FrameWriter writer;
    private final View everything;

    /** By id, since between two frames a slot can pass to another thing, and a thing to another slot. */
    private final Map<Integer, News> news = new LinkedHashMap<>();

    private static final class News {
        final boolean wasThere;
        boolean went;
        int changedFields;

        /** Null while it is not there. */
        @Nullable
        Piece piece;

        News(boolean wasThere) {
            this.wasThere = wasThere;
        }
    }

    FilmedScenery(
            Scenery scenery, ChunkGrid grid, Camera wholeMap, Lexicon lexicon, Records records, FrameWriter writer) {
        this.scenery = scenery;
        this.records = records;
        this.writer = writer;
        scribe = new SceneryScribe(scenery, lexicon, records, writer);
        everything = new View(grid);
        everything.fit(wholeMap, 0, new View(grid));
        scenery.capture(false);
    }

    void noteTick() {
        scenery.capture(true);
        List<Piece> changed = scenery.news;
        for (int i = 0; i < changed.size(); i++) {
            Piece piece = changed.get(i);
            News known = news.computeIfAbsent(piece.id, id -> new News(!piece.formerSpan.isEmpty()));
            known.piece = piece.span.isEmpty() ? null : piece;
            known.went |= piece.span.isEmpty();
            known.changedFields |= piece.changedFields;
        }
    }

    /** Leaves take a frame of their own, ahead of the rest, because an id that went may have come back. */
    void writeLeaves() {
        forgetRecords();
        news.forEach((id, known) -> {
            if (known.wasThere && known.went) {
                records.leave(id, LeaveReason.DIED);
            }
        });
        writer.append(Section.LEAVE, records, 0, records.count());
    }

    void writeEnters() {
        for (News known : news.values()) {
            if (known.piece != null && (known.went || !known.wasThere)) {
                append(Section.ENTER, scribe.enterRecord(known.piece));
            }
        }
    }

    /** Completes a frame. */
    void writeUpdates() {
        for (News known : news.values()) {
            if (known.piece != null && known.wasThere && !known.went && known.changedFields != 0) {
                known.piece.changedFields = known.changedFields;
                append(Section.UPDATE, scribe.updateRecord(known.piece));
            }
        }
        news.clear();
    }

    void writeAll() {
        forgetRecords();
        for (Piece piece : scribe.wholeView(everything)) {
            append(Section.ENTER, scribe.enterRecord(piece));
        }
    }

    /** The scribe remembers a piece's records for one edition of the scenery. */
    private void forgetRecords() {
        records.clear();
        scenery.capture(false);
    }

    private void append(Section section, int record) {
        writer.append(section, records, record, record + 1);
    }
}
