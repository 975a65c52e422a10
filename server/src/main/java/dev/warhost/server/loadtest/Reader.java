package dev.warhost.server.loadtest;

import static java.util.Objects.requireNonNull;

import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.message.ServerMessage.Redirect;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.ClientMessages;
import dev.warhost.protocol.wire.Redirects;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A client that moves its camera and counts the bytes that it gets. It follows redirects, but does not come back after a disconnect. */
final class Reader implements Watcher {
    private final Dialler dialler;
    private final Hello hello;
    private final Outages outages;
    private final Owners.Trail trail;
    private final CompletableFuture<Welcome> welcome = new CompletableFuture<>();
    private final CompletableFuture<Result> readied = new CompletableFuture<>();
    private final AtomicLong receivedBytes = new AtomicLong();
    private final AtomicBoolean over = new AtomicBoolean();
    private volatile boolean awaitsAnswer = true;

    /** The one that gave the welcome. */
    private volatile @Nullable Channel channel;

    Reader(Dialler dialler, URI url, Hello hello, Outages outages, Owners.Trail trail) {
        this.dialler = dialler;
        this.hello = hello;
        this.outages = outages;
        this.trail = trail;
        dial(url, 0);
    }

    @Override
    public CompletableFuture<Welcome> welcome() {
        return welcome;
    }

    @Override
    public CompletableFuture<?> ready() {
        awaitsAnswer = true;
        send(requireNonNull(channel), new Ready(1, null));
        return readied;
    }

    @Override
    public void look(Camera camera) {
        send(requireNonNull(channel), camera);
    }

    @Override
    public long receivedBytes() {
        return receivedBytes.get();
    }

    @Override
    public void close() {
        over.set(true);
        // A socket that has had no welcome yet closes with the dialler.
        Channel welcomed = channel;
        if (welcomed != null) {
            var unused = welcomed.close();
        }
    }

    private void dial(URI url, int redirects) {
        var unused = dialler.dial(url, new Inbox(url, redirects)).addListener(dialled -> {
            if (!dialled.isSuccess()) {
                lose(dialled.cause());
            }
        });
    }

    private static void send(Channel to, ClientMessage message) {
        var unused = to.writeAndFlush(new TextWebSocketFrame(ClientMessages.encode(message)));
    }

    private void lose(Throwable cause) {
        if (!over.getAndSet(true) && !welcome.completeExceptionally(cause)) {
            readied.completeExceptionally(cause);
            outages.add(cause);
        }
    }

    private final class Inbox extends SimpleChannelInboundHandler<WebSocketFrame> {
        private final Picture picture = new Picture();
        private final URI url;
        private final int redirects;
        private boolean leftBehind;

        Inbox(URI url, int redirects) {
            this.url = url;
            this.redirects = redirects;
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
                send(context.channel(), hello);
            }
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) throws IOException {
            receivedBytes.addAndGet(frame.content().readableBytes());
            if (awaitsAnswer && !leftBehind && frame instanceof TextWebSocketFrame text) {
                ServerMessage message = picture.acceptText(text.text());
                if (message != null) {
                    trail.hear(message);
                    react(message, context.channel());
                }
            }
        }

        private void react(ServerMessage message, Channel from) throws IOException {
            if (message instanceof Fault fault) {
                lose(new IOException(fault.code() + ": " + fault.message()));
            } else if (message instanceof Redirect redirect) {
                dial(Redirects.follow(url, redirect.url(), redirects), redirects + 1);
                leftBehind = true;
                var unused = from.close();
            } else if (message instanceof Welcome greeting) {
                awaitsAnswer = false;
                channel = from;
                welcome.complete(greeting);
            } else if (message instanceof Result result) {
                awaitsAnswer = false;
                readied.complete(result);
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            if (!leftBehind) {
                lose(new IOException("the server closed the connection"));
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            if (!leftBehind) {
                lose(cause);
            }
            var unused = context.close();
        }
    }
}
