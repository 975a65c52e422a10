package dev.warhost.server.loadtest;

import dev.warhost.protocol.client.BattleClient;
import dev.warhost.protocol.client.BattleListener;
import dev.warhost.protocol.client.ClientOptions;
import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** A client as a game has one: it keeps a picture, acknowledges frames, reconnects, and may have a bot play. */
final class Decoder implements Watcher {
    private final Outages outages;
    private final Owners.Trail trail;
    private final Bot bot;
    private final AtomicBoolean connected = new AtomicBoolean();
    private final CompletableFuture<BattleClient> attempt;

    Decoder(URI url, String ticket, ClientOptions options, Outages outages, Owners.Trail trail, Bot bot) {
        this.outages = outages;
        this.trail = trail;
        this.bot = bot;
        attempt = BattleClient.connect(url, ticket, options.withListener(new Listener()));
        var unused = attempt.thenCompose(BattleClient::closed).whenComplete((closed, failure) -> {
            if (failure != null && failure.getCause() != null) {
                lose(failure.getCause());
            }
        });
    }

    @Override
    public CompletableFuture<Welcome> welcome() {
        return attempt.thenApply(client -> client.read(Picture::welcome));
    }

    @Override
    public CompletableFuture<?> ready() {
        return attempt.join().ready();
    }

    @Override
    public void look(Camera camera) {
        attempt.join().look(camera);
    }

    @Override
    public long receivedBytes() {
        return attempt.join().receivedBytes();
    }

    @Override
    public void close() {
        attempt.cancel(false);
        var unused = attempt.thenAccept(BattleClient::close);
    }

    int unitsInView() {
        return attempt.join().read(Picture::entities).size();
    }

    void play() {
        BattleClient client = attempt.join();
        var unused = client.read(bot::nextOrder).map(client::order);
    }

    /** An outage counts once, however many attempts it takes to come back. */
    private void lose(Throwable cause) {
        if (connected.getAndSet(false)) {
            outages.add(cause);
        }
    }

    private final class Listener implements BattleListener {
        @Override
        public void onMessage(ServerMessage message, Picture picture) {
            if (message instanceof Welcome) {
                connected.set(true);
            }
            trail.hear(message);
            bot.hear(message, picture);
        }

        @Override
        public void onReconnecting(IOException cause) {
            lose(cause);
        }
    }
}
