package dev.warhost.server.cluster;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.warhost.server.http.Reply;

/** What a node makes of a call. It travels as JSON, under the names of these types. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
sealed interface Answer permits Answer.Replied, Answer.Elsewhere, Listing {
    record Replied(Reply.Packed reply) implements Answer {}

    /** The node has done nothing, and the one that has this battle must be asked. */
    record Elsewhere(String battle) implements Answer {}

    static Answer of(Reply reply) {
        return new Replied(reply.pack());
    }
}
