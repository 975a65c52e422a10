package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.server.replication.Link;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A battle, as threads other than its own see it. No method blocks. */
public interface BattleHandle {
    String id();

    /** In milliseconds since 1970. */
    long createdAt();

    /** Of the request that created it, if that may be repeated. */
    @Nullable
    Stamp stamp();

    /** The list grows when a backend adds a seat. */
    List<SeatName> seats();

    /** As of its last tick. */
    BattleStatus status();

    /** Completes once the battle has an outcome that no crash takes back, or has failed. Not on an event loop. */
    CompletionStage<BattleStatus> over();

    /** Ends the battle if it has not ended. It stays listed, with its outcome, like any finished battle. */
    void end();

    /**
     * Reads a backend's command on the calling thread, which is no event loop, and leaves it for the next tick. The
     * result may fail with a {@link CommandRefusal}.
     *
     * @throws dev.warhost.server.content.ContentException if the JSON is not a command for this scenario
     */
    CompletableFuture<Receipt> steer(byte[] json, @Nullable Stamp stamp);

    default CompletableFuture<Receipt> steer(byte[] json) {
        return steer(json, null);
    }

    /**
     * Lets a client in. The battle answers through the link: a welcome, or an error and a close.
     *
     * @param seat the id of one of {@link #seats}, or null for a spectator
     */
    Session join(@Nullable String seat, ClientMessage.Hello hello, Link link);

    record SeatName(String seat, String team) {}
}
