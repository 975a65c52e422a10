package dev.warhost.server.notices;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.json.JsonMapper;

/** Makes one attempt to deliver a notice. It follows no redirect. */
final class Sender implements Deliveries.Attempt {
    private final NoticeTarget target;
    private final InstantSource clock;
    private final Duration patience;

    /** HTTP/2 would begin with a request to upgrade, on which some web frameworks drop the body. */
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Sender(NoticeTarget target, InstantSource clock, Duration patience) {
        this.target = target;
        this.clock = clock;
        this.patience = patience;
    }

    @Override
    public CompletableFuture<Optional<String>> make(Notice notice) {
        byte[] body = JsonMapper.shared().writeValueAsBytes(notice.body());
        long now = clock.instant().getEpochSecond();
        HttpRequest request = HttpRequest.newBuilder(target.url())
                .header("content-type", "application/json")
                .header("user-agent", "Warhost")
                .header("webhook-id", notice.id())
                .header("webhook-timestamp", Long.toString(now))
                .header("webhook-signature", target.key().sign(notice.id(), now, body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        CompletableFuture<HttpResponse<Void>> exchange =
                client.sendAsync(request, HttpResponse.BodyHandlers.discarding());
        // A request's own time-out stops at the headers, and would let an answer that never ends keep its turn.
        return exchange.thenApply(response -> judge(response.statusCode()))
                .orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(failure -> {
                    exchange.cancel(true);
                    return Optional.of(explain(failure));
                });
    }

    private Optional<String> judge(int status) {
        return status / 100 == 2 ? Optional.empty() : Optional.of(target + " answered " + status);
    }

    private String explain(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof TimeoutException
                ? target + " did not answer in time"
                : "cannot reach " + target + ": " + cause;
    }
}
