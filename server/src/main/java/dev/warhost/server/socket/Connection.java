package dev.warhost.server.socket;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.wire.BadMessageException;
import dev.warhost.protocol.wire.ClientMessages;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.hosting.Session;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Ticker;
import java.io.IOException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The incoming half of a connection: limits, decodes and passes on what one client sends. Its event loop calls it. */
final class Connection extends ChannelInboundHandlerAdapter {
    static final Duration HELLO_LIMIT = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    private final Admission admission;
    private final SocketMetrics metrics;
    private final Ticker clock;
    private final long openedNs;
    private final RateLimit rate;
    private final Fragments fragments = new Fragments();

    @SuppressWarnings("NullAway.Init") // Set on joining the pipeline, before any event.
    private SocketLink link;

    private long acknowledged;

    Connection(Admission admission, SocketMetrics metrics, Ticker clock) {
        this.admission = admission;
        this.metrics = metrics;
        this.clock = clock;
        openedNs = clock.nanoTime();
        rate = new RateLimit(openedNs);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        link = new SocketLink(context, 0, metrics);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object input) {
        try {
            if (!link.closed()) {
                read(context, input, clock.nanoTime());
            }
        } catch (Refusal refusal) {
            link.closeNow(refusal.fault);
        } finally {
            ReferenceCountUtil.release(input);
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (link.writable()) {
            link.resume();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        link.release();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException) {
            context.close();
        } else if (cause instanceof CorruptedWebSocketFrameException corrupt) {
            link.closeNow(
                    corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)
                            ? Fragments.tooLarge().fault
                            : ErrorCode.BAD_MESSAGE.closing("not a valid WebSocket frame: " + corrupt.getMessage()));
        } else {
            LOG.error("Closing a connection after a failure", cause);
            link.close(ErrorCode.BATTLE_FAILED.closing("the server failed while serving this connection"));
        }
    }

    void poll(long nowNs) {
        if (link.session() != null) {
            link.poll(nowNs);
        } else if (!link.closed() && nowNs - openedNs >= HELLO_LIMIT.toNanos()) {
            link.closeNow(ErrorCode.HELLO_TIMEOUT.closing("no hello within " + HELLO_LIMIT.toSeconds() + " seconds"));
        }
    }

    void shutDown() {
        link.closeNow(ErrorCode.SHUTTING_DOWN.closing("the server is shutting down"));
    }

    private void read(ChannelHandlerContext context, Object input, long nowNs) throws Refusal {
        if (!(input instanceof WebSocketFrame frame)) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "data came before the WebSocket handshake was answered");
        }
        if (frame instanceof CloseWebSocketFrame) {
            link.sayGoodbye(ByteBufUtil.getBytes(frame.content()));
        } else if (frame instanceof PingWebSocketFrame) {
            rate.chargeMessage(0, nowNs);
            link.pong(ByteBufUtil.getBytes(frame.content()));
        } else if (frame instanceof PongWebSocketFrame) {
            rate.chargeMessage(0, nowNs);
        } else {
            byte[] json = fragments.add(frame);
            if (json == null) {
                rate.chargeFragment(nowNs);
                return;
            }
            rate.chargeMessage(json.length, nowNs);
            Session session = link.session();
            if (session == null) {
                join(context, hello(json));
            } else {
                obey(session, json, nowNs);
            }
        }
    }

    private static Hello hello(byte[] json) throws Refusal {
        try {
            if (ClientMessages.decode(json, json.length) instanceof Hello hello) {
                return hello;
            }
            throw new Refusal(ErrorCode.BAD_HELLO, "the first message must be a hello");
        } catch (BadMessageException e) {
            throw new Refusal(e.code() == ErrorCode.BAD_MESSAGE ? ErrorCode.BAD_HELLO : e.code(), e.getMessage());
        }
    }

    private void join(ChannelHandlerContext context, Hello hello) throws Refusal {
        // No message has been sent yet, so a link with the client's window can take over.
        link = new SocketLink(context, hello.window(), metrics);
        link.attach(admission.admit(hello, link));
    }

    private void obey(Session session, byte[] json, long nowNs) throws Refusal {
        ClientMessage message;
        try {
            message = ClientMessages.decode(json, json.length);
        } catch (BadMessageException e) {
            link.complain(ErrorCode.BAD_MESSAGE.fault(e.getMessage()));
            return;
        }
        if (message instanceof Camera camera) {
            if (admission.allows(camera)) {
                session.look(camera);
            } else {
                link.complain(ErrorCode.BAD_CAMERA.fault(admission.cameraRule()));
            }
        } else if (message instanceof ClientMessage.Subscribe wanted) {
            session.subscribe(wanted);
        } else if (message instanceof Ack ack) {
            acknowledge(ack.received(), nowNs);
        } else if (message instanceof Command command) {
            requireTaken(session.submit(command));
        } else if (message instanceof ClientMessage.Query query) {
            requireTaken(session.ask(query));
        } else {
            link.complain(ErrorCode.BAD_MESSAGE.fault("a connection says hello only once"));
        }
    }

    private static void requireTaken(boolean taken) throws Refusal {
        if (!taken) {
            throw new Refusal(ErrorCode.RATE_LIMITED, "too many commands and queries are waiting for their answers");
        }
    }

    private void acknowledge(long received, long nowNs) {
        if (!link.acknowledge(received, nowNs)) {
            link.complain(ErrorCode.BAD_MESSAGE.fault("\"received\" is more than the number of messages sent"));
        } else if (received > acknowledged) {
            // The server sets the pace of these: a large map through a small window takes thousands.
            acknowledged = received;
            rate.refundMessage();
        }
    }
}
