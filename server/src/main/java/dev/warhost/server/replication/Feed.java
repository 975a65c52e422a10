package dev.warhost.server.replication;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.wire.Names;
import dev.warhost.sim.Battle;
import org.jspecify.annotations.Nullable;

/**
 * What one side knows and has been told, in one encoding. While frames are being made it is only read, and each thread
 * that makes them does so with a {@link Press} and an {@link Assembler} of its own.
 */
final class Feed {
    final int side;
    final Battle battle;
    final Changes changes;
    final Encoding encoding;
    final Names names;
    final Lexicon lexicon;
    final Sight sight;
    final Scenery scenery;

    int viewers;

    private final ReplicationCounters counters;
    private final @Nullable Assembler[] assemblers;

    Feed(
            int side,
            Encoding encoding,
            Battle battle,
            Changes changes,
            Names names,
            int hands,
            ReplicationCounters counters) {
        this.side = side;
        this.battle = battle;
        this.changes = changes;
        this.encoding = encoding;
        this.names = names;
        this.counters = counters;
        sight = new Sight(side, battle, changes);
        lexicon = new Lexicon(new Descriptions(battle.scenario()));
        scenery = new Scenery(battle, changes, sight, encoding == Encoding.BINARY, counters);
        assemblers = new Assembler[hands];
    }

    /** Called before any client has its frame. */
    void capture(boolean ticked) {
        if (!scenery.isBare()) {
            scenery.capture(ticked);
        }
    }

    Assembler assembler(int hand) {
        Assembler assembler = assemblers[hand];
        if (assembler == null) {
            assembler = new Assembler(new Press(this), changes, battle.units());
            assemblers[hand] = assembler;
        }
        return assembler;
    }

    /** Called when every client has had its frame. */
    void nextEdition() {
        for (Assembler assembler : assemblers) {
            if (assembler != null) {
                assembler.press.counters.moveTo(counters);
                assembler.press.nextEdition();
            }
        }
        sight.remember();
    }
}
