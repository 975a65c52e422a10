package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.List;

/**
 * Puts one client's frame together from its feed's records.
 *
 * <p>One rule covers fog, deaths, crossings and camera moves at once. The client had a unit if the unit's former chunk
 * was in its former view, and will have it if its chunk is in its view. Had and will have: update. Only will have:
 * enter. Only had: leave. For a chunk's stayers the answer is the same for all, so they are copied as one block.
 */
final class Assembler {
    private final Changes changes;
    private final Units units;
    private final DrawOrder drawOrder = new DrawOrder();

    Assembler(Changes changes, Units units) {
        this.changes = changes;
        this.units = units;
    }

    /** Writes the difference between a former view and the viewer's. Returns whether anything in view moved. */
    boolean difference(Viewer viewer, View before) {
        Feed feed = viewer.feed;
        View after = viewer.view;
        for (int chunk : after.chunks) {
            enters(feed, chunk, before);
        }
        int piecesEntered = feed.sceneryScribe.enters(before, after);
        boolean moving = false;
        for (int chunk : after.chunks) {
            moving |= updates(feed, chunk, before);
        }
        moving |= feed.sceneryScribe.updates(before, after);
        feed.eventScribe.write(viewer, feed.writer);
        for (int chunk : before.chunks) {
            leaves(feed, chunk, after);
        }
        int piecesLeft = feed.sceneryScribe.leaves(before, after);
        viewer.unitsInView += feed.writer.entitiesGained() - piecesEntered + piecesLeft;
        return moving;
    }

    /** Whether a client that was sent this view at the previous frame has nothing to hear. */
    boolean isQuiet(Viewer viewer) {
        Feed feed = viewer.feed;
        for (int chunk : viewer.view.chunks) {
            if (!feed.news(chunk).isQuiet()) {
                return false;
            }
        }
        return feed.sceneryScribe.isQuiet(viewer.view) && !feed.eventScribe.hasAnyFor(viewer);
    }

    /** Writes the whole view by rising y. Of equal y, fixtures come first and then units by id. */
    void wholeView(Viewer viewer) {
        Feed feed = viewer.feed;
        drawOrder.clear();
        for (int chunk : viewer.view.chunks) {
            for (int slot = changes.residents.first(chunk); slot >= 0; slot = changes.residents.next(slot)) {
                if (feed.sight.sees(slot)) {
                    drawOrder.add(units.y[slot], units.id[slot]);
                }
            }
        }
        viewer.unitsInView = drawOrder.size();
        List<Piece> pieces = feed.sceneryScribe.wholeView(viewer.view);
        for (int i = 0; i < pieces.size(); i++) {
            drawOrder.add(Point.y(pieces.get(i).place), i - pieces.size());
        }
        drawOrder.sort(viewer.view.topCell(), viewer.view.heightInCells());
        for (int i = 0; i < drawOrder.size(); i++) {
            int tag = drawOrder.tag(i);
            append(
                    feed,
                    Section.ENTER,
                    tag > 0
                            ? feed.enterRecord(units.slotOf(tag))
                            : feed.sceneryScribe.enterRecord(pieces.get(tag + pieces.size())));
        }
        feed.eventScribe.write(viewer, feed.writer);
    }

    private static void enters(Feed feed, int chunk, View before) {
        ChunkNews news = feed.news(chunk);
        if (!before.contains(chunk)) {
            feed.encodeEnters(chunk, news);
            feed.writer.append(Section.ENTER, feed.others, news.entersFrom, news.entersTo);
        }
        for (int i = 0; i < news.arrivals; i++) {
            if (!before.contains(news.origin(i))) {
                append(feed, Section.ENTER, news.enter(i));
            }
        }
    }

    private static boolean updates(Feed feed, int chunk, View before) {
        ChunkNews news = feed.news(chunk);
        if (before.contains(chunk)) {
            feed.writer.append(Section.UPDATE, feed.updates, news.updatesFrom, news.updatesTo);
        }
        for (int i = 0; i < news.arrivals; i++) {
            if (before.contains(news.origin(i))) {
                append(feed, Section.UPDATE, news.update(i));
            }
        }
        return news.moving;
    }

    private static void leaves(Feed feed, int chunk, View after) {
        ChunkNews news = feed.news(chunk);
        if (!after.contains(chunk)) {
            feed.encodeLeaves(chunk, news);
            feed.writer.append(Section.LEAVE, feed.others, news.leavesFrom, news.leavesTo);
        }
        for (int i = 0; i < news.departures; i++) {
            if (!after.contains(news.destination(i))) {
                append(feed, Section.LEAVE, news.leave(i));
            }
        }
    }

    private static void append(Feed feed, Section section, int record) {
        if (record != ChunkNews.NONE) {
            feed.writer.append(section, feed.others, record, record + 1);
        }
    }
}
