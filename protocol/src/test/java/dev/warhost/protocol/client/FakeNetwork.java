package dev.warhost.protocol.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.wire.BadMessageException;
import dev.warhost.protocol.wire.ClientMessages;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;

/** Sockets whose server is the test, and a clock that the test moves. */
final class FakeNetwork implements Network {
    private record Timer(long dueMs, Runnable task) {}

    final List<Long> attemptTimesMs = new ArrayList<>();
    final List<String> attemptUrls = new ArrayList<>();
    Socket socket;
    boolean down;

    private final PriorityQueue<Timer> timers = new PriorityQueue<>(Comparator.comparingLong(Timer::dueMs));
    private long nowMs;

    @Override
    public CompletableFuture<WebSocket> open(URI url, WebSocket.Listener listener) {
        attemptTimesMs.add(nowMs);
        attemptUrls.add(url.toString());
        if (down) {
            return CompletableFuture.failedFuture(new ConnectException());
        }
        socket = new Socket(listener);
        listener.onOpen(socket);
        return CompletableFuture.completedFuture(socket);
    }

    @Override
    public void after(Duration delay, Runnable task) {
        timers.add(new Timer(nowMs + delay.toMillis(), task));
    }

    @Override
    public long nowNs() {
        return Duration.ofMillis(nowMs).toNanos();
    }

    void pass(Duration time) {
        long endMs = nowMs + time.toMillis();
        while (!timers.isEmpty() && timers.peek().dueMs() <= endMs) {
            Timer timer = timers.remove();
            nowMs = timer.dueMs();
            timer.task().run();
        }
        nowMs = endMs;
    }

    static final class Socket implements WebSocket {
        final WebSocket.Listener listener;
        CompletableFuture<WebSocket> sendCompletion = CompletableFuture.completedFuture(this);

        private final List<ClientMessage> sent = new ArrayList<>();
        private boolean outputClosed;
        private boolean aborted;

        Socket(WebSocket.Listener listener) {
            this.listener = listener;
        }

        /** Each message comes in two pieces. */
        void receive(String... messages) {
            for (String message : messages) {
                listener.onText(this, message.substring(0, 5), false);
                listener.onText(this, message.substring(5), true);
            }
        }

        void drop() {
            listener.onClose(this, 1006, "");
        }

        /** What the client has sent since the last call. */
        List<ClientMessage> takeSent() {
            List<ClientMessage> taken = List.copyOf(sent);
            sent.clear();
            return taken;
        }

        @Override
        public CompletableFuture<WebSocket> sendText(CharSequence text, boolean last) {
            byte[] bytes = text.toString().getBytes(UTF_8);
            try {
                sent.add(ClientMessages.decode(bytes, bytes.length));
            } catch (BadMessageException e) {
                throw new AssertionError(e);
            }
            return sendCompletion;
        }

        @Override
        public CompletableFuture<WebSocket> sendClose(int status, String reason) {
            outputClosed = true;
            return sendCompletion;
        }

        @Override
        public void abort() {
            aborted = true;
        }

        @Override
        public boolean isOutputClosed() {
            return outputClosed || aborted;
        }

        @Override
        public boolean isInputClosed() {
            return aborted;
        }

        @Override
        public void request(long count) {}

        @Override
        public String getSubprotocol() {
            return "";
        }

        @Override
        public CompletableFuture<WebSocket> sendBinary(ByteBuffer data, boolean last) {
            throw new UnsupportedOperationException();
        }

        @Override
        public CompletableFuture<WebSocket> sendPing(ByteBuffer message) {
            throw new UnsupportedOperationException();
        }

        @Override
        public CompletableFuture<WebSocket> sendPong(ByteBuffer message) {
            throw new UnsupportedOperationException();
        }
    }
}
