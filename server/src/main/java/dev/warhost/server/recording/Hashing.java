package dev.warhost.server.recording;

import dev.warhost.sim.Battle;
import dev.warhost.sim.state.IntList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Takes every tick's pulse, and hashes the whole state on a tick with a command or every few seconds, as work allows. */
final class Hashing {
    static final int PERIOD_SECONDS = 5;

    /** A larger state, or a stream of commands, is hashed more seldom. */
    static final int VALUES_PER_SECOND = 400_000;

    /** Stands for the bytes of the record, which are the same for a small state. */
    private static final int LEAST_COST = VALUES_PER_SECOND / 2;

    private final Battle battle;
    private final Consumer<Entry> sink;
    private final Pulse pulse;
    private final Budget work;
    private final int periodTicks;

    /** Each tick since the last hash that had a pulse, and then that pulse. */
    private final IntList pulses = new IntList();

    private int hashedTick;

    Hashing(Battle battle, Consumer<Entry> sink) {
        this.battle = battle;
        this.sink = sink;
        int tickRate = battle.scenario().tickRate();
        pulse = new Pulse(battle);
        periodTicks = PERIOD_SECONDS * tickRate;
        hashedTick = battle.tick();
        work = new Budget((double) VALUES_PER_SECOND / tickRate, periodTicks, hashedTick);
        hash();
    }

    void afterTick(boolean commanded) {
        int tick = battle.tick();
        int beat = pulse.take();
        if (beat != Pulse.FLAT) {
            pulses.add(tick);
            pulses.add(beat);
        }
        if (work.leftAt(tick) >= 0 && (commanded || tick - hashedTick >= periodTicks)) {
            hash();
        }
    }

    /** Hashes now, whatever the budget says, unless this tick is hashed already. */
    void catchUp() {
        if (hashedTick < battle.tick()) {
            hash();
        }
    }

    private void hash() {
        SubsystemHashes state = SubsystemHashes.of(battle);
        sink.accept(new Entry.Hashes(battle.tick(), state.bySubsystem(), hashedTick, takePulses()));
        work.spend(Math.max(LEAST_COST, state.values()));
        hashedTick = battle.tick();
    }

    private Map<Integer, Integer> takePulses() {
        Map<Integer, Integer> byTick = new LinkedHashMap<>();
        for (int i = 0; i < pulses.size(); i += 2) {
            byTick.put(pulses.get(i), pulses.get(i + 1));
        }
        pulses.clear();
        return byTick;
    }
}
