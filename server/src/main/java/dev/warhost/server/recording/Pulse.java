package dev.warhost.server.recording;

import dev.warhost.sim.Battle;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;

/**
 * A digest of what one tick did: the place and health of each unit that it changed, and how many events it had. It is
 * cheap enough for every tick, and so dates a divergence that the periodic hashes could only bracket. A change to the sum
 * here is a change of {@link dev.warhost.sim.Rules#VERSION}.
 */
final class Pulse {
    /** Of a tick in which nothing happened, which may have been skipped. */
    static final int FLAT = 0;

    private final Battle battle;

    Pulse(Battle battle) {
        this.battle = battle;
    }

    int take() {
        Units units = battle.units();
        SlotSet changed = units.changed;
        int events = battle.events().count();
        long sum = 0;
        for (int word = changed.firstWord(); word >= 0; word = changed.wordAfter(word)) {
            for (long bits = changed.members(word); bits != 0; bits &= bits - 1) {
                int slot = SlotSet.lowest(word, bits);
                long unit = ((long) units.x[slot] << Integer.SIZE) + units.y[slot] + ((long) units.health[slot] << 20);
                sum += unit * (2 * slot + 1);
            }
        }
        return changed.first() < 0 && events == 0 ? FLAT : (int) Mix.mix(sum, events) | 1;
    }
}
