package dev.warhost.server.socket;

import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameEncoder;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * All of a server's WebSocket connections. Each event loop polls its own a few times a second, for heartbeats and
 * deadlines, so that no connection or message needs a timer.
 */
public final class Sockets {
    static final long POLL_MS = 200;

    private final Limiter limiter;
    private final WebSocketDecoderConfig decoding;
    private final Admission admission;
    private final SocketMetrics metrics;
    private final Map<EventLoop, Map<Channel, Connection>> byLoop = new ConcurrentHashMap<>();
    private volatile boolean shuttingDown;

    public Sockets(Host host, Directory directory, Tickets tickets, Limiter limiter, MeterRegistry registry) {
        this.limiter = limiter;
        decoding = WebSocketDecoderConfig.newBuilder()
                .maxFramePayloadLength(limiter.get(Limit.MESSAGE_BYTES))
                // The connection closes by itself, after an error message.
                .closeOnProtocolViolation(false)
                .build();
        admission = new Admission(host, directory, tickets, limiter);
        metrics = new SocketMetrics(registry);
    }

    /**
     * Answers a handshake, and takes the channel over from the HTTP codec and that handler. Called on its event loop.
     *
     * @throws WebSocketHandshakeException if the request is not a handshake; the channel is then as it was
     */
    public void upgrade(ChannelHandlerContext httpHandler, HttpRequest head) {
        Connection connection = open(httpHandler, head);
        if (shuttingDown) {
            connection.shutDown();
        }
    }

    /** Upgrades only to say why it closes, as most clients cannot read a refused handshake. */
    public void turnAway(ChannelHandlerContext httpHandler, HttpRequest head, Fault reason) {
        open(httpHandler, head).turnAway(reason);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the channel.
    private Connection open(ChannelHandlerContext httpHandler, HttpRequest head) {
        Channel channel = httpHandler.channel();
        FullHttpRequest request = new DefaultFullHttpRequest(
                head.protocolVersion(),
                head.method(),
                head.uri(),
                Unpooled.EMPTY_BUFFER,
                head.headers(),
                EmptyHttpHeaders.INSTANCE);
        Connection connection =
                new Connection(admission, limiter, metrics, channel.eventLoop().ticker());
        new WebSocketServerHandshaker13(head.uri(), null, decoding).handshake(channel, request);
        channel.pipeline().remove(WebSocketFrameEncoder.class);
        channel.pipeline().replace(httpHandler.handler(), "connection", connection);

        Map<Channel, Connection> neighbours = byLoop.computeIfAbsent(channel.eventLoop(), this::startPolling);
        neighbours.put(channel, connection);
        channel.closeFuture().addListener(closed -> neighbours.remove(channel));
        return connection;
    }

    /** The first step of shutting down. Those who are connected stay. */
    public void refuseNewcomers() {
        shuttingDown = true;
    }

    /** Once it completes, no connection with a revoked ticket is read from or given news. */
    public CompletableFuture<Void> closeRevoked() {
        return CompletableFuture.allOf(byLoop.entrySet().stream()
                .map(onLoop -> CompletableFuture.runAsync(
                        () -> onLoop.getValue().values().forEach(Connection::closeIfRevoked), onLoop.getKey()))
                .toArray(CompletableFuture<?>[]::new));
    }

    public boolean shuttingDown() {
        return shuttingDown;
    }

    /** Tells every client and closes its connection. The future completes within {@link LingeringClose#LIMIT}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The listener is all that is wanted.
    public CompletableFuture<Void> shutDown() {
        shuttingDown = true;
        List<CompletableFuture<Boolean>> closes = new ArrayList<>();
        byLoop.forEach((loop, connections) -> connections.forEach((channel, connection) -> {
            CompletableFuture<Boolean> close = new CompletableFuture<>();
            channel.closeFuture().addListener(closed -> close.complete(true));
            closes.add(close);
            loop.execute(connection::shutDown);
        }));
        return CompletableFuture.allOf(closes.toArray(CompletableFuture<?>[]::new));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs for as long as the loop does.
    private Map<Channel, Connection> startPolling(EventLoop loop) {
        Map<Channel, Connection> connections = new ConcurrentHashMap<>();
        loop.scheduleWithFixedDelay(() -> poll(loop, connections), POLL_MS, POLL_MS, TimeUnit.MILLISECONDS);
        return connections;
    }

    private void poll(EventLoop loop, Map<Channel, Connection> connections) {
        long nowNs = loop.ticker().nanoTime();
        int awaitingHello = 0;
        long backlogBytes = 0;
        for (Map.Entry<Channel, Connection> entry : connections.entrySet()) {
            Connection connection = entry.getValue();
            try {
                connection.poll(nowNs);
            } catch (RuntimeException e) {
                // Left to escape, it would end the polling of every connection on this loop.
                entry.getKey().pipeline().fireExceptionCaught(e);
            }
            awaitingHello += connection.awaitsHello() ? 1 : 0;
            backlogBytes += connection.backlogBytes();
        }
        metrics.polled(loop, new SocketMetrics.Tally(awaitingHello, backlogBytes));
    }
}
