package dev.warhost.server.hosting;

import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hears of every input that changes a battle, in order, on that battle's tick thread. */
interface Journal {
    /** Writes a line for each to the logger {@code warhost.commands}, at the debug level. */
    static Journal toLog() {
        Logger log = LoggerFactory.getLogger("warhost.commands");
        return (battleId, battle, input) -> {
            if (log.isDebugEnabled()) {
                log.debug("Battle {}, tick {}: {}", battleId, battle.tick(), new InputText(battle).of(input));
            }
        };
    }

    void record(String battleId, Battle battle, Input input);
}
