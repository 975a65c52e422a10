package dev.warhost.server.replication;

import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.vision.Fixtures;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The descriptions that one feed's records have called for so far, in that order. To send the others would give an
 * ambush away.
 */
final class Lexicon {
    private final Descriptions descriptions;
    private final List<byte[]> revealed = new ArrayList<>();
    private final BitSet kinds = new BitSet();
    private final BitSet statuses = new BitSet();
    private final BitSet fixtureKinds = new BitSet();

    Lexicon(Descriptions descriptions) {
        this.descriptions = descriptions;
    }

    List<byte[]> revealed() {
        return revealed;
    }

    /** With the statuses that its abilities give, which a preview may name before any unit has them. */
    void revealKind(int kind) {
        if (isNew(kinds, kind)) {
            revealed.add(descriptions.kind(kind));
            descriptions.statusesGivenBy(kind).forEach(this::revealStatus);
        }
    }

    void revealStatus(int status) {
        if (isNew(statuses, status)) {
            revealed.add(descriptions.status(status));
        }
    }

    void reveal(Fixtures.Type type, int kind) {
        if (isNew(fixtureKinds, type.ordinal() * Setting.MAX_KINDS + kind)) {
            revealed.add(descriptions.fixtureKind(type, kind));
        }
    }

    private static boolean isNew(BitSet known, int index) {
        if (known.get(index)) {
            return false;
        }
        known.set(index);
        return true;
    }
}
