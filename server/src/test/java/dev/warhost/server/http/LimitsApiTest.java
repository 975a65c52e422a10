package dev.warhost.server.http;

import static dev.warhost.server.http.ApiCalls.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.net.Server;
import dev.warhost.server.net.ServerSettings;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LimitsApiTest {
    private static final String DUEL = """
            {"map": {"width": 8, "height": 8}, "kinds": {"a": {}}, "victory": "none",
             "teams": [{"name": "red", "units": [{"kind": "a", "at": [1.5, 1.5]}]}]}""";

    private Server server;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aRefusedBattleGetsAStatusThatSaysWhetherToTryAgain() throws IOException {
        start(LimitSettings.DEFAULTS
                .with(Limit.BATTLES, 1)
                .with(Limit.MAP_CELLS, 64)
                .with(Limit.SCENARIO_BYTES, 200));

        assertProblem(call("POST", "/api/battles", DUEL + " ".repeat(100)), 413, "--max-scenario-bytes");
        assertProblem(call("POST", "/api/battles", DUEL.replace("8", "9")), 422, "--max-map-cells");
        assertThat(call("POST", "/api/battles", DUEL).statusCode()).isEqualTo(201);
        HttpResponse<String> full = call("POST", "/api/battles", DUEL);

        assertProblem(full, 503, "--max-battles");
        assertThat(full.headers().firstValueAsLong("retry-after")).isPresent();
    }

    @Test
    void aServerWithNoRoomForAConnectionSaysSoAndStillAnswersProbes() throws IOException {
        start(LimitSettings.DEFAULTS.with(Limit.CONNECTIONS, 1));
        try (Socket only =
                new Socket(server.address().getAddress(), server.address().getPort())) {
            only.getOutputStream().write("GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n".getBytes(StandardCharsets.UTF_8));
            assertThat(only.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");

            assertProblem(call("GET", "/", ""), 503, "at most 1 connections");
            assertThat(call("GET", "/metrics", "").body())
                    .contains("warhost_limit_hits_total{limit=\"connections\"} 2");
        }
    }

    private void start(LimitSettings limits) throws IOException {
        ServerSettings usual = ServerSettings.onLoopback("key", "s".repeat(32), null);
        server = Server.start(new ServerSettings(
                usual.address(),
                null,
                usual.apiKey(),
                usual.ticketSecret(),
                usual.access(),
                false,
                null,
                null,
                null,
                usual.plugins(),
                usual.scenarios(),
                1,
                limits,
                usual.proxies()));
    }

    private HttpResponse<String> call(String method, String path, String body) {
        return ApiCalls.call(server, method, path, body, "authorization", "Bearer key")
                .join();
    }
}
