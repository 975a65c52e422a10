package dev.warhost.server.http;

import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Turnstile;
import dev.warhost.server.socket.LingeringClose;
import dev.warhost.server.socket.Sockets;
import dev.warhost.server.storage.Download;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.ScheduledFuture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One HTTP connection, on its event loop. It serves one request at a time, and reads nothing while an answer is being
 * made or written. That keeps pipelined answers in order, and bounds what a caller that never reads can cost.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel, and nothing else is left to do.
final class HttpConnection extends ChannelInboundHandlerAdapter {
    /** For a whole request to arrive, and for an answer to be taken. */
    static final Duration PATIENCE = Duration.ofSeconds(60);

    /** The same for a surplus connection, which gets one answer. */
    static final Duration SURPLUS_PATIENCE = Duration.ofSeconds(2);

    private static final Logger LOG = LoggerFactory.getLogger(HttpConnection.class);

    /** A request whose body is still coming. It has no action if it is a WebSocket handshake. */
    private record Arriving(HttpRequest head, @Nullable Action action, ByteArrayOutputStream body) {
        int maxBodyBytes() {
            return action == null ? 0 : action.maxBodyBytes();
        }

        String refuseBody() {
            return action == null ? "a WebSocket handshake has no body" : action.refuseBody();
        }
    }

    private final Routes routes;
    private final Sockets sockets;
    private final Turnstile.Pass pass;
    /** What the codec had already read when reading was paused. */
    private final Queue<HttpObject> unread = new ArrayDeque<>();

    private @Nullable Arriving arriving;
    private @Nullable ScheduledFuture<?> deadline;
    private boolean answering;
    private boolean finished;

    HttpConnection(Routes routes, Sockets sockets, Turnstile.Pass pass) {
        this.routes = routes;
        this.sockets = sockets;
        this.pass = pass;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        startDeadline(context);
    }

    /** On an upgrade, and when the channel has closed. */
    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        finish();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object input) {
        if (!finished && input instanceof HttpObject part) {
            unread.add(part);
            readOn(context);
        } else {
            ReferenceCountUtil.release(input);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (!(cause instanceof IOException || cause instanceof DecoderException)) {
            LOG.error("Closing an HTTP connection after a failure", cause);
        }
        context.close();
    }

    private void readOn(ChannelHandlerContext context) {
        while (!answering && !unread.isEmpty()) {
            HttpObject part = unread.remove();
            try {
                read(context, part);
            } catch (HttpProblem problem) {
                // What is left of the request could be long, or could never come.
                answerAndClose(context, problem.reply());
            } finally {
                ReferenceCountUtil.release(part);
            }
        }
    }

    private void read(ChannelHandlerContext context, HttpObject part) {
        if (part.decoderResult().isFailure()) {
            throw malformed(part.decoderResult().cause());
        }
        if (part instanceof HttpRequest head) {
            arriving = begin(context, head);
        }
        Arriving request = arriving;
        if (request != null && part instanceof HttpContent content) {
            requireRoom(
                    request, (long) request.body().size() + content.content().readableBytes());
            request.body().writeBytes(ByteBufUtil.getBytes(content.content()));
            if (content instanceof LastHttpContent) {
                arriving = null;
                complete(context, request);
            }
        }
    }

    private Arriving begin(ChannelHandlerContext context, HttpRequest head) {
        long length = HttpUtil.getContentLength(head, 0L);
        Action action;
        try {
            action = routes.route(head, context.channel());
        } catch (HttpProblem problem) {
            if (length > 0 || HttpUtil.isTransferEncodingChunked(head)) {
                throw problem;
            }
            action = body -> CompletableFuture.failedFuture(problem);
        }
        Turnstile.Excess excess = pass.excess();
        if (excess != null && action != null && !Routes.isOperational(head)) {
            throw HttpProblem.retryAfter(
                    Failures.RETRY_SECONDS,
                    excess.limit() == Limit.CONNECTIONS
                            ? HttpResponseStatus.SERVICE_UNAVAILABLE
                            : HttpResponseStatus.TOO_MANY_REQUESTS,
                    excess.rule());
        }
        Arriving request = new Arriving(head, action, new ByteArrayOutputStream());
        requireRoom(request, length);
        if (HttpUtil.is100ContinueExpected(head)) {
            context.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
        }
        return request;
    }

    private void complete(ChannelHandlerContext context, Arriving request) {
        Action action = request.action();
        if (action == null) {
            upgrade(context, request.head());
            return;
        }
        answering = true;
        context.channel().config().setAutoRead(false);
        cancelDeadline();
        CompletableFuture.completedFuture(request.body().toByteArray())
                .thenCompose(action::run)
                .exceptionally(Failures::explain)
                .thenAcceptAsync(reply -> answer(context, request.head(), reply), context.executor());
    }

    private void upgrade(ChannelHandlerContext context, HttpRequest head) {
        pass.dedicate(head.headers().getAll("x-forwarded-for"));
        Turnstile.Excess excess = pass.excess();
        try {
            if (!routes.allowsOrigin(head)) {
                sockets.turnAway(
                        context,
                        head,
                        ErrorCode.BAD_ORIGIN.closing("this page's site is not among the server's --allowed-origins"));
            } else if (excess == null) {
                sockets.upgrade(context, head);
            } else {
                sockets.turnAway(context, head, ErrorCode.TOO_MANY_CONNECTIONS.closing(excess.rule()));
            }
        } catch (WebSocketHandshakeException e) {
            throw new HttpProblem(HttpResponseStatus.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    private void answer(ChannelHandlerContext context, HttpRequest head, Reply reply) {
        if (finished) {
            return;
        }
        startDeadline(context);
        boolean keepAlive = HttpUtil.isKeepAlive(head) && pass.excess() == null;
        FullHttpResponse response = toResponse(reply);
        HttpUtil.setKeepAlive(response.headers(), head.protocolVersion(), keepAlive);
        Download download = reply.download();
        ChannelFuture sent = download == null || head.method().equals(HttpMethod.HEAD)
                ? context.writeAndFlush(response)
                : Transfer.start(context, response, download, () -> renewDeadline(context));
        sent.addListener((ChannelFutureListener) written -> {
            if (keepAlive && written.isSuccess()) {
                answering = false;
                context.channel().config().setAutoRead(true);
                readOn(context);
            } else {
                hangUp(context, written);
            }
        });
    }

    private void answerAndClose(ChannelHandlerContext context, Reply reply) {
        hangUp(context, context.writeAndFlush(toResponse(reply.with(HttpHeaderNames.CONNECTION, "close"))));
    }

    private void hangUp(ChannelHandlerContext context, ChannelFuture lastWrite) {
        finish();
        context.channel().config().setAutoRead(true);
        LingeringClose.after(lastWrite);
    }

    private void finish() {
        finished = true;
        arriving = null;
        cancelDeadline();
        unread.forEach(ReferenceCountUtil::release);
        unread.clear();
    }

    private FullHttpResponse toResponse(Reply reply) {
        if (reply.status.code() >= HttpResponseStatus.BAD_REQUEST.code()) {
            routes.countError(reply.status);
        }
        return reply.toResponse();
    }

    private void startDeadline(ChannelHandlerContext context) {
        deadline = context.executor().schedule(() -> giveUp(context), patience().toNanos(), TimeUnit.NANOSECONDS);
    }

    private Duration patience() {
        return pass.excess() == null ? PATIENCE : SURPLUS_PATIENCE;
    }

    private void renewDeadline(ChannelHandlerContext context) {
        cancelDeadline();
        if (!finished) {
            startDeadline(context);
        }
    }

    private void cancelDeadline() {
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    private void giveUp(ChannelHandlerContext context) {
        if (arriving == null) {
            context.close();
        } else {
            String detail =
                    "the request did not arrive whole within " + patience().toSeconds() + " seconds";
            answerAndClose(context, Reply.problem(HttpResponseStatus.REQUEST_TIMEOUT, detail));
        }
    }

    private static void requireRoom(Arriving request, long bodyBytes) {
        if (bodyBytes > request.maxBodyBytes()) {
            throw new HttpProblem(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, request.refuseBody());
        }
    }

    private static HttpProblem malformed(Throwable cause) {
        if (cause instanceof TooLongHttpLineException) {
            return new HttpProblem(HttpResponseStatus.REQUEST_URI_TOO_LONG, "the request line is too long");
        }
        if (cause instanceof TooLongHttpHeaderException) {
            return new HttpProblem(HttpResponseStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "the headers are too long");
        }
        return new HttpProblem(HttpResponseStatus.BAD_REQUEST, "the request is not valid HTTP: " + cause.getMessage());
    }
}
