package dev.warhost.server.replication;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.vision.Fixtures;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * The descriptions that one feed's records have called for so far, in that order. To send the others would give an
 * ambush away. Several threads may use it at once.
 */
final class Lexicon {
    private static final int FIRST_STATUS = Scenario.MAX_KINDS;
    private static final int FIRST_FIXTURE = FIRST_STATUS + Status.MAX_KINDS;

    private final Descriptions descriptions;
    private final List<byte[]> revealed = new CopyOnWriteArrayList<>();

    /** Set only once the description is listed, so that whoever finds it set also sends that first. */
    private final AtomicIntegerArray listed =
            new AtomicIntegerArray(FIRST_FIXTURE + Fixtures.Type.values().length * Setting.MAX_KINDS);

    Lexicon(Descriptions descriptions) {
        this.descriptions = descriptions;
    }

    List<byte[]> revealed() {
        return revealed;
    }

    /** With the statuses that its abilities give, which a preview may name before any unit has them. */
    void revealKind(int kind) {
        if (listed.get(kind) == 0) {
            list(kind, () -> {
                revealed.add(descriptions.kind(kind));
                descriptions.statusesGivenBy(kind).forEach(this::revealStatus);
            });
        }
    }

    void revealStatus(int status) {
        if (listed.get(FIRST_STATUS + status) == 0) {
            list(FIRST_STATUS + status, () -> revealed.add(descriptions.status(status)));
        }
    }

    void reveal(Fixtures.Type type, int kind) {
        int entry = FIRST_FIXTURE + type.ordinal() * Setting.MAX_KINDS + kind;
        if (listed.get(entry) == 0) {
            list(entry, () -> revealed.add(descriptions.fixtureKind(type, kind)));
        }
    }

    private synchronized void list(int entry, Runnable describe) {
        if (listed.get(entry) == 0) {
            describe.run();
            listed.set(entry, 1);
        }
    }
}
