package dev.warhost.server.cluster;

import dev.warhost.server.hosting.Headroom;

/** What nodes send each other, as JSON. A node of the last release may read it, so a new component must be nullable. */
sealed interface Message {
    /** To a lot, wherever it is. That starts it if it is nowhere. */
    record Find(String lot) implements Message {}

    /** The answer of a lot whose battles are running. */
    record Found(Peer holder) implements Message {}

    /** From every node to every other, each second. */
    record Report(Peer from, Headroom headroom, boolean leaving, boolean reachesDatabase) implements Message {}

    /** A part of a call or of its answer, either of which may be larger than Pekko lets a message be. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Parcel(long call, boolean answer, int offset, int total, byte[] bytes) implements Message {}
}
