package dev.warhost.server.cluster;

import dev.warhost.server.http.Reply;
import org.jspecify.annotations.Nullable;

/**
 * What a node makes of a call. One component is set.
 *
 * @param elsewhere the battle whose node must be asked instead; this one has done nothing
 */
record Answer(
        Reply.@Nullable Packed reply,
        @Nullable String elsewhere,
        @Nullable Listing listing) {
    static Answer of(Reply reply) {
        return new Answer(reply.pack(), null, null);
    }

    static Answer askAt(String battle) {
        return new Answer(null, battle, null);
    }
}
