package dev.warhost.bench;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Parts;
import dev.warhost.server.replication.Link;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A client that never falls behind. What it is sent is counted and thrown away. */
final class CountingLink implements Link {
    long bytes;

    @Override
    public Flow flow() {
        return Flow.STREAMING;
    }

    @Override
    public boolean caughtUp() {
        return true;
    }

    @Override
    public void sendFrame(Parts frame, boolean reset) {
        bytes += frame.end(frame.count() - 1);
    }

    @Override
    public void send(byte[] text) {
        bytes += text.length;
    }

    @Override
    public void sendAfterPicture(byte[] text) {
        send(text);
    }

    @Override
    public void holdUntil(CompletableFuture<?> safe) {}

    @Override
    public void close(ServerMessage.Fault fault) {
        throw new IllegalStateException("a client was closed: " + fault);
    }

    @Override
    public Executor executor() {
        return Runnable::run;
    }

    @Override
    public void deliver() {}
}
