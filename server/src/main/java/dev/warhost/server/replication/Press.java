package dev.warhost.server.replication;

import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.Records;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the records of a {@link Feed}'s frame. A chunk, a fixture or an event is encoded when the first client asks for it,
 * and the others get the same bytes. What nobody watches is never encoded.
 */
final class Press {
    /** Updates are apart from the rest so that each chunk's lie end to end. */
    final Records updates;

    final Records others;
    final EventPicker events;
    final SceneryScribe scenery;
    final Sight sight;
    final FrameWriter writer;
    final ReplicationCounters counters = new ReplicationCounters();

    private final Changes changes;
    private final UnitScribe scribe;
    private final Roll roll;
    private final @Nullable ChunkNews[] news;
    private final RecordMemo enterRecords = new RecordMemo();
    private int edition;

    Press(Feed feed) {
        changes = feed.changes;
        sight = feed.sight;
        updates = Records.of(feed.encoding, feed.names);
        others = Records.of(feed.encoding, feed.names);
        writer = new FrameWriter(feed.encoding);
        scribe = new UnitScribe(feed.battle, changes, sight, feed.lexicon, writer.binary());
        events = new EventPicker(
                changes.events,
                new EventScribe(feed.battle, changes, sight, feed.lexicon, Records.of(feed.encoding, feed.names)));
        scenery = new SceneryScribe(feed.scenery, feed.lexicon, others, writer);
        roll = new Roll(feed.battle);
        news = new ChunkNews[changes.grid.size()];
    }

    void nextEdition() {
        edition++;
        updates.clear();
        others.clear();
        events.nextEdition();
        enterRecords.clear();
    }

    /** False if a client that keeps the chunk has nothing to hear of it. That is cheaper to find out than its news. */
    boolean mayHaveRecords(int chunk) {
        return changes.isEventful(chunk)
                || (!writer.binary() && changes.hasGliders(chunk))
                || (sight.changed() && !news(chunk).isQuiet());
    }

    ChunkNews news(int chunk) {
        ChunkNews found = news[chunk];
        if (found == null) {
            found = new ChunkNews();
            news[chunk] = found;
        }
        if (found.edition != edition) {
            gather(chunk, found);
        }
        return found;
    }

    void encodeEnters(int chunk, ChunkNews found) {
        if (found.entersFrom == ChunkNews.NONE) {
            found.entersFrom = others.count();
            for (int i = 0, count = listStayers(chunk); i < count; i++) {
                scribe.enter(roll.slot(i), others);
            }
            found.entersTo = others.count();
        }
    }

    void encodeLeaves(int chunk, ChunkNews found) {
        if (found.leavesFrom == ChunkNews.NONE) {
            found.leavesFrom = others.count();
            for (int i = 0, count = listStayers(chunk); i < count; i++) {
                scribe.leave(roll.slot(i), others);
            }
            found.leavesTo = others.count();
        }
    }

    /** The number in {@link #others} of a visible unit's enter. */
    int enterRecord(int slot) {
        int record = enterRecords.get(slot);
        if (record == RecordMemo.NONE) {
            record = enterRecords.put(slot, others.count());
            scribe.enter(slot, others);
        }
        return record;
    }

    /** Puts the chunk's stayers on the roll, and returns how many they are. */
    private int listStayers(int chunk) {
        roll.clear();
        for (int slot = changes.residents.first(chunk); slot >= 0; slot = changes.residents.next(slot)) {
            if (sight.chunk(slot) == chunk && sight.formerChunk(slot) == chunk) {
                roll.add(slot);
            }
        }
        return roll.close();
    }

    private void gather(int chunk, ChunkNews into) {
        counters.chunksEncoded++;
        into.restart(edition);
        roll.clear();
        enrol(changes.departed, chunk);
        if (sight.changedWithin(chunk)) {
            for (int slot = changes.residents.first(chunk); slot >= 0; slot = changes.residents.next(slot)) {
                roll.add(slot);
            }
        } else {
            enrol(changes.changed, chunk);
            if (!writer.binary() && changes.hasGliders(chunk)) {
                enrolGliders(chunk);
            }
        }
        into.updatesFrom = updates.count();
        for (int i = 0, count = roll.close(); i < count; i++) {
            classify(roll.slot(i), chunk, into);
        }
        into.updatesTo = updates.count();
        into.moving = into.moving || (changes.hasGliders(chunk) && (sight.seesAll() || seesAnyGlider(chunk)));
    }

    private boolean seesAnyGlider(int chunk) {
        int slot = changes.residents.first(chunk);
        while (slot >= 0 && !(changes.isGliding(slot) && sight.sees(slot))) {
            slot = changes.residents.next(slot);
        }
        return slot >= 0;
    }

    private void enrolGliders(int chunk) {
        for (int slot = changes.residents.first(chunk); slot >= 0; slot = changes.residents.next(slot)) {
            if (changes.isGliding(slot)) {
                roll.add(slot);
            }
        }
    }

    private void enrol(TickLists lists, int chunk) {
        for (int slot = lists.first(chunk); slot >= 0; slot = lists.next(slot)) {
            roll.add(slot);
        }
    }

    private void classify(int slot, int chunk, ChunkNews into) {
        int from = sight.formerChunk(slot);
        int to = sight.chunk(slot);
        if (from == chunk && to == chunk) {
            into.moving |= (changes.flags(slot) & Changes.MOVED) != 0;
            scribe.update(slot, updates);
        } else if (to == chunk) {
            boolean updated = from != ChunkGrid.NOWHERE && scribe.update(slot, others);
            int update = updated ? others.count() - 1 : ChunkNews.NONE;
            into.addArrival(from, slot, update);
            into.moving = true;
        } else if (from == chunk) {
            into.addDeparture(to, others.count());
            scribe.leave(slot, others);
        }
    }
}
