package dev.warhost.server.replication;

/** Totals of the work done for a battle's clients. */
public final class ReplicationCounters {
    /** Once for each side, encoding, watched chunk and frame, however many watch it; at worst, once for each thread. */
    public long chunksEncoded;

    /** Props, cell effects and lights looked at for a change, once for each side and encoding. */
    public long fixturesVisited;

    public long framesSent;
    public long resetsSent;
    public long frameBytes;

    /** Summed over clients and ticks: the units that each client had, and all that there were. */
    public long unitsInViews;

    public long unitsInBattle;

    /** Adds what one thread has counted while making frames to the battle's totals, and starts again. */
    void moveTo(ReplicationCounters totals) {
        totals.chunksEncoded += chunksEncoded;
        totals.framesSent += framesSent;
        totals.resetsSent += resetsSent;
        totals.frameBytes += frameBytes;
        chunksEncoded = 0;
        framesSent = 0;
        resetsSent = 0;
        frameBytes = 0;
    }
}
