package dev.warhost.server.net;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.access.Papers;
import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.http.BattleApi;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.socket.Directory;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** What differs between a server on its own and a node of a cluster. Its methods are called in this order. */
interface Deployment {
    Drawer drawer(String name);

    /** The papers are told which battles' revocations and notices are this server's, before those battles run. */
    Host startHost(Limiter limiter, BattleListener listener, Papers papers) throws IOException;

    Directory directory();

    /** What callers get, given the API of this server's own battles. */
    BattleApi api(BattleApi local);

    /** Blocks until the port may open. */
    void join() throws IOException, InterruptedException;

    /** Completes, with the reason, if the server must stop of its own accord. */
    CompletableFuture<String> ousted();

    /** Blocks until the battles are stored, or in other hands. */
    void leave() throws InterruptedException, ExecutionException, TimeoutException;
}
