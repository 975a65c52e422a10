package dev.warhost.server.replication;

/** Totals of the work done for a battle's clients. */
public final class ReplicationCounters {
    /** Once for each side, encoding, watched chunk and frame, however many watch it. */
    public long chunksEncoded;

    /** Props, cell effects and lights looked at for a change, once for each side and encoding. */
    public long fixturesVisited;

    public long framesSent;
    public long resetsSent;

    /** Summed over clients and ticks: the units that each client had, and all that there were. */
    public long unitsInViews;

    public long unitsInBattle;
}
