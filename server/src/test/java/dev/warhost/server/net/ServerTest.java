package dev.warhost.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.TrustedProxies;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.replication.Link;
import dev.warhost.server.socket.FakeHost;
import dev.warhost.server.socket.RawFrames;
import dev.warhost.server.socket.TextParts;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a real socket shows. */
@Timeout(60)
class ServerTest {
    private final FakeHost host = new FakeHost();
    private final Socket socket = new Socket();
    private Server server;
    private FakeHost.Guest guest;

    @BeforeEach
    void join() throws Exception {
        server = Server.start(
                ServerSettings.onLoopback("key", "s".repeat(32), null),
                (threads, limiter, vault, listener, registry) -> host);
        socket.setSoTimeout(30_000);
        socket.setReceiveBufferSize(64 * 1024);
        socket.connect(server.address());
        socket.getOutputStream().write(RawFrames.HANDSHAKE.getBytes(StandardCharsets.UTF_8));
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) new DataInputStream(socket.getInputStream()).readByte());
        }
        socket.getOutputStream()
                .write(RawFrames.hello(
                        server.tickets().forSpectator(host.add("Ford").id()), ""));
        guest = host.guests.take();
    }

    @AfterEach
    void stop() throws IOException {
        socket.close();
        server.close();
    }

    @Test
    void aHugeFrameReachesAClientThatReads() throws Exception {
        tick("huge", 400, true);
        tick("next", 1, false);
        for (int part = 0; part < 400; part++) {
            assertThat(next()).isEqualTo("huge");
        }
        assertThat(next()).isEqualTo("next");
    }

    @Test
    void aClientThatStopsReadingIsStoppedAndThenReset() throws Exception {
        int ticks = 0;
        while (guest.link.flow() == Link.Flow.STREAMING) {
            tick("old", 1, ticks++ == 0);
        }
        assertThat(ticks * 16)
                .as("KiB before the stop, with what the kernel hides")
                .isLessThan(2048);

        CompletableFuture<String> firstNew = CompletableFuture.supplyAsync(() ->
                Stream.generate(this::next).dropWhile("old"::equals).findFirst().orElseThrow());
        assertThat(guest.told.take()).isEqualTo("drained");
        tick("reset", 1, true);
        assertThat(firstNew.get()).isEqualTo("reset");
    }

    @Test
    void anErrorSurvivesInputThatTheServerDoesNotWant() throws Exception {
        socket.getOutputStream().write(RawFrames.text(" ".repeat(4 << 20)));
        assertThat(List.of(next(), next())).containsExactly("error too-large false", "close 1008");
        assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }

    @Test
    void aDroppedSocketLeavesItsBattle() throws Exception {
        socket.setSoLinger(true, 0);
        socket.close();
        assertThat(guest.told.take()).isEqualTo("left");
    }

    @Test
    void closingTellsTheClientsFirst() throws Exception {
        CompletableFuture<Void> closed = CompletableFuture.runAsync(server::close);
        assertThat(List.of(next(), next())).containsExactly("error shutting-down true", "close 1001");
        socket.close();
        closed.get();
        assertThat(host.closed).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1, false, false", "0.0.0.0, false, true", "0.0.0.0, true, false"})
    void metricsNeedTheKeyOffLoopback(String address, boolean publicMetrics, boolean needed) {
        ServerSettings settings = new ServerSettings(
                new InetSocketAddress(address, 0),
                null,
                "sesame",
                "s",
                AccessSettings.DEFAULTS,
                publicMetrics,
                null,
                null,
                null,
                Plugins.NONE,
                List.of(),
                1,
                LimitSettings.DEFAULTS,
                TrustedProxies.NONE);
        assertThat(settings.metricsNeedKey()).isEqualTo(needed);
        assertThat(settings.toString()).doesNotContain("sesame");
    }

    private void tick(String label, int messages, boolean reset) throws Exception {
        guest.link.sendFrame(TextParts.of(label, messages, 16 * 1024), reset);
        CompletableFuture.runAsync(guest.link::deliver, guest.link.executor()).get();
    }

    private String next() {
        try {
            String frame = RawFrames.read(socket.getInputStream());
            return frame.equals("heartbeat") ? next() : frame;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
