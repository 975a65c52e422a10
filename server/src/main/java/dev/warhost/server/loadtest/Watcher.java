package dev.warhost.server.loadtest;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import java.util.concurrent.CompletableFuture;

/** One client of a load test. It begins to connect when it is made. */
interface Watcher {
    CompletableFuture<Welcome> welcome();

    // These two are for after the welcome.

    CompletableFuture<?> ready();

    void look(Camera camera);

    long receivedBytes();

    void close();
}
