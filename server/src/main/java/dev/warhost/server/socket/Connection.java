package dev.warhost.server.socket;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.Answers;
import dev.warhost.protocol.wire.BadMessageException;
import dev.warhost.protocol.wire.ClientMessages;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.access.Ticket;
import dev.warhost.server.hosting.Session;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.limits.TokenBucket;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The incoming half of a connection: limits, decodes and passes on what one client sends. Its event loop calls it. */
final class Connection extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    private final Admission admission;
    private final Limiter limiter;
    private final SocketMetrics metrics;
    private final Ticker clock;
    private final long openedNs;
    private final MessageRate rate;
    private final TokenBucket queries;
    private final CameraBrake cameraBrake;
    private final Fragments fragments;

    @SuppressWarnings("NullAway.Init") // Set on joining the pipeline, before any event.
    private SocketLink link;

    private @Nullable Ticket ticket;
    private long acknowledged;

    /** What has followed the hello while the battle's server is being looked for. The message rate bounds it. */
    private @Nullable List<byte[]> early;

    Connection(Admission admission, Limiter limiter, SocketMetrics metrics, Ticker clock) {
        this.admission = admission;
        this.limiter = limiter;
        this.metrics = metrics;
        this.clock = clock;
        openedNs = clock.nanoTime();
        rate = new MessageRate(limiter, openedNs);
        queries = limiter.bucket(Limit.QUERY_RATE, openedNs);
        cameraBrake = new CameraBrake(limiter, openedNs);
        fragments = new Fragments(limiter);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        link = new SocketLink(context, 0, admission.directory, metrics);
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
        if (cause instanceof IOException || cause.getCause() instanceof SSLException) {
            context.close();
        } else if (cause instanceof CorruptedWebSocketFrameException corrupt) {
            link.closeNow(
                    corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)
                            ? fragments.tooLarge().fault
                            : ErrorCode.BAD_MESSAGE.closing("not a valid WebSocket frame: " + corrupt.getMessage()));
        } else {
            LOG.error("Closing a connection after a failure", cause);
            link.close(ErrorCode.BATTLE_FAILED.closing("the server failed while serving this connection"));
        }
    }

    void poll(long nowNs) {
        Session session = link.session();
        if (session != null) {
            moveCamera(session, nowNs);
            link.poll(nowNs);
        } else if (awaitsHello() && nowNs - openedNs >= TimeUnit.SECONDS.toNanos(limiter.get(Limit.HELLO_SECONDS))) {
            link.closeNow(ErrorCode.HELLO_TIMEOUT.closing(limiter.hit(Limit.HELLO_SECONDS)));
        }
    }

    boolean awaitsHello() {
        return link.session() == null && early == null && !link.closed();
    }

    long backlogBytes() {
        return link.backlogBytes();
    }

    void turnAway(Fault fault) {
        link.closeNow(fault);
    }

    void closeIfRevoked() {
        if (ticket != null && !admission.honours(ticket)) {
            link.closeNow(ErrorCode.REVOKED.closing("the ticket has been revoked"));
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
            if (session != null) {
                obey(session, json, nowNs);
            } else if (early != null) {
                early.add(json);
            } else {
                greet(context, hello(json));
            }
        }
    }

    private ClientMessage decode(byte[] json) throws BadMessageException {
        try {
            return ClientMessages.decode(json, json.length, limiter.get(Limit.NESTING));
        } catch (BadMessageException.TooDeep e) {
            limiter.hit(Limit.NESTING);
            throw e;
        }
    }

    private Hello hello(byte[] json) throws Refusal {
        try {
            if (decode(json) instanceof Hello hello) {
                return hello;
            }
            throw new Refusal(ErrorCode.BAD_HELLO, "the first message must be a hello");
        } catch (BadMessageException e) {
            throw new Refusal(e.code() == ErrorCode.BAD_MESSAGE ? ErrorCode.BAD_HELLO : e.code(), e.getMessage());
        }
    }

    private void greet(ChannelHandlerContext context, Hello hello) throws Refusal {
        // No message has been sent yet, so a link with the client's window can take over.
        link = new SocketLink(context, hello.window(), admission.directory, metrics);
        Ticket shown = admission.check(hello);
        CompletableFuture<Optional<String>> elsewhere = admission.directory.redirect(shown.battle());
        if (elsewhere.isDone()) {
            direct(shown, hello, elsewhere, List.of());
            return;
        }
        List<byte[]> following = new ArrayList<>();
        early = following;
        var unused = elsewhere.whenCompleteAsync(
                (url, failure) -> {
                    try {
                        early = null;
                        if (!link.closed()) {
                            direct(shown, hello, elsewhere, following);
                        }
                    } catch (Refusal refusal) {
                        link.closeNow(refusal.fault);
                    } catch (RuntimeException bug) {
                        exceptionCaught(context, bug);
                    }
                },
                context.executor());
    }

    private void direct(
            Ticket shown, Hello hello, CompletableFuture<Optional<String>> elsewhere, List<byte[]> following)
            throws Refusal {
        if (elsewhere.isCompletedExceptionally()) {
            throw new Refusal(ErrorCode.BATTLE_MOVING, "the battle is moving to another server");
        }
        String url = elsewhere.join().orElse(null);
        if (url != null) {
            link.answer(new ServerMessage.Redirect(url));
            throw new Refusal(ErrorCode.REDIRECTED, "another server has the battle: say hello at " + url);
        }
        Session session = admission.admit(shown, hello, link);
        ticket = shown;
        link.attach(session);
        for (byte[] json : following) {
            obey(session, json, clock.nanoTime());
        }
    }

    private void obey(Session session, byte[] json, long nowNs) throws Refusal {
        ClientMessage message;
        try {
            message = decode(json);
        } catch (BadMessageException e) {
            link.complain(ErrorCode.BAD_MESSAGE.fault(e.getMessage()));
            return;
        }
        if (message instanceof Camera camera) {
            look(session, camera, nowNs);
        } else if (message instanceof ClientMessage.Subscribe wanted) {
            session.subscribe(wanted);
        } else if (message instanceof Ack ack) {
            acknowledge(ack.received(), nowNs);
        } else if (message instanceof Command command) {
            submit(session, command);
        } else if (message instanceof ClientMessage.Query query) {
            ask(session, query, nowNs);
        } else {
            link.complain(ErrorCode.BAD_MESSAGE.fault("a connection says hello only once"));
        }
    }

    private void look(Session session, Camera camera, long nowNs) {
        if (!admission.allows(camera)) {
            link.complain(ErrorCode.BAD_CAMERA.fault(limiter.hit(Limit.CAMERA)));
            return;
        }
        boolean wasHolding = cameraBrake.isHolding();
        cameraBrake.want(camera);
        moveCamera(session, nowNs);
        if (cameraBrake.isHolding() && !wasHolding) {
            link.complain(ErrorCode.CAMERA_LIMITED.fault(
                    limiter.hit(Limit.CAMERA_JUMPS) + "; the latest camera will take effect shortly"));
        }
    }

    private void moveCamera(Session session, long nowNs) {
        Camera released = cameraBrake.release(nowNs);
        if (released != null) {
            session.look(released);
        }
    }

    private void submit(Session session, Command command) throws Refusal {
        if (command instanceof ClientMessage.Order order && order.units().size() > limiter.get(Limit.ORDER_UNITS)) {
            link.answer(ErrorCode.ORDER_TOO_LARGE.refuse(order.seq(), limiter.hit(Limit.ORDER_UNITS)));
        } else {
            requireTaken(session.submit(command));
        }
    }

    private void ask(Session session, ClientMessage.Query query, long nowNs) throws Refusal {
        if (queries.take(1, nowNs)) {
            requireTaken(session.ask(query));
        } else {
            link.answer(Answers.refusal(query, ErrorCode.QUERY_LIMITED, limiter.hit(Limit.QUERY_RATE)));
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
