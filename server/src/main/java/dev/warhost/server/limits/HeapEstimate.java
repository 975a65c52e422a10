package dev.warhost.server.limits;

import dev.warhost.sim.rules.Scenario;

/** The heap that a battle will need, judged from its scenario before anything is built. */
public final class HeapEstimate {
    private HeapEstimate() {}

    public static long bytes(Scenario scenario) {
        long cells = (long) scenario.terrain().width() * scenario.terrain().height();
        return 100_000 + 8 * cells + 1000L * scenario.capacity();
    }
}
