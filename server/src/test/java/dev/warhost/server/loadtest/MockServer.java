package dev.warhost.server.loadtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.wire.BadMessageException;
import dev.warhost.protocol.wire.ClientMessages;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A server on loopback with one battle of two units, and the clock that a load test runs by. Time passes only when the
 * load test sleeps: each sleep is a tick, whose empty frame every client has read before the sleep ends.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write shows as a client that never answers.
final class MockServer implements Clock, AutoCloseable {
    static final String KEY = "key";
    static final int FRAME_BYTES = 2;

    final List<String> tickets = new CopyOnWriteArrayList<>();
    volatile boolean deleted;
    volatile int lastTick = Integer.MAX_VALUE;
    volatile int seatsToWaitFor;
    volatile int replaceRedAtTick = -1;
    volatile boolean refuseHellos;
    volatile long busyUntilNs;
    volatile String longestTickSeconds = "0.004";

    /** The address that the created battle has, and the one that hellos are sent on to, if any. */
    volatile String battleUrl;

    volatile String redirectTo;

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final Map<Channel, String> clients = new ConcurrentHashMap<>();
    private final Semaphore caughtUp = new Semaphore(0);
    private final int port;
    private volatile long nowNs;
    private volatile int tick;

    MockServer() {
        var webSocket = WebSocketServerProtocolConfig.newBuilder()
                .websocketPath("/ws")
                .dropPongFrames(false)
                .build();
        Channel listener = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new HttpServerCodec(), new HttpObjectAggregator(1 << 16))
                                .addLast(new WebSocketServerProtocolHandler(webSocket), new Peer());
                    }
                })
                .bind("127.0.0.1", 0)
                .syncUninterruptibly()
                .channel();
        port = ((InetSocketAddress) listener.localAddress()).getPort();
        battleUrl = socketUrl();
    }

    String socketUrl() {
        return "ws://127.0.0.1:" + port + "/ws";
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + port + "/");
    }

    @Override
    public long nowNs() {
        return nowNs;
    }

    @Override
    public void sleepUntil(long timeNs) throws InterruptedException {
        nowNs = timeNs;
        tick = Math.min(lastTick, tick + 1);
        int listening = clients.size();
        clients.forEach((client, ticket) -> {
            if (tick == replaceRedAtTick && ticket.equals("red")) {
                send(client, "{'type':'error','code':'replaced','message':'why','retry':false}");
            } else {
                client.write(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(new byte[] {0x10, (byte) tick})));
                client.writeAndFlush(new PingWebSocketFrame());
            }
        });
        if (!caughtUp.tryAcquire(listening, 30, TimeUnit.SECONDS)) {
            throw new AssertionError("a client neither answered nor left");
        }
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 5, TimeUnit.SECONDS).syncUninterruptibly();
    }

    private static void send(Channel client, String singleQuoted) {
        client.writeAndFlush(new TextWebSocketFrame(singleQuoted.replace('\'', '"')));
    }

    private String state() {
        return seatsToWaitFor > 0 ? "waiting" : tick == lastTick ? "finished" : "running";
    }

    private FullHttpResponse answer(FullHttpRequest request) {
        if (!("Bearer " + KEY).equals(request.headers().get("Authorization"))) {
            return response(401, "application/problem+json", "{'detail':'wrong key'}");
        }
        if (nowNs < busyUntilNs) {
            return response(503, "application/problem+json", "{'detail':'too busy'}");
        }
        String body = switch (request.method() + " " + request.uri()) {
            case "POST /api/battles" ->
                "{'id':'b','url':'" + battleUrl + "','spectatorTicket':'all',"
                        + "'seats':[{'seat':'red','ticket':'red'},{'seat':'blue','ticket':'blue'}]}";
            case "GET /api/battles/b" -> "{'id':'b','state':'" + state() + "','tick':" + tick + ",'units':2}";
            case "GET /metrics" -> histogram("tick", longestTickSeconds) + histogram("tick_lateness", "0.001");
            case "DELETE /api/battles/b" -> {
                deleted = true;
                yield "";
            }
            default -> "<html>";
        };
        return response(200, "text/plain", body);
    }

    private String histogram(String name, String maxSeconds) {
        return "warhost_" + name + "_seconds_bucket{le='+Inf'} " + tick + "\nwarhost_" + name + "_seconds_max "
                + maxSeconds + "\n";
    }

    private static FullHttpResponse response(int status, String type, String singleQuoted) {
        var body = Unpooled.copiedBuffer(singleQuoted.replace('\'', '"'), UTF_8);
        var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(status), body);
        response.headers().set("Content-Type", type).set("Content-Length", body.readableBytes());
        return response;
    }

    private void obey(Channel client, ClientMessage message) {
        if (message instanceof Hello && refuseHellos) {
            send(client, "{'type':'error','code':'bad-hello','message':'why','retry':false}");
        } else if (message instanceof Hello && redirectTo != null) {
            send(client, "{'type':'redirect','url':'" + redirectTo + "'}");
            send(client, "{'type':'error','code':'redirected','message':'why','retry':true}");
            client.close();
        } else if (message instanceof Hello hello) {
            tickets.add(hello.ticket());
            clients.put(client, hello.ticket());
            String unit = "'type':'unit','kind':'imp','team':'red','x':1,'y':1,'health':1}";
            send(
                    client,
                    "{'type':'welcome','state':'" + state()
                            + "','tickRate':20,'map':{'width':99,'height':99},'teams':[]}");
            send(client, "{'type':'kind','name':'imp','abilities':[]}");
            send(client, "{'type':'frame','tick':0,'enter':[{'id':1," + unit + ",{'id':2," + unit + "]}");
            send(client, "{'type':'synced'}");
        } else if (message instanceof Ready ready) {
            seatsToWaitFor = Math.max(0, seatsToWaitFor - 1);
            send(client, "{'type':'result','seq':" + ready.seq() + ",'ok':true}");
        }
    }

    private final class Peer extends SimpleChannelInboundHandler<Object> {
        @Override
        protected void channelRead0(ChannelHandlerContext context, Object input) throws BadMessageException {
            if (input instanceof FullHttpRequest request) {
                context.writeAndFlush(answer(request));
            } else if (input instanceof PongWebSocketFrame) {
                caughtUp.release();
            } else if (input instanceof TextWebSocketFrame text) {
                byte[] json = ByteBufUtil.getBytes(text.content());
                obey(context.channel(), ClientMessages.decode(json, json.length));
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            if (clients.remove(context.channel()) != null) {
                caughtUp.release();
            }
        }
    }
}
