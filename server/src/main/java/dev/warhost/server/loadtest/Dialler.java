package dev.warhost.server.loadtest;

import dev.warhost.protocol.wire.Redirects;
import dev.warhost.server.net.Transport;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.URI;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;

/** Opens the {@link Reader}s' WebSockets, all on one thread. */
final class Dialler implements AutoCloseable {
    private static final int MAX_REFUSAL_BYTES = 1 << 16;
    private static final int MAX_FRAME_BYTES = 1 << 28;

    /** A melee's frames come in volleys. A buffer that had shrunk between two would take many reads and copies. */
    private static final int READ_BYTES = 1 << 16;

    private final Transport transport = Transport.best();
    private final EventLoopGroup loop =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("warhost-readers", true), transport.io());

    ChannelFuture dial(URI url, ChannelHandler inbox) {
        boolean secure = Redirects.isSecure(url);
        int port = url.getPort() >= 0 ? url.getPort() : secure ? 443 : 80;
        var webSocket = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(url)
                .generateOriginHeader(false)
                .maxFramePayloadLength(MAX_FRAME_BYTES)
                .withUTF8Validator(false)
                .build();
        return new Bootstrap()
                .group(loop)
                .channel(transport.connector())
                .option(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
                .option(ChannelOption.RECVBUF_ALLOCATOR, new FixedRecvByteBufAllocator(READ_BYTES))
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) throws SSLException {
                        if (secure) {
                            var tls = SslContextBuilder.forClient().build();
                            channel.pipeline().addLast(tls.newHandler(channel.alloc(), url.getHost(), port));
                        }
                        channel.pipeline()
                                .addLast(new HttpClientCodec(), new HttpObjectAggregator(MAX_REFUSAL_BYTES))
                                .addLast(new WebSocketClientProtocolHandler(webSocket), inbox);
                    }
                })
                .connect(url.getHost(), port);
    }

    @Override
    public void close() {
        var unused = loop.shutdownGracefully(0, 5, TimeUnit.SECONDS);
    }
}
