package dev.warhost.sim.movement;

import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/**
 * Lets a walker change places with the friends that it cannot get round: those that come the other way, and idle ones
 * that have nowhere to give way to. The two pass through each other at a walk, so nobody jumps. The walker still queues
 * behind those that go its way, so a gap lets no more through in one direction than it otherwise would.
 */
final class Swaps {
    private final Units units;
    private final Walks walks;
    private final GameTime time;
    private final Columns columns;
    private final int[] swapsUntil;

    Swaps(Units units, Walks walks, GameTime time) {
        this.units = units;
        this.walks = walks;
        this.time = time;
        columns = new Columns(units.capacity());
        swapsUntil = columns.ints("swapsUntil");
    }

    /** It goes on until the walker has met nobody to swap with for a second, so that a column is passed in one go. */
    void begin(int slot) {
        swapsUntil[slot] = time.tick() + time.tickRate();
    }

    void cancel(int slot) {
        swapsUntil[slot] = 0;
    }

    /** Whether two units that overlap are changing places, which keeps them at it. */
    boolean carryOn(int slot, int other) {
        if (time.tick() < swapsUntil[slot] && couldSwap(slot, other)) {
            begin(slot);
            return true;
        }
        return time.tick() < swapsUntil[other] && couldSwap(other, slot);
    }

    boolean couldSwap(int walker, int other) {
        return walks.walking.has(walker)
                && units.side[walker] == units.side[other]
                && !walks.standsFirm(other, walker, units)
                && (!walks.walking.has(other) || walks.areOpposed(walker, other));
    }

    void traverse(StateSink sink) {
        if (sink.derivedSection("swaps")) {
            columns.traverse(sink);
        }
    }
}
