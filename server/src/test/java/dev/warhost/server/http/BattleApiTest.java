package dev.warhost.server.http;

import static dev.warhost.server.http.ApiCalls.assertProblem;
import static dev.warhost.server.http.ApiCalls.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.access.BadTicketException;
import dev.warhost.server.access.Ticket;
import dev.warhost.server.content.Library;
import dev.warhost.server.net.Server;
import dev.warhost.server.net.ServerSettings;
import dev.warhost.server.socket.FakeHost;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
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
import tools.jackson.databind.JsonNode;

@Timeout(60)
class BattleApiTest {

    private static final String DUEL = """
            {"name": "Ford", "map": {"width": 8, "height": 8}, "kinds": {"a": {"health": 1, "speed": 1, "sight": 1}},
             "teams": [{"name": "red", "units": [{"kind": "a", "at": [1.5, 1.5]}]},
                       {"name": "blue", "units": [{"kind": "a", "at": [5.5, 5.5]}]}]}
            """;

    private final FakeHost host = new FakeHost();
    private Server server;

    @BeforeEach
    void start() throws IOException {
        server = Server.start(
                ServerSettings.onLoopback("key", "s".repeat(32), null),
                (threads, limiter, vault, listener, registry) -> host);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aBattleIsCreatedListedAndEnded() throws BadTicketException {
        HttpResponse<String> response = post(DUEL).join();
        JsonNode created = json(response.body());
        assertThat(response.statusCode()).isEqualTo(201);
        assertThat(response.headers().firstValue("location"))
                .contains(server.origin().url() + "/api/battles/b1");
        assertThat(created.get("url").asString()).isEqualTo(server.origin().webSocketUrl());
        assertThat(server.tickets().verify(created.at("/seats/1/ticket").asString()))
                .isEqualTo(new Ticket("b1", "bob", "blue", 0));
        assertThat(server.tickets().verify(created.get("spectatorTicket").asString()))
                .isEqualTo(new Ticket("b1", null, null, 0));

        assertThat(json(call("GET", "/api/battles", "").join().body())).isEqualTo(json("""
                {"battles": [{"id": "b1", "name": "Ford", "state": "running", "tick": 7, "units": 2, "clients": 0}]}"""));
        assertThat(call("DELETE", "/api/battles/b1", "").join().statusCode()).isEqualTo(204);
        assertThat(json(call("GET", "/api/battles/b1", "").join().body()).get("outcome"))
                .isEqualTo(json("""
                {"winners": ["red"], "reason": "why", "units": [
                  {"ref": "hero", "team": "red", "alive": true, "health": 60, "kills": 1, "damageDealt": 30, "data": {"skin": "gold"}},
                  {"ref": "miller", "team": "blue", "alive": false, "health": 0, "kills": 0, "damageDealt": 0}]}"""));
    }

    @Test
    void aBattlesTicketsCanBeAskedForAgain() throws BadTicketException {
        post(DUEL).join();
        JsonNode again = json(call("GET", "/api/battles/b1/tickets", "").join().body());
        assertThat(server.tickets().verify(again.at("/seats/0/ticket").asString()))
                .isEqualTo(new Ticket("b1", "ann", "red", 0));
        assertProblem(call("GET", "/api/battles/b9/tickets", "").join(), 404, "b9");
        assertProblem(call("DELETE", "/api/battles/b1/tickets", "").join(), 405, "GET");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Application/JSON; charset=utf-8   | {"scenario": "skirmish"}
            application/x-www-form-urlencoded | {"scenario": "skirmish"}
            application/yaml                  | scenario: skirmish
            """)
    void theUsualContentTypesAreUnderstood(String type, String body) {
        assertThat(post(body, "content-type", type).join().statusCode()).isEqualTo(201);
    }

    @Test
    void mistakesAreNamed() {
        assertProblem(post(DUEL.replace("sight", "sihgt")).join(), 400, "sihgt");
        assertProblem(call("GET", "/api/battles/b9", "").join(), 404, "b9");
        assertProblem(call("DELETE", "/api/battles/b9", "").join(), 404, "b9");
    }

    @Test
    void aFailureOfOursKeepsItsCauseForTheLog() {
        host.whileBuilding = () -> {
            throw new IllegalStateException("a failure that this test asked for");
        };
        assertProblem(post(DUEL).join(), 500, "its log has the cause");
    }

    @Test
    void concurrentRepeatsOfAKeyMakeOneBattle() {
        List<CompletableFuture<HttpResponse<String>>> repeats = Stream.generate(
                        () -> post(DUEL, "idempotency-key", "m1"))
                .limit(8)
                .toList();
        assertThat(repeats)
                .extracting(repeat -> json(repeat.join().body()).get("id").asString())
                .containsOnly("b1");
        assertProblem(post(DUEL + " ", "idempotency-key", "m1").join(), 422, "another body");
        assertThat(host.battles()).hasSize(1);
        host.forgetAll();
        assertProblem(post(DUEL, "idempotency-key", "m1").join(), 410, "b1");
    }

    @Test
    void aFullQueueOfBuildsRefusesMoreAndHoldsUpNothingElse() {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        host.whileBuilding = gate::join;
        int room = BattleCreation.THREADS + BattleCreation.MAX_WAITING;
        List<CompletableFuture<HttpResponse<String>>> posts =
                Stream.generate(() -> post(DUEL)).limit(room + 1).toList();

        HttpResponse<?> refused = (HttpResponse<?>) CompletableFuture.anyOf(posts.toArray(CompletableFuture<?>[]::new))
                .join();
        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(refused.headers().firstValue("retry-after")).contains("1");
        assertThat(call("GET", "/metrics", "").join().statusCode()).isEqualTo(200);
        gate.complete(null);
        assertThat(posts).filteredOn(post -> post.join().statusCode() == 201).hasSize(room);
    }

    @Test
    void pipelinedAnswersKeepTheirOrder() throws IOException {
        String answers = exchange("POST /api/battles HTTP/1.1\r\nHost: play.example:81\r\nAuthorization: Bearer key\r\n"
                + "Content-Length: " + DUEL.length() + "\r\n\r\n" + DUEL
                + "GET /nothing HTTP/1.1\r\n\r\n"
                + "GET /api/battles/b1 HTTP/1.1\r\nAuthorization: Bearer key\r\nConnection: close\r\n\r\n");
        assertThat(answers).containsSubsequence("201 Created", "ws://play.example:81/ws", "404 Not Found", "200 OK");
    }

    @Test
    void aCallerThatSendsItsWholeBodyFirstStillHearsTheRefusal() throws IOException {
        int bytes = Library.MAX_SCENARIO_BYTES;
        assertThat(exchange("POST /api/battles HTTP/1.1\r\nContent-Length: " + bytes + "\r\n\r\n" + " ".repeat(bytes)))
                .startsWith("HTTP/1.1 401");
    }

    @Test
    void everyMetricIsDescribed() {
        assertThat(call("GET", "/metrics", "").join().body())
                .contains("warhost_sent_bytes_total 0", "warhost_client_stalls_total 0", "warhost_stopped_clients 0")
                .contains("warhost_client_errors_total{code=\"too-slow\"} 0")
                .contains("jvm_memory_used_bytes", "jvm_gc_", "jvm_threads_live", "process_cpu_", "process_uptime");
        assertThat(server.registry().getMeters())
                .allSatisfy(meter -> assertThat(meter.getId().getDescription()).isNotBlank());
    }

    private String exchange(String requests) throws IOException {
        try (Socket socket =
                new Socket(server.address().getAddress(), server.address().getPort())) {
            socket.getOutputStream().write(requests.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private CompletableFuture<HttpResponse<String>> post(String body, String... headers) {
        return call("POST", "/api/battles", body, headers);
    }

    private CompletableFuture<HttpResponse<String>> call(String method, String path, String body, String... headers) {
        return ApiCalls.call(server, method, path, body, headers);
    }
}
