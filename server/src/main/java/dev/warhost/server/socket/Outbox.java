package dev.warhost.server.socket;

import dev.warhost.protocol.wire.Parts;
import dev.warhost.server.replication.Link.Flow;
import dev.warhost.server.socket.Outgoing.Frame;
import dev.warhost.server.socket.Outgoing.Text;
import io.netty.buffer.ByteBuf;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One client's flow control. Messages leave in order, one by one, while the socket is writable and the client's window
 * has room. A client that falls behind gets no backlog: its frames are dropped, apart from one that has begun, and when
 * it has drained, the outbox asks for a reset.
 *
 * <p>The tick thread calls {@link #flow}, {@link #caughtUp}, {@link #holdUntil} and the three {@code send} methods. The event loop calls the rest.
 *
 * <pre>
 * STREAMING --(event loop: behind)--> STOPPED --(event loop: drained)--> WANTS_RESET --(tick thread: reset)--> STREAMING
 * </pre>
 *
 * Each state has one thread that may leave it, so a reset is asked for once and answered once. Only the reset that
 * makes the last step ends the dropping. Any other was sent before the tick thread saw the stop, and the frames that
 * should follow it may never have been made.
 */
public final class Outbox {
    public static final int MAX_WAITING_TEXTS = 4096;
    public static final long MAX_STALL_NS = TimeUnit.MINUTES.toNanos(10);
    /** How long a drained client has to acknowledge half of its window. A lazy one may be waiting for more to come. */
    static final long ACK_GRACE_NS = TimeUnit.SECONDS.toNanos(1);

    /** The socket, and whoever watches the flow. Called on the event loop, and must not call back. */
    public interface Sink {
        boolean writable();

        /** Takes over one message, with its WebSocket header. */
        void write(ByteBuf message, int payloadBytes);

        /** The flow is now {@link Flow#STOPPED}. */
        void stopped();

        /** The flow is now {@link Flow#WANTS_RESET}. */
        void drained();

        /** The messages that were held up have all gone out. */
        void unblocked();
    }

    private final Sink sink;
    private final Window window;
    private final Queue<Outgoing> posted = new ConcurrentLinkedQueue<>();
    private volatile Flow flow = Flow.STREAMING;
    private volatile boolean closed;
    private volatile boolean heldUp;

    private final Backlog backlog = new Backlog();
    private @Nullable Frame inProgress;
    private int firstDroppedBytes;
    private long progressNs;

    /** A window of 0 bytes is no limit. */
    public Outbox(Sink sink, int windowBytes) {
        this.sink = sink;
        this.window = new Window(windowBytes);
    }

    public Flow flow() {
        return closed ? Flow.STOPPED : flow;
    }

    public boolean caughtUp() {
        return !heldUp && flow() == Flow.STREAMING;
    }

    public void sendFrame(Parts parts, boolean reset) {
        boolean requested = reset && flow == Flow.WANTS_RESET;
        if (requested) {
            flow = Flow.STREAMING;
        }
        if (flow == Flow.STREAMING) {
            post(new Frame(parts, reset, requested));
        }
    }

    public void send(byte[] json) {
        post(new Text(json, false));
    }

    public void sendAfterPicture(byte[] json) {
        post(new Text(json, true));
    }

    /** What is sent from now on waits for this. The task must then bring about a {@link #deliver}. */
    public void holdUntil(CompletableFuture<?> safe, Runnable released) {
        if (!safe.isDone()) {
            post(new Outgoing.Hold(safe));
            var unused = safe.thenRun(released);
        }
    }

    private void post(Outgoing outgoing) {
        posted.add(outgoing);
        if (closed) {
            discardPosted();
        }
    }

    /** Takes in what was sent, and writes what it can. */
    public void deliver(long nowNs) {
        if (closed) {
            return;
        }
        if (!waitingForClient()) {
            progressNs = nowNs;
        }
        for (Outgoing next = posted.peek(); next != null && !next.blocks(); next = posted.peek()) {
            posted.remove();
            if (next instanceof Frame frame) {
                backlog.add(frame, nowNs);
            } else if (next instanceof Text text) {
                backlog.add(text);
            }
        }
        resume(nowNs);
    }

    /** Puts a message ahead of those that have not been taken in, as they may be held. */
    public void overtake(byte[] json) {
        if (!closed) {
            backlog.add(new Text(json, false));
        }
    }

    /** Writes what it can, and moves the flow on. Call it when the socket becomes writable, and as time passes. */
    public void resume(long nowNs) {
        if (closed) {
            return;
        }
        while (writeNext()) {
            progressNs = nowNs;
        }
        boolean wasHeldUp = heldUp;
        heldUp = hasMessages();
        if (wasHeldUp && !heldUp) {
            sink.unblocked();
        }
        if (backlog.behind(nowNs)) {
            firstDroppedBytes = backlog.oldestFrame().nextBytes();
            backlog.dropFrames();
            flow = Flow.STOPPED;
            sink.stopped();
            resume(nowNs); // Texts that stood behind those frames may fit.
        } else if (flow == Flow.STOPPED && drained(nowNs)) {
            flow = Flow.WANTS_RESET;
            sink.drained();
        }
    }

    /** Returns false, having done nothing, if fewer messages than that were sent. */
    public boolean acknowledge(long received, long nowNs) {
        if (received > window.sentMessages()) {
            return false;
        }
        if (window.acknowledge(received)) {
            progressNs = nowNs;
            resume(nowNs);
        }
        return true;
    }

    /** Writes a heartbeat or an error at once: ahead of what waits, and outside the window. */
    public void bypass(byte[] json) {
        window.bypassed();
        sink.write(Framing.message(Framing.TEXT, json), json.length);
    }

    /** Whether to give up on the client: too much that cannot be dropped is waiting, or nothing has moved for long. */
    public boolean tooSlow(long nowNs) {
        return backlog.texts() > MAX_WAITING_TEXTS || (nowNs - progressNs > MAX_STALL_NS && waitingForClient());
    }

    /** The frames that have not begun to leave. */
    long backlogBytes() {
        return backlog.frameBytes();
    }

    /** Frees what waits, and whatever is sent from now on. */
    public void close() {
        closed = true;
        discardPosted();
        backlog.clear();
        if (inProgress != null) {
            inProgress.release();
            inProgress = null;
        }
    }

    private boolean writeNext() {
        Outgoing next = inProgress != null ? inProgress : backlog.peek();
        if (next == null) {
            return false;
        }
        int bytes = next.nextBytes();
        if (!sink.writable() || !window.hasRoomFor(bytes)) {
            return false;
        }
        if (inProgress == null) {
            backlog.removeFirst();
        }
        window.sent(bytes);
        if (next instanceof Frame frame) {
            ByteBuf message = frame.take();
            inProgress = frame.finished() ? null : frame;
            sink.write(message, bytes);
        } else {
            sink.write(Framing.message(Framing.TEXT, ((Text) next).json), bytes);
        }
        return true;
    }

    /** Needing room for the message that the stream stopped at spares a silent client resets that could never leave. */
    private boolean drained(long nowNs) {
        return !hasMessages()
                && sink.writable()
                && window.hasRoomFor(firstDroppedBytes)
                && (window.halfEmpty() || nowNs - progressNs >= ACK_GRACE_NS);
    }

    private boolean hasMessages() {
        return inProgress != null || backlog.peek() != null;
    }

    private boolean waitingForClient() {
        return hasMessages() || flow == Flow.STOPPED;
    }

    private void discardPosted() {
        for (Outgoing next = posted.poll(); next != null; next = posted.poll()) {
            if (next instanceof Frame frame) {
                frame.release();
            }
        }
    }
}
