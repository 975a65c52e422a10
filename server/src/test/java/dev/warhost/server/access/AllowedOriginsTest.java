package dev.warhost.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllowedOriginsTest {
    private final AllowedOrigins origins = AllowedOrigins.parse(
                    " HTTPS://Play.example:443/, http://localhost:5173,https://*.games.example capacitor://localhost,")
            .and("https://front.example/battles");

    @ParameterizedTest
    @CsvSource({
        ", true",
        "https://play.example, true",
        "http://localhost:5173, true",
        "https://a.b.games.example, true",
        "capacitor://localhost, true",
        "https://front.example, true",
        "http://server.example:8080, true",
        "http://server.example:8081, false",
        "http://play.example, false",
        "https://play.example:8443, false",
        "https://play.example.other.example, false",
        "https://playxexample, false",
        "https://games.example, false",
        "https://othergames.example, false",
        "null, false",
        "'', false"
    })
    void onlyListedSitesAndOurOwnPagesAreAdmitted(String origin, boolean admitted) {
        assertThat(origins.admits(origin, "server.example:8080")).isEqualTo(admitted);
        assertThat(AllowedOrigins.ANY.admits(origin, "server.example:8080")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"play.example", "*", "https://*", "https://play.example/game", "https://a*.example"})
    void whatNoBrowserWouldSendIsRefused(String entry) {
        assertThatThrownBy(() -> AllowedOrigins.parse("null," + entry)).hasMessageStartingWith('"' + entry + '"');
    }
}
