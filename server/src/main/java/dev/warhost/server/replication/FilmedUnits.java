package dev.warhost.server.replication;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.LeaveReason;
import dev.warhost.protocol.wire.Names;
import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.Battle;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;

/**
 * The units of a {@link Film}. A tick costs it two unions of bit sets; a frame visits the units that changed since the
 * last. Unlike {@link Changes} it must allow for a slot that has passed to another unit in between.
 */
final class FilmedUnits {
    private static final int NO_ID = 0;

    private final Units units;
    private final boolean jumps;
    private final Tracks tracks;
    private final Details details;
    private final UnitScribe scribe;
    private final Records enters;
    private final Records updates;
    private final Records leaves;
    private final SlotSet touched;
    private final SlotSet altered;
    private final int[] slots;

    // As they were at the last frame.
    private final int[] id;
    private final int[] x;
    private final int[] y;
    private final int[] health;

    FilmedUnits(Battle battle, Changes changes, UnitScribe scribe, Names names) {
        this.scribe = scribe;
        units = battle.units();
        jumps = battle.turns() != null;
        tracks = changes.tracks;
        details = changes.details;
        enters = Records.of(Encoding.BINARY, names);
        updates = Records.of(Encoding.BINARY, names);
        leaves = Records.of(Encoding.BINARY, names);
        touched = new SlotSet(units.capacity());
        altered = new SlotSet(units.capacity());
        slots = new int[units.capacity()];
        id = new int[units.capacity()];
        x = new int[units.capacity()];
        y = new int[units.capacity()];
        health = new int[units.capacity()];
        touched.addAll(units.alive);
        capture(1);
    }

    void noteTick() {
        touched.addAll(units.changed);
        altered.addAll(units.altered);
    }

    /** Works out what has changed in so many ticks. */
    void capture(int ticks) {
        enters.clear();
        updates.clear();
        leaves.clear();
        int count = touched.listInto(slots);
        touched.clear();
        for (int i = 0; i < count; i++) {
            captureUnit(slots[i], ticks);
        }
        altered.clear();
        details.remember();
    }

    /** Writes one section of what was last captured. */
    void write(Section section, FrameWriter writer) {
        Records records = section == Section.ENTER ? enters : section == Section.UPDATE ? updates : leaves;
        writer.append(section, records, 0, records.count());
    }

    /** Straight after a capture. */
    void writeAll(FrameWriter writer) {
        enters.clear();
        for (int i = 0, count = units.alive.listInto(slots); i < count; i++) {
            scribe.enter(slots[i], enters);
        }
        write(Section.ENTER, writer);
    }

    private void captureUnit(int slot, int ticks) {
        int idNow = units.alive.has(slot) ? units.id[slot] : NO_ID;
        if (id[slot] != NO_ID && id[slot] != idNow) {
            leaves.leave(id[slot], LeaveReason.DIED);
        }
        if (idNow != NO_ID && id[slot] == idNow) {
            update(slot, ticks);
        } else if (idNow != NO_ID) {
            tracks.restart(slot, units.x[slot], units.y[slot], 0, 0);
            details.capture(slot, true);
            scribe.enter(slot, enters);
        }
        id[slot] = idNow;
        x[slot] = units.x[slot];
        y[slot] = units.y[slot];
        health[slot] = units.health[slot];
    }

    private void update(int slot, int ticks) {
        int flags = (followTrack(slot, ticks) ? Records.MOTION : 0)
                | (units.health[slot] != health[slot] ? Records.HEALTH : 0)
                | (altered.has(slot) ? details.capture(slot, false) : 0);
        scribe.update(slot, flags, updates);
        if (tracks.isGliding(slot)) {
            touched.add(slot); // If it stops, the simulation will not list it.
        }
    }

    /** Returns true if the track had to be corrected. */
    private boolean followTrack(int slot, int ticks) {
        int movedX = units.x[slot] - x[slot];
        int movedY = units.y[slot] - y[slot];
        if (!jumps) {
            return tracks.followOver(ticks, slot, units.x[slot], units.y[slot], movedX, movedY);
        }
        tracks.restart(slot, units.x[slot], units.y[slot], 0, 0);
        return (movedX | movedY) != 0;
    }
}
