package dev.warhost.server.loadtest;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The HTTP routes that a load test uses. Any thread may call it. */
final class ServerApi {
    private static final Logger LOG = LoggerFactory.getLogger(ServerApi.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final int UNAVAILABLE = 503;
    private static final int CREATION_ATTEMPTS = 7;
    private static final Duration CREATION_PAUSE = Duration.ofSeconds(5);
    private static final String BATTLES = "/api/battles";
    private static final String METRICS = "/metrics";
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    record Battle(String id, URI url, List<Seat> seats, String spectatorTicket) {}

    record Seat(String ticket) {}

    record Status(String state, int tick, int units) {
        boolean running() {
            return state.equals("running");
        }
    }

    private record Problem(String detail) {}

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String origin;
    private final String apiKey;

    ServerApi(URI url, String apiKey) {
        this.origin = url.toString().replaceFirst("/+$", "");
        this.apiKey = apiKey;
    }

    /** A server that is still warming up may have no headroom for a while, so it is asked again. */
    Battle create(byte[] scenarioJson, Clock clock) throws LoadtestException, InterruptedException {
        HttpRequest.Builder post = request(BATTLES)
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofByteArray(scenarioJson));
        HttpResponse<String> response = exchange(post);
        for (int attempt = 1; attempt < CREATION_ATTEMPTS && response.statusCode() == UNAVAILABLE; attempt++) {
            LOG.info("{}; asking again in {} s", describe(response), CREATION_PAUSE.toSeconds());
            clock.sleepUntil(clock.nowNs() + CREATION_PAUSE.toNanos());
            response = exchange(post);
        }
        return parse(bodyOf(response), Battle.class);
    }

    Status status(Battle battle) throws LoadtestException, InterruptedException {
        return parse(send(request(BATTLES + "/" + battle.id())), Status.class);
    }

    void delete(Battle battle) throws LoadtestException, InterruptedException {
        send(request(BATTLES + "/" + battle.id()).DELETE());
    }

    /** The scrapes of these nodes of its cluster, one after another. With no nodes, the server's own. */
    String metrics(List<URI> nodes) throws LoadtestException, InterruptedException {
        if (nodes.isEmpty()) {
            return send(request(METRICS));
        }
        StringJoiner scrapes = new StringJoiner("\n");
        for (URI node : nodes) {
            if (isSecure(URI.create(origin)) && !isSecure(node)) {
                throw new LoadtestException(
                        "a battle runs on " + node + ", whose " + METRICS + " would get the API key without TLS");
            }
            scrapes.add(send(request(URI.create(node + METRICS))));
        }
        return scrapes.toString();
    }

    private static boolean isSecure(URI url) {
        return "https".equalsIgnoreCase(url.getScheme());
    }

    private HttpRequest.Builder request(String path) {
        return request(URI.create(origin + path));
    }

    private HttpRequest.Builder request(URI url) {
        return HttpRequest.newBuilder(url)
                .header("Authorization", "Bearer " + apiKey)
                .timeout(TIMEOUT);
    }

    private String send(HttpRequest.Builder builder) throws LoadtestException, InterruptedException {
        return bodyOf(exchange(builder));
    }

    private HttpResponse<String> exchange(HttpRequest.Builder builder) throws LoadtestException, InterruptedException {
        HttpRequest request = builder.build();
        try {
            return http.send(request, BodyHandlers.ofString());
        } catch (IOException e) {
            throw new LoadtestException(describe(request) + " got no answer (" + e + "); is the server running?", e);
        }
    }

    private String bodyOf(HttpResponse<String> response) throws LoadtestException {
        if (response.statusCode() / 100 == 2) {
            return response.body();
        }
        throw new LoadtestException(describe(response));
    }

    private String describe(HttpResponse<String> refusal) throws LoadtestException {
        boolean explained =
                refusal.headers().firstValue("Content-Type").orElse("").contains("problem+json");
        return describe(refusal.request()) + " was answered with " + refusal.statusCode()
                + (explained ? ": " + parse(refusal.body(), Problem.class).detail() : "");
    }

    private static String describe(HttpRequest request) {
        return request.method() + " " + request.uri();
    }

    private <T> T parse(String body, Class<T> type) throws LoadtestException {
        try {
            return JSON.readValue(body, type);
        } catch (JacksonException e) {
            throw new LoadtestException(origin + " does not answer like a Warhost server", e);
        }
    }
}
