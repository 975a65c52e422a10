package dev.warhost.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginTest {
    @ParameterizedTest
    @CsvSource({
        "http://game_1:8080, ws://game_1:8080/ws",
        "HTTPS://play.example.com/, wss://play.example.com/ws",
        "https://example.com/battles/, wss://example.com/battles/ws",
        "http://[::1]:80, ws://[::1]:80/ws"
    })
    void aPublicUrlGivesTheWebSocketsAddress(String url, String expected) {
        assertThat(Origin.parse(url).webSocketUrl()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "example.com",
                "example.com:80",
                "ftp://a",
                "http:///a",
                "http://a b",
                "http://a?b",
                "http://u:p@a"
            })
    void anythingElseIsRefused(String url) {
        assertThatThrownBy(() -> Origin.parse(url)).hasMessageStartingWith("expected an address like");
    }

    @Test
    void aHostHeaderCountsOnlyIfItIsAHost() {
        assertThat(Origin.fromHostHeader("a.example:81", false).map(Origin::url))
                .contains("http://a.example:81");
        assertThat(Origin.fromHostHeader("a/b", false)).isEmpty();
        assertThat(Origin.fromHostHeader(null, false)).isEmpty();
    }

    @Test
    void loopbackStandsInForTheWildcardAddress() {
        assertThat(Origin.of(new InetSocketAddress(8080), false).url()).isEqualTo("http://127.0.0.1:8080");
    }
}
