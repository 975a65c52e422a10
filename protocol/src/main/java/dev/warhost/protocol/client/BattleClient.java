package dev.warhost.protocol.client;

import static dev.warhost.protocol.wire.ClientMessages.requireWellFormed;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.EndTurn;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Resign;
import dev.warhost.protocol.message.ClientMessage.Signal;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.message.ServerMessage.Redirect;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.message.ServerMessage.Synced;
import dev.warhost.protocol.message.ServerMessage.Turn;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.ErrorCode;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A player's or a spectator's link to one battle. It keeps a {@link Picture}, and once it has joined it reconnects
 * until it is closed or the server says not to. Any thread may call it.
 *
 * <p>Its futures complete on the thread that receives, so what is chained to one must not wait for another.
 */
public final class BattleClient implements AutoCloseable {
    /** How long a first connect waits for a battle that is between two nodes. */
    private static final Duration JOIN_PATIENCE = Duration.ofSeconds(30);

    private final Network network;
    private final long createdNs;
    private final String ticket;
    private final ClientOptions options;
    private final String clientId = UUID.randomUUID().toString();
    private final CompletableFuture<BattleClient> joined = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();

    /** Guards all that follows. */
    private final Object lock = new Object();

    private final Picture picture = new Picture();
    private final Backoff backoff = new Backoff();
    private final Addresses addresses;
    private final Requests requests;
    private @Nullable Connection connection;
    private @Nullable Camera camera;
    private @Nullable Subscribe subscribed;
    private @Nullable Integer turnId;
    private boolean isClosed;
    private long receivedBytes;

    private BattleClient(Network network, URI url, String ticket, ClientOptions options) {
        this.network = network;
        this.ticket = ticket;
        this.options = options;
        createdNs = network.nowNs();
        addresses = new Addresses(url);
        camera = options.camera;
        requests = new Requests(network, lock);
    }

    /**
     * Joins a battle. The future completes when the picture is whole. It fails with an {@link IOException} if this
     * first attempt does, though it follows redirects and waits for a battle that is moving. Cancelling it gives the
     * attempt up.
     *
     * @param url the battle's {@code ws} or {@code wss} address
     */
    public static CompletableFuture<BattleClient> connect(URI url, String ticket, ClientOptions options) {
        return connect(Network.Jdk.SHARED, url, ticket, options);
    }

    static CompletableFuture<BattleClient> connect(Network network, URI url, String ticket, ClientOptions options) {
        BattleClient client = new BattleClient(network, url, ticket, options);
        requireWellFormed(client.hello());
        var unused = client.joined.whenComplete((done, failure) -> {
            if (failure != null) {
                client.close();
            }
        });
        client.dial();
        return client.joined;
    }

    /** Reads the picture while nothing changes it. The reader must not keep it. */
    public <T extends @Nullable Object> T read(Function<Picture, T> reader) {
        synchronized (lock) {
            return reader.apply(picture);
        }
    }

    /** Moves the camera. */
    public void look(Camera camera) {
        requireWellFormed(camera);
        synchronized (lock) {
            this.camera = camera;
            if (connection != null) {
                connection.send(camera);
            }
        }
    }

    /** Chooses what the listener hears besides frames. The choice outlasts reconnects. */
    public void subscribe(Subscribe wanted) {
        synchronized (lock) {
            subscribed = wanted;
            if (connection != null) {
                connection.send(wanted);
            }
        }
    }

    /**
     * Gives an order under the seat's next seq. A refusal is a result too: the future fails only if none can come. An
     * order that names no turn is bound to the current one, so that it cannot be carried out in a later one.
     */
    public CompletableFuture<Result> order(Order order) {
        synchronized (lock) {
            Order bound = order.turnId() == null && turnId != null ? order.inTurn(turnId) : order;
            return submit(bound::withSeq);
        }
    }

    /** Ends the seat's current turn, or its deployment. */
    public CompletableFuture<Result> endTurn() {
        synchronized (lock) {
            return turnId == null ? submit(seq -> new EndTurn(seq, null)) : endTurn(turnId);
        }
    }

    /** It is refused if that turn is already over. */
    public CompletableFuture<Result> endTurn(int turnId) {
        return submit(seq -> new EndTurn(seq, turnId));
    }

    public CompletableFuture<Result> signal(Signal signal) {
        return submit(signal::withSeq);
    }

    /** Call it as often as you like: the future of one that a later call replaces before it is sent is cancelled. */
    public CompletableFuture<Result> preview(Preview query) {
        return ask(query);
    }

    /** It is paced as {@link #preview} is. */
    public CompletableFuture<Result> reach(Reach query) {
        return ask(query);
    }

    public CompletableFuture<Result> ready() {
        return submit(Ready::new);
    }

    public CompletableFuture<Result> resign() {
        return submit(Resign::new);
    }

    /** The payload of all messages so far, over all connections. */
    public long receivedBytes() {
        synchronized (lock) {
            return receivedBytes;
        }
    }

    /** Completes after {@link #close}, or fails with whatever else ended the client. A battle's end does not. */
    public CompletableFuture<@Nullable Void> closed() {
        return closed.copy();
    }

    /** Leaves without resigning. Commands that have no result yet fail, though the server may have applied them. */
    @Override
    public void close() {
        synchronized (lock) {
            if (!isClosed) {
                shutDown(new IOException("the client is closed"));
                closed.complete(null);
            }
        }
    }

    private CompletableFuture<Result> submit(LongFunction<Command> withSeq) {
        requireWellFormed(withSeq.apply(1));
        synchronized (lock) {
            return requests.submit(withSeq);
        }
    }

    private CompletableFuture<Result> ask(Query query) {
        requireWellFormed(query);
        synchronized (lock) {
            return requests.ask(query);
        }
    }

    private Hello hello() {
        return new Hello(ticket, options.encoding, camera, false, options.windowBytes, clientId, joined.isDone());
    }

    private void dial() {
        synchronized (lock) {
            if (!isClosed) {
                connection = new Connection(network, lock, new Receiver(), hello());
                connection.open(addresses.current());
            }
        }
    }

    private void hangUp() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
        requests.disconnected();
    }

    private void follow(Redirect redirect) {
        try {
            addresses.follow(redirect.url());
        } catch (IOException refusal) {
            reconnect(refusal);
            return;
        }
        hangUp();
        dial();
    }

    private void obey(Fault closing, boolean retry) {
        IOException cause = new ServerClosedException(closing);
        if (!retry) {
            fail(cause);
        } else if (ErrorCode.BATTLE_MOVING.code().equals(closing.code())) {
            awaitMove(cause);
        } else {
            reconnect(cause);
        }
    }

    /** The node is alive, and has paced the client already by holding its hello. */
    private void awaitMove(IOException cause) {
        backoff.reset();
        if (!joined.isDone() && network.nowNs() - createdNs < JOIN_PATIENCE.toNanos()) {
            hangUp();
            tryNextAddress();
        } else {
            reconnect(cause);
        }
    }

    private void reconnect(IOException cause) {
        if (!joined.isDone()) {
            fail(cause);
            return;
        }
        hangUp();
        options.listener.onReconnecting(cause);
        tryNextAddress();
    }

    private void tryNextAddress() {
        addresses.advance();
        if (addresses.startsRound()) {
            network.after(backoff.next(), this::dial);
        } else {
            dial();
        }
    }

    private void fail(Throwable cause) {
        if (!isClosed) {
            shutDown(cause);
            closed.completeExceptionally(cause);
        }
    }

    private void shutDown(Throwable cause) {
        isClosed = true;
        hangUp();
        requests.close(cause);
        joined.completeExceptionally(cause);
    }

    private void react(ServerMessage message) {
        if (message instanceof Welcome welcome && connection != null) {
            addresses.welcomed(Objects.requireNonNullElse(welcome.fallbacks(), List.of()));
            requests.connected(welcome.lastSeq(), connection);
            if (subscribed != null) {
                connection.send(subscribed);
            }
        } else if (message instanceof Redirect redirect) {
            follow(redirect);
        } else if (message instanceof Synced) {
            backoff.reset();
            joined.complete(this);
        } else if (message instanceof Result result) {
            requests.answer(result);
        } else if (message instanceof Fault fault && fault.retry() != null) {
            obey(fault, fault.retry());
        }
    }

    private final class Receiver implements Connection.Owner {
        @Override
        public void received(String text, int bytes) {
            apply(bytes, () -> picture.acceptText(text));
        }

        @Override
        public void received(ByteBuffer binary) {
            apply(binary.remaining(), () -> picture.acceptBinary(binary));
        }

        @Override
        public void lost(IOException cause) {
            // Nodes redirect to a dead one until they notice, and its battles go on soon after that.
            if (addresses.isRedirected()) {
                backoff.keepBrief();
            }
            try {
                reconnect(cause);
            } catch (RuntimeException e) {
                fail(e);
            }
        }

        private void apply(int bytes, Supplier<@Nullable ServerMessage> accept) {
            receivedBytes += bytes;
            try {
                ServerMessage message = accept.get();
                // Kept apart from the picture, which forgets its turn on every welcome.
                if (message instanceof Turn turn) {
                    turnId = turn.turnId();
                }
                if (message != null) {
                    options.listener.onMessage(message, picture);
                    react(message);
                }
            } catch (RuntimeException e) {
                // A bug, in the listener or in the server. Reconnecting would only hide it.
                fail(e);
            }
        }
    }
}
