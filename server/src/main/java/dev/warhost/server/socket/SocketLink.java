package dev.warhost.server.socket;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.protocol.wire.Parts;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.hosting.Session;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Link.Flow;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.util.concurrent.Ticker;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The outgoing half of a connection: an {@link Outbox} on a channel. The tick thread calls it as a {@link Link}, and the
 * channel's event loop calls everything else.
 */
final class SocketLink implements Link, Outbox.Sink {
    static final long HEARTBEAT_NS = TimeUnit.SECONDS.toNanos(1);

    private static final byte[] HEARTBEAT = ServerMessages.encode(new ServerMessage.Heartbeat());

    private final ChannelHandlerContext context;
    private final Channel channel;
    private final Ticker clock;
    private final SocketMetrics metrics;
    private final Outbox outbox;
    private final Directory directory;

    private @Nullable Session session;
    private byte @Nullable [] owedPong;
    private int unflushedBytes;
    private boolean unflushed;
    private long flushedNs;
    private boolean stopped;
    private boolean closed;

    SocketLink(ChannelHandlerContext context, int windowBytes, Directory directory, SocketMetrics metrics) {
        this.directory = directory;
        this.context = context;
        this.metrics = metrics;
        channel = context.channel();
        clock = channel.eventLoop().ticker();
        outbox = new Outbox(this, windowBytes);
        flushedNs = clock.nanoTime();
    }

    @Override
    public Flow flow() {
        return outbox.flow();
    }

    @Override
    public boolean caughtUp() {
        return outbox.caughtUp();
    }

    @Override
    public void sendFrame(Parts frame, boolean reset) {
        outbox.sendFrame(frame, reset);
    }

    @Override
    public void send(byte[] text) {
        outbox.send(text);
    }

    @Override
    public void sendAfterPicture(byte[] text) {
        outbox.sendAfterPicture(text);
    }

    @Override
    public void sendAhead(byte[] text) {
        executor().execute(() -> {
            outbox.overtake(text);
            deliver();
        });
    }

    @Override
    public @Nullable List<String> fallbacks() {
        return directory.fallbacks();
    }

    @Override
    public void holdUntil(CompletableFuture<?> safe) {
        outbox.holdUntil(safe, () -> executor().execute(this::deliver));
    }

    @Override
    public void close(Fault fault) {
        executor().execute(() -> closeNow(fault));
    }

    @Override
    public Executor executor() {
        return channel.eventLoop();
    }

    @Override
    public void deliver() {
        long nowNs = clock.nanoTime();
        outbox.deliver(nowNs);
        flush(nowNs);
        closeIfTooSlow(nowNs);
    }

    @Override
    public boolean writable() {
        return channel.isWritable();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A void promise reports a failure to the pipeline.
    public void write(ByteBuf message, int payloadBytes) {
        unflushed = true;
        unflushedBytes += payloadBytes;
        context.write(message, context.voidPromise());
    }

    @Override
    public void stopped() {
        stopped = true;
        metrics.stopped();
    }

    @Override
    public void drained() {
        endStop();
        if (session != null) {
            session.drained();
        }
    }

    @Override
    public void unblocked() {
        if (session != null) {
            session.unblocked();
        }
    }

    void attach(Session joined) {
        session = joined;
    }

    /** Null before the hello, and after the close. */
    @Nullable
    Session session() {
        return session;
    }

    boolean closed() {
        return closed;
    }

    /** Returns false if fewer messages than that were sent. */
    boolean acknowledge(long received, long nowNs) {
        boolean possible = outbox.acknowledge(received, nowNs);
        flush(nowNs);
        return possible;
    }

    /** Sends an error after which the connection stays. */
    void complain(Fault fault) {
        metrics.error(fault);
        byte[] json = ServerMessages.encode(fault);
        if (writable()) {
            outbox.bypass(json);
            flush(clock.nanoTime());
        } else {
            // The outbox has a limit, and the channel's buffer has none.
            outbox.send(json);
            deliver();
        }
    }

    /** To a request that the battle never hears of. */
    void answer(ServerMessage reply) {
        outbox.send(ServerMessages.encode(reply));
        deliver();
    }

    long backlogBytes() {
        return outbox.backlogBytes();
    }

    /** On a stalled socket only the latest ping is answered, as RFC 6455 allows. */
    void pong(byte[] payload) {
        owedPong = payload;
        resume();
    }

    /** Writes what a stalled socket held up. */
    void resume() {
        if (owedPong != null && !closed && writable()) {
            // Not through write(): a client may never see a pong, so it does not stand in for a heartbeat.
            ByteBuf pong = Framing.message(Framing.PONG, owedPong);
            owedPong = null;
            ChannelFuture unused = context.writeAndFlush(pong, context.voidPromise());
        }
        long nowNs = clock.nanoTime();
        outbox.resume(nowNs);
        flush(nowNs);
    }

    /** Does what only the passing of time brings about. */
    void poll(long nowNs) {
        outbox.resume(nowNs);
        if (!unflushed && nowNs - flushedNs >= HEARTBEAT_NS && socketHasTakenEverything()) {
            outbox.bypass(HEARTBEAT);
        }
        flush(nowNs);
        closeIfTooSlow(nowNs);
    }

    void closeNow(Fault fault) {
        long nowNs = clock.nanoTime();
        outbox.deliver(nowNs);
        flush(nowNs);
        if (!closed) {
            metrics.error(fault);
            outbox.bypass(ServerMessages.encode(fault));
            metrics.sent(unflushedBytes);
            unflushed = false;
            sayGoodbye(closeFramePayload(fault));
        }
    }

    /** Sends the WebSocket's close frame. */
    void sayGoodbye(byte[] payload) {
        release();
        LingeringClose.after(context.writeAndFlush(Framing.message(Framing.CLOSE, payload)));
    }

    /** Frees what waits, and leaves the battle. */
    void release() {
        closed = true;
        outbox.close();
        endStop();
        if (session != null) {
            session.leave();
            session = null;
        }
    }

    /** Flushing can make the channel writable, and so run {@link #resume} before it returns. */
    private void flush(long nowNs) {
        if (unflushed) {
            metrics.sent(unflushedBytes);
            unflushed = false;
            unflushedBytes = 0;
            flushedNs = nowNs;
            context.flush();
        }
    }

    private boolean socketHasTakenEverything() {
        return channel.bytesBeforeUnwritable() >= channel.config().getWriteBufferHighWaterMark();
    }

    private void closeIfTooSlow(long nowNs) {
        if (!closed && outbox.tooSlow(nowNs)) {
            closeNow(ErrorCode.TOO_SLOW.closing("the client is not reading, or not acknowledging, what it is sent"));
        }
    }

    private void endStop() {
        if (stopped) {
            stopped = false;
            metrics.noLongerStopped();
        }
    }

    /** The error says why. The status only tells a library that this close was meant. */
    private static byte[] closeFramePayload(Fault fault) {
        WebSocketCloseStatus status = fault.code().equals(ErrorCode.SHUTTING_DOWN.code())
                ? WebSocketCloseStatus.ENDPOINT_UNAVAILABLE
                : WebSocketCloseStatus.POLICY_VIOLATION;
        byte[] reason = fault.code().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Short.BYTES + reason.length)
                .putShort((short) status.code())
                .put(reason)
                .array();
    }
}
