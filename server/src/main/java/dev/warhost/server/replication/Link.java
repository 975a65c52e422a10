package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Parts;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The way to one client, as its battle's tick thread uses it. No method blocks. What is sent keeps its order, and
 * stays in the link until {@link #deliver} runs.
 */
public interface Link {
    enum Flow {
        STREAMING,
        /** The client fell behind. Frames are thrown away until it has drained. */
        STOPPED,
        /** It has drained, and the next frame must be a reset. */
        WANTS_RESET
    }

    Flow flow();

    /** Whether the stream runs, and all that was delivered has gone out. What can wait should be sent only then. */
    boolean caughtUp();

    /** Copies a frame. A reset makes a link that wants one {@link Flow#STREAMING}. */
    void sendFrame(Parts frame, boolean reset);

    /** Sends JSON text that is never dropped. The array is not copied, and may be shared between links. */
    void send(byte[] text);

    /** As {@link #send}, but if frames before it were dropped, it waits for the reset that stands in for them. */
    void sendAfterPicture(byte[] text);

    /** Sends an answer at once, ahead of whatever is held. */
    default void sendAhead(byte[] text) {
        send(text);
    }

    /** Where the client may come back if this server vanishes, or null outside a cluster. */
    default @Nullable List<String> fallbacks() {
        return null;
    }

    /** What is sent from now on stays in the link until this completes, and is lost if the link closes first. */
    void holdUntil(CompletableFuture<?> safe);

    /** Sends what it can of what is waiting, then this {@code error}, and closes. */
    void close(ServerMessage.Fault fault);

    /** The thread that owns the socket. Links that share one are delivered in one task, with one wake-up. */
    Executor executor();

    /** Writes what was sent, with one flush. Called on {@link #executor}. */
    void deliver();
}
