package dev.warhost.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.net.Server;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a test's own server, whose key is "key". */
final class ApiCalls {
    static final HttpClient CLIENT = HttpClient.newHttpClient();

    private ApiCalls() {}

    static CompletableFuture<HttpResponse<String>> call(
            Server server, String method, String path, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(server.origin().url() + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .header("authorization", "Bearer key");
        return CLIENT.sendAsync(
                (headers.length > 0 ? request.headers(headers) : request).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    static void assertProblem(HttpResponse<String> response, int status, String cause) {
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("content-type")).contains("application/problem+json");
        assertThat(json(response.body()).get("detail").asString()).contains(cause);
    }

    static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }
}
