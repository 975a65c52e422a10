package dev.warhost.server.recording;

import dev.warhost.sim.Battle;
import dev.warhost.sim.state.Mix;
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
    private final int[] slots;

    Pulse(Battle battle) {
        this.battle = battle;
        slots = new int[battle.units().capacity()];
    }

    int take() {
        Units units = battle.units();
        int count = units.changed.listInto(slots);
        int events = battle.events().count();
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            long unit = ((long) units.x[slot] << Integer.SIZE) + units.y[slot] + ((long) units.health[slot] << 20);
            sum += unit * (2 * slot + 1);
        }
        return count + events == 0 ? FLAT : (int) Mix.mix(sum, events) | 1;
    }
}
