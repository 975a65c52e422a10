package dev.warhost.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.net.Server;
import dev.warhost.server.net.ServerSettings;
import dev.warhost.server.socket.FakeHost;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The browser client's files, and the routes that its lobby calls. */
@Timeout(60)
class WebFilesTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    @TempDir
    static Path content;

    private static Server server;

    @BeforeAll
    static void start() throws IOException {
        server = Server.start(
                ServerSettings.onLoopback("key", "s".repeat(32), content),
                (threads, limiter, vault, listener, registry) -> new FakeHost());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({
        "/, text/html",
        "/?utm=1, text/html",
        "/main.js, text/javascript",
        "/clients/js/src/index.js, text/javascript",
        "/styles/page.css, text/css",
        "/schemas/client-message.json, application/json",
        "/icon.svg, image/svg+xml"
    })
    void aFileComesWithItsTypeAndThePolicy(String path, String type) {
        HttpResponse<String> response = get(path, "accept", "*/*");
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.body()).isNotEmpty();
        assertThat(header(response, "content-type")).startsWith(type);
        assertThat(header(response, "content-security-policy"))
                .contains("default-src 'none'", "connect-src 'self' ws: wss:;")
                .doesNotContain("unsafe");
    }

    @Test
    void anUnchangedFileIsNotSentAgain() {
        HttpResponse<String> first = get("/", "accept", "*/*");
        assertThat(header(first, "cache-control")).isEqualTo("no-cache");
        String tag = header(first, "etag");
        assertThat(get("/", "if-none-match", tag).statusCode()).isEqualTo(304);
        // A proxy that compresses makes the tag weak.
        assertThat(get("/", "if-none-match", "\"other\", W/" + tag).statusCode())
                .isEqualTo(304);
        assertThat(get("/main.js", "if-none-match", tag).statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/missing.js",
                "/styles",
                "/styles/",
                "/../logback.xml",
                "/../web/index.html",
                "/styles/%2e%2e/index.html",
                "/styles%2fpage.css",
                "//index.html",
                "/index.html%00.js"
            })
    void onlyThePlainPathOfAFileFindsIt(String path) {
        assertThat(get(path, "accept", "*/*").statusCode()).isEqualTo(404);
    }

    @Test
    void scenariosAreListedAsTheFolderIsNow() throws IOException {
        for (String name : new String[] {"siege.yaml", "siege.json", "ambush.yml", "arena.map"}) {
            Files.createFile(content.resolve(name));
        }
        assertThat(get("/api/scenarios", "authorization", "Bearer key").body())
                .isEqualTo(
                        "{\"scenarios\":[{\"name\":\"horde\"},{\"name\":\"skirmish\"},{\"name\":\"village\"},{\"name\":\"ambush\"},{\"name\":\"siege\"}]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/scenarios", "/api/battles/b1/tickets"})
    void theLobbysRoutesNeedTheKey(String path) {
        HttpResponse<String> response = get(path, "authorization", "Bearer wrong");
        assertThat(response.statusCode()).isEqualTo(401);
        assertThat(header(response, "cache-control")).isEqualTo("no-store");
    }

    private static HttpResponse<String> get(String path, String header, String value) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.origin().url() + path))
                .header(header, value)
                .build();
        return CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    private static String header(HttpResponse<?> response, String name) {
        return response.headers().firstValue(name).orElseThrow();
    }
}
