package dev.warhost.server.notices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.server.access.NoticeKey;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class SenderTest {
    private static final NoticeKey KEY = new NoticeKey("whsec_" + "A".repeat(32));

    @ParameterizedTest
    @CsvSource({"202, 0, 30000, ", "302, 0, 30000, answered 302", "200, 9, 500, did not answer in time"})
    void onlyAWholeSuccessCountsAndNoCauseShowsTheUrlsToken(int status, int length, int patienceMs, String cause)
            throws IOException {
        try (ServerSocket backend = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String site = "http://127.0.0.1:" + backend.getLocalPort();
            NoticeTarget target = new NoticeTarget(URI.create(site + "/in?token=sesame"), KEY);
            CompletableFuture<Optional<String>> failure = new Sender(
                            target, InstantSource.system(), Duration.ofMillis(patienceMs))
                    .make(Notice.ended(NoticesTest.status("a"), Instant.EPOCH));
            try (Socket call = backend.accept()) {
                String head =
                        "HTTP/1.1 %d X\r\nLocation: /there\r\nContent-Length: %d\r\n\r\n".formatted(status, length);
                call.getOutputStream().write(head.getBytes(StandardCharsets.UTF_8));
                assertThat(failure.join()).isEqualTo(Optional.ofNullable(cause).map(text -> site + " " + text));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.example/sesame", "ftp://a/sesame", "http://u:sesame@a", "http://a b/sesame"})
    void aFaultyUrlIsRefusedWithoutBeingShown(String url) {
        assertThatThrownBy(() -> NoticeTarget.parseUrl(url))
                .hasMessageStartingWith("expected an address")
                .hasMessageNotContaining("sesame");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sesamesesamesesamesesamesesamesesame", "whsec_sesame", "whsec_sesame!"})
    void aFaultySecretIsRefusedWithoutBeingShown(String secret) {
        assertThatThrownBy(() -> new NoticeKey(secret))
                .hasMessageContaining("openssl rand")
                .hasMessageNotContaining("sesame");
    }
}
