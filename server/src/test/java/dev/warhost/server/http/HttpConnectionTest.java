package dev.warhost.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.access.AllowedOrigins;
import dev.warhost.server.access.ApiKey;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.content.Library;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.limits.TrustedProxies;
import dev.warhost.server.socket.Directory;
import dev.warhost.server.socket.FakeHost;
import dev.warhost.server.socket.RawFrames;
import dev.warhost.server.socket.Sockets;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.charset.StandardCharsets;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpConnectionTest {
    private static final String POST = "POST /api/battles HTTP/1.1\nAuthorization: Bearer key\n";

    private final FakeHost host = new FakeHost();
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Tickets tickets = new Tickets("s".repeat(32), InstantSource.system());
    private final Limiter limiter = new Limiter(LimitSettings.DEFAULTS, registry);
    private final Sockets sockets = new Sockets(host, Directory.ALONE, tickets, limiter, registry);
    private final Routes routes = new Routes(
            new Routes.Policy(
                    new ApiKey("key"), true, Origin.parse("http://localhost"), TrustedProxies.NONE, AllowedOrigins.ANY),
            host,
            UnaryOperator.identity(),
            new Library(null),
            tickets,
            sockets,
            limiter,
            registry);
    private final EmbeddedChannel channel = new EmbeddedChannel();

    @BeforeEach
    void connect() {
        channel.freezeTime();
        routes.serve(channel);
    }

    @AfterEach
    void close() {
        channel.finishAndReleaseAll();
        routes.close();
    }

    static Stream<Object[]> refusals() {
        String handshake = RawFrames.HANDSHAKE.replace("\r", "");
        return Stream.of(
                new Object[] {"GET /metrics HTTP/1.1\n\n", 401, true},
                new Object[] {"GET /api/nothing HTTP/1.1\n\n", 401, true},
                new Object[] {
                    "POST /api/battles HTTP/1.1\nExpect: 100-continue\nContent-Length: 8000000\n\n", 401, false
                },
                new Object[] {"GET /%zz HTTP/1.1\n\n", 404, true},
                new Object[] {"GET /api/battles/b1/recording HTTP/1.1\nAuthorization: Bearer key\n\n", 404, true},
                new Object[] {"PUT /api/battles HTTP/1.1\nAuthorization: Bearer key\n\n", 405, true},
                new Object[] {"POST /healthz HTTP/1.1\n\n", 405, true},
                new Object[] {POST + "Content-Length: " + (Library.MAX_SCENARIO_BYTES + 1) + "\n\n", 413, false},
                new Object[] {"GET / HTTP/1.1\nTransfer-Encoding: chunked\n\n401\n" + "a".repeat(1025), 413, false},
                new Object[] {POST + "Content-Type: text/xml\nContent-Length: 9\n\n", 415, false},
                new Object[] {POST + "Content-Encoding: gzip\nContent-Length: 9\n\n", 415, false},
                new Object[] {POST + "Idempotency-Key: " + "k".repeat(256) + "\n\n", 400, true},
                new Object[] {POST + "Content-Length: many\n\n", 400, false},
                new Object[] {"how do you do\n\n", 400, false},
                new Object[] {"GET /" + "a".repeat(5000) + " HTTP/1.1\n\n", 414, false},
                new Object[] {"GET / HTTP/1.1\nCookie: " + "a".repeat(9000) + "\n\n", 431, false},
                new Object[] {"GET /ws HTTP/1.1\n\n", 426, true},
                new Object[] {handshake.replace("Sec-WebSocket-Key", "Other"), 400, false});
    }

    @ParameterizedTest(name = "[{index}] {1}")
    @MethodSource("refusals")
    void everyRefusalIsAProblem(String request, int status, boolean staysOpen) {
        assertThat(ask(request)).startsWith("HTTP/1.1 " + status).contains("application/problem+json", "\"detail\":\"");
        assertThat(channel.isOpen()).isEqualTo(staysOpen);
        assertThat(registry.get("warhost.http.errors")
                        .tag("status", "" + status)
                        .counter()
                        .count())
                .isOne();
    }

    @Test
    void headGetsNoBodyEvenAfterAContinue() {
        assertThat(ask("GET /healthz HTTP/1.1\nExpect: 100-continue\nContent-Length: 2\n\n"))
                .startsWith("HTTP/1.1 100");
        assertThat(ask("{}HEAD /healthz?from=probe HTTP/1.1\n\n"))
                .containsOnlyOnce("ok\n")
                .contains("ok\nHTTP/1.1 200")
                .endsWith("\r\n\r\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /healthz HTTP/1.0\n\n",
                "GET /healthz HTTP/1.1\nConnection: close\n\nGET /healthz HTTP/1.1\n\n"
            })
    void aCallerThatWantsNoKeepAliveIsClosed(String request) {
        assertThat(ask(request)).containsOnlyOnce("HTTP/1.1 200").endsWith("ok\n");
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void anIdleConnectionIsClosed() {
        pass(59);
        ask("GET /healthz HTTP/1.1\n\n");
        pass(59);
        assertThat(channel.isOpen()).isTrue();
        pass(1);
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aBodyThatNeverComesTimesOut() {
        ask(POST + "Content-Length: 9\n\n{");
        pass(60);
        assertThat(written()).startsWith("HTTP/1.1 408");
    }

    @Test
    void aWebSocketOutlivesTheHttpDeadline() {
        assertThat(ask(RawFrames.HANDSHAKE.replace("\r", ""))).startsWith("HTTP/1.1 101");
        channel.writeInbound(Unpooled.wrappedBuffer(
                RawFrames.hello(tickets.forSpectator(host.add("Ford").id()), "")));
        pass(120);
        assertThat(channel.isOpen()).isTrue();
    }

    @Test
    void aServerThatIsShuttingDownIsNotReady() {
        assertThat(ask("GET /readyz HTTP/1.1\n\n")).startsWith("HTTP/1.1 200");
        sockets.shutDown().join();
        assertThat(ask("GET /readyz HTTP/1.1\n\n")).startsWith("HTTP/1.1 503");
        assertThat(ask(RawFrames.HANDSHAKE.replace("\r", ""))).contains("shutting-down");
    }

    private String ask(String request) {
        channel.writeInbound(Unpooled.copiedBuffer(request.replace("\n", "\r\n"), StandardCharsets.UTF_8));
        channel.runPendingTasks();
        return written();
    }

    private String written() {
        StringBuilder text = new StringBuilder();
        for (ByteBuf next = channel.readOutbound(); next != null; next = channel.readOutbound()) {
            text.append(next.toString(StandardCharsets.UTF_8));
            next.release();
        }
        return text.toString();
    }

    private void pass(int seconds) {
        channel.advanceTimeBy(seconds, TimeUnit.SECONDS);
        channel.runPendingTasks();
    }
}
