package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Units;
import java.util.List;

/**
 * Puts one client's frame together from a press's records.
 *
 * <p>One rule covers fog, deaths, crossings and camera moves at once. The client had a unit if the unit's former chunk
 * was in its former view, and will have it if its chunk is in its view. Had and will have: update. Only will have:
 * enter. Only had: leave. For a chunk's stayers the answer is the same for all, so they are copied as one block.
 */
final class Assembler {
    final Press press;

    private final Changes changes;
    private final Units units;
    private final DrawOrder drawOrder = new DrawOrder();
    private final IntList chunksToTell = new IntList();

    Assembler(Press press, Changes changes, Units units) {
        this.press = press;
        this.changes = changes;
        this.units = units;
    }

    /** Sends a viewer its frame, if it is due one. */
    void serve(Viewer viewer) {
        Link.Flow flow = viewer.link.flow();
        if (flow == Link.Flow.STOPPED) {
            return;
        }
        boolean reset = flow == Link.Flow.WANTS_RESET || !viewer.hasPicture;
        if (reset) {
            viewer.forgetPicture();
            press.counters.resetsSent++;
        }
        View before = viewer.view;
        // The true figure would tell a side of a giant that it has not seen.
        boolean viewChanged = viewer.fitView(viewer.isFogged() ? Figures.MAX_RADIUS : units.largestRadius());
        press.writer.begin(viewer.feed.battle.tick(), reset || viewer.full);
        if (!viewer.full) {
            boolean sceneryMoved = difference(viewer, before);
            if (reset || sceneryMoved || !press.writer.isEmpty() || showsMotion(viewer.view)) {
                send(viewer, reset);
            }
        } else if (reset || viewChanged || !isQuiet(viewer)) {
            wholeView(viewer);
            send(viewer, reset);
        }
    }

    private void send(Viewer viewer, boolean reset) {
        List<byte[]> descriptions = viewer.feed.lexicon.revealed();
        while (viewer.descriptionsSent < descriptions.size()) {
            viewer.link.send(descriptions.get(viewer.descriptionsSent++));
        }
        FrameWriter frame = press.writer;
        frame.finish();
        viewer.link.sendFrame(frame, reset);
        viewer.hasPicture = true;
        press.counters.framesSent++;
        press.counters.frameBytes += frame.end(frame.count() - 1);
    }

    /** Writes the difference between a former view and the viewer's. Returns whether any scenery in view moved. */
    private boolean difference(Viewer viewer, View before) {
        View after = viewer.view;
        listChunksToTell(after, before);
        for (int i = 0; i < chunksToTell.size(); i++) {
            enters(chunksToTell.get(i), before);
        }
        int piecesEntered = press.scenery.enters(before, after);
        for (int i = 0; i < chunksToTell.size(); i++) {
            updates(chunksToTell.get(i), before);
        }
        boolean sceneryMoved = press.scenery.updates(before, after);
        press.events.write(viewer, press.writer);
        if (before != after) { // Otherwise the list is the same.
            listChunksToTell(before, after);
        }
        for (int i = 0; i < chunksToTell.size(); i++) {
            leaves(chunksToTell.get(i), after);
        }
        int piecesLeft = press.scenery.leaves(before, after);
        viewer.unitsInView += press.writer.entitiesGained() - piecesEntered + piecesLeft;
        return sceneryMoved;
    }

    /** Those of a view that have records, or that another view lacks. */
    private void listChunksToTell(View view, View other) {
        chunksToTell.clear();
        for (int i = 0; i < view.chunks.size(); i++) {
            int chunk = view.chunks.get(i);
            if (press.mayHaveRecords(chunk) || (view != other && !other.contains(chunk))) {
                chunksToTell.add(chunk);
            }
        }
    }

    /** A client moves its units on when a frame comes, so it is due one even if they only do as it expects. */
    private boolean showsMotion(View view) {
        for (int i = 0; i < view.chunks.size(); i++) {
            if (press.news(view.chunks.get(i)).moving) {
                return true;
            }
        }
        return false;
    }

    /** Whether a client that was sent this view at the previous frame has nothing to hear. */
    private boolean isQuiet(Viewer viewer) {
        IntList chunks = viewer.view.chunks;
        for (int i = 0; i < chunks.size(); i++) {
            if (!press.news(chunks.get(i)).isQuiet()) {
                return false;
            }
        }
        return press.scenery.isQuiet(viewer.view) && !press.events.hasAnyFor(viewer);
    }

    /** Writes the whole view by rising y. Of equal y, fixtures come first and then units by id. */
    private void wholeView(Viewer viewer) {
        drawOrder.clear();
        IntList chunks = viewer.view.chunks;
        for (int i = 0; i < chunks.size(); i++) {
            int chunk = chunks.get(i);
            for (int slot = changes.residents.first(chunk); slot >= 0; slot = changes.residents.next(slot)) {
                if (press.sight.sees(slot)) {
                    drawOrder.add(units.y[slot], units.id[slot]);
                }
            }
        }
        viewer.unitsInView = drawOrder.size();
        List<Piece> pieces = press.scenery.wholeView(viewer.view);
        for (int i = 0; i < pieces.size(); i++) {
            drawOrder.add(Point.y(pieces.get(i).place), i - pieces.size());
        }
        drawOrder.sort(viewer.view.topCell(), viewer.view.heightInCells());
        for (int i = 0; i < drawOrder.size(); i++) {
            int tag = drawOrder.tag(i);
            append(
                    Section.ENTER,
                    tag > 0
                            ? press.enterRecord(units.slotOf(tag))
                            : press.scenery.enterRecord(pieces.get(tag + pieces.size())));
        }
        press.events.write(viewer, press.writer);
    }

    private void enters(int chunk, View before) {
        ChunkNews news = press.news(chunk);
        if (!before.contains(chunk)) {
            press.encodeEnters(chunk, news);
            press.writer.append(Section.ENTER, press.others, news.entersFrom, news.entersTo);
        }
        for (int i = 0; i < news.arrivals; i++) {
            if (!before.contains(news.origin(i))) {
                append(Section.ENTER, press.enterRecord(news.slot(i)));
            }
        }
    }

    private void updates(int chunk, View before) {
        ChunkNews news = press.news(chunk);
        if (before.contains(chunk)) {
            press.writer.append(Section.UPDATE, press.updates, news.updatesFrom, news.updatesTo);
        }
        for (int i = 0; i < news.arrivals; i++) {
            if (before.contains(news.origin(i))) {
                append(Section.UPDATE, news.update(i));
            }
        }
    }

    private void leaves(int chunk, View after) {
        ChunkNews news = press.news(chunk);
        if (!after.contains(chunk)) {
            press.encodeLeaves(chunk, news);
            press.writer.append(Section.LEAVE, press.others, news.leavesFrom, news.leavesTo);
        }
        for (int i = 0; i < news.departures; i++) {
            if (!after.contains(news.destination(i))) {
                append(Section.LEAVE, news.leave(i));
            }
        }
    }

    private void append(Section section, int record) {
        if (record != ChunkNews.NONE) {
            press.writer.append(section, press.others, record, record + 1);
        }
    }
}
