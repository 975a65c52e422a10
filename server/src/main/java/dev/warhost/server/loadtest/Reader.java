package dev.warhost.server.loadtest;

import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.ClientMessages;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** A client that moves its camera and counts the bytes that it gets. It does not come back after a disconnect. */
final class Reader implements Watcher {
    private final Hello hello;
    private final Outages outages;
    private final Channel channel;
    private final CompletableFuture<Welcome> welcome = new CompletableFuture<>();
    private final CompletableFuture<Result> readied = new CompletableFuture<>();
    private final AtomicLong receivedBytes = new AtomicLong();
    private final AtomicBoolean over = new AtomicBoolean();
    private volatile boolean awaitsAnswer = true;

    Reader(Function<ChannelHandler, ChannelFuture> dial, Hello hello, Outages outages) {
        this.hello = hello;
        this.outages = outages;
        channel = dial.apply(new Inbox())
                .addListener(dialled -> {
                    if (!dialled.isSuccess()) {
                        lose(dialled.cause());
                    }
                })
                .channel();
    }

    @Override
    public CompletableFuture<Welcome> welcome() {
        return welcome;
    }

    @Override
    public CompletableFuture<?> ready() {
        awaitsAnswer = true;
        send(channel, new Ready(1, null));
        return readied;
    }

    @Override
    public void look(Camera camera) {
        send(channel, camera);
    }

    @Override
    public long receivedBytes() {
        return receivedBytes.get();
    }

    @Override
    public void close() {
        over.set(true);
        var unused = channel.close();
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

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
                send(context.channel(), hello);
            }
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
            receivedBytes.addAndGet(frame.content().readableBytes());
            if (awaitsAnswer && frame instanceof TextWebSocketFrame text) {
                ServerMessage message = picture.acceptText(text.text());
                if (message instanceof Fault fault) {
                    lose(new IOException(fault.code() + ": " + fault.message()));
                } else if (message instanceof Welcome greeting) {
                    awaitsAnswer = false;
                    welcome.complete(greeting);
                } else if (message instanceof Result result) {
                    awaitsAnswer = false;
                    readied.complete(result);
                }
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            lose(new IOException("the server closed the connection"));
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            lose(cause);
            var unused = context.close();
        }
    }
}
