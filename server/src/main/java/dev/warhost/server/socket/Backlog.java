package dev.warhost.server.socket;

import dev.warhost.server.socket.Outgoing.Frame;
import dev.warhost.server.socket.Outgoing.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an {@link Outbox} has not begun to write, in order, and the judgement of when that is too much. */
final class Backlog {
    static final int MAX_FRAME_BYTES = 1 << 20;
    static final long MAX_FRAME_WAIT_NS = TimeUnit.SECONDS.toNanos(1);
    /** Catching up with less than this is never worth a reset. */
    static final int TRIFLE_BYTES = 4096;

    private final ArrayDeque<Outgoing> queue = new ArrayDeque<>();
    /** These follow frames that were dropped, and wait for the reset that stands in for those. */
    private final List<Text> held = new ArrayList<>();

    private boolean awaitingReset;
    private long frameBytes;
    private int lastResetBytes;
    private int texts;

    void add(Text text) {
        texts++;
        place(text);
    }

    void add(Frame frame, long nowNs) {
        if (awaitingReset && !frame.requested) {
            frame.release();
            return;
        }
        frame.queuedNs = nowNs;
        queue.add(frame);
        frameBytes += frame.payloadBytes;
        if (frame.reset) {
            lastResetBytes = frame.payloadBytes;
        }
        if (awaitingReset) {
            awaitingReset = false;
            queue.addAll(held);
            held.clear();
        }
    }

    @Nullable
    Outgoing peek() {
        return queue.peek();
    }

    void removeFirst() {
        if (queue.removeFirst() instanceof Frame frame) {
            frameBytes -= frame.payloadBytes;
        } else {
            texts--;
        }
    }

    long frameBytes() {
        return frameBytes;
    }

    int texts() {
        return texts;
    }

    /** Whether the frames take too much memory, or are late and would cost more to send than a reset. */
    boolean behind(long nowNs) {
        boolean dearerThanReset = frameBytes > Math.max(lastResetBytes, TRIFLE_BYTES);
        return (dearerThanReset && nowNs - oldestFrame().queuedNs > MAX_FRAME_WAIT_NS)
                // One huge frame says that much happened in a tick, and nothing about the client.
                || (frameBytes > MAX_FRAME_BYTES && frameBytes - largestFrameBytes() > MAX_FRAME_BYTES);
    }

    Frame oldestFrame() {
        return frames().findFirst().orElseThrow();
    }

    /** Drops every frame, now and until the requested reset. */
    void dropFrames() {
        for (int left = queue.size(); left > 0; left--) {
            Outgoing next = queue.removeFirst();
            if (next instanceof Frame frame) {
                frame.release();
                awaitingReset = true;
            } else {
                place((Text) next);
            }
        }
        frameBytes = 0;
    }

    void clear() {
        dropFrames();
        queue.clear();
        held.clear();
        texts = 0;
    }

    private void place(Text text) {
        if (awaitingReset && text.afterPicture) {
            held.add(text);
        } else {
            queue.add(text);
        }
    }

    private int largestFrameBytes() {
        return frames().mapToInt(frame -> frame.payloadBytes).max().orElse(0);
    }

    private Stream<Frame> frames() {
        return queue.stream().filter(Frame.class::isInstance).map(Frame.class::cast);
    }
}
