package dev.warhost.server.hosting;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hears of every input that changes a battle, in order, on that battle's tick thread. */
interface Journal {
    /** Writes a line for each to the logger {@code warhost.commands}, at the debug level. */
    static Journal toLog() {
        Logger log = LoggerFactory.getLogger("warhost.commands");
        return (battleId, tick, input) -> {
            if (log.isDebugEnabled()) {
                log.debug("Battle {}, tick {}: {}", battleId, tick, input);
            }
        };
    }

    void record(String battleId, int tick, Input input);
}
