package dev.warhost.protocol.client;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Sockets and time, apart from the client so that a test can stand in for both. */
interface Network {
    CompletableFuture<WebSocket> open(URI url, WebSocket.Listener listener);

    void after(Duration delay, Runnable task);

    long nowNs();

    /** All clients share its threads, which do not keep the JVM alive. */
    final class Jdk implements Network {
        static final Network SHARED = new Jdk();

        /** It covers the handshake, which a frozen node never answers. */
        private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

        private final HttpClient http = HttpClient.newHttpClient();
        private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
            Thread thread = new Thread(task, "warhost-client-timer");
            thread.setDaemon(true);
            return thread;
        });

        private Jdk() {}

        @Override
        public CompletableFuture<WebSocket> open(URI url, WebSocket.Listener listener) {
            return http.newWebSocketBuilder().connectTimeout(CONNECT_TIMEOUT).buildAsync(url, listener);
        }

        @Override
        public void after(Duration delay, Runnable task) {
            var unused = timer.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
        }

        @Override
        public long nowNs() {
            return System.nanoTime();
        }
    }
}
