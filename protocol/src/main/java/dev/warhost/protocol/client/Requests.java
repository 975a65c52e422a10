package dev.warhost.protocol.client;

import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ServerMessage.Result;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** All that waits for a result, across connections: commands, and each type of query. The caller holds the lock. */
final class Requests {
    private final Commands commands = new Commands();
    private final Queries previews;
    private final Queries reaches;
    private @Nullable Throwable closeCause;

    Requests(Network network, Object lock) {
        previews = new Queries(network, lock);
        reaches = new Queries(network, lock);
    }

    CompletableFuture<Result> submit(LongFunction<Command> withSeq) {
        return closeCause == null ? commands.submit(withSeq) : CompletableFuture.failedFuture(closeCause);
    }

    CompletableFuture<Result> ask(Query query) {
        Queries queries = query instanceof Preview ? previews : reaches;
        return closeCause == null ? queries.ask(query) : CompletableFuture.failedFuture(closeCause);
    }

    void connected(long seatsLastSeq, Connection connection) {
        commands.connected(seatsLastSeq, connection::send);
        previews.connected(connection::send);
        reaches.connected(connection::send);
    }

    void disconnected() {
        commands.disconnected();
        previews.disconnected();
        reaches.disconnected();
    }

    void answer(Result result) {
        if (result.query() == null) {
            commands.answer(result);
        } else {
            (result.query().equals("preview") ? previews : reaches).answer(result);
        }
    }

    /** Fails what waits, and all that comes later. It follows {@link #disconnected}. */
    void close(Throwable cause) {
        closeCause = cause;
        commands.failAll(cause);
        previews.fail(cause);
        reaches.fail(cause);
    }
}
