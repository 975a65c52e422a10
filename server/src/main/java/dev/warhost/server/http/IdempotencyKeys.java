package dev.warhost.server.http;

import dev.warhost.server.hosting.Stamp;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers what came of each recent {@code Idempotency-Key}. Any thread may call it. */
final class IdempotencyKeys<T> {
    static final int MAX_KEYS = 10_000;
    static final int MAX_KEY_CHARS = 255;

    private record Use<T>(Stamp stamp, CompletableFuture<T> result) {}

    private final Map<String, Use<T>> oldestFirst = new LinkedHashMap<>();

    static @Nullable String keyOf(HttpRequest head) {
        String key = head.headers().get("idempotency-key");
        if (key != null && (key.isEmpty() || key.length() > MAX_KEY_CHARS)) {
            throw new HttpProblem(
                    HttpResponseStatus.BAD_REQUEST,
                    "an Idempotency-Key has from 1 to " + MAX_KEY_CHARS + " characters");
        }
        return key;
    }

    static HttpProblem reused() {
        return new HttpProblem(
                HttpResponseStatus.UNPROCESSABLE_ENTITY, "this Idempotency-Key was used before, with another body");
    }

    /**
     * The first caller with a key starts the work, on its own thread. Those who come meanwhile share its result
     * without waiting for it. A failure frees the key, so that a mended request can use it.
     */
    CompletableFuture<T> once(Stamp stamp, Supplier<CompletableFuture<T>> work) {
        String key = stamp.key();
        Use<T> use = new Use<>(stamp, new CompletableFuture<>());
        Use<T> earlier = claim(key, use);
        if (earlier != null) {
            if (!earlier.stamp().equals(stamp)) {
                throw reused();
            }
            return earlier.result();
        }
        CompletableFuture<T> unused = CompletableFuture.completedFuture(work)
                .thenCompose(Supplier::get)
                .whenComplete((result, failure) -> {
                    if (failure == null) {
                        use.result().complete(result);
                    } else {
                        free(key, use);
                        use.result().completeExceptionally(failure);
                    }
                });
        return use.result();
    }

    /** For a key that was used before a restart. */
    void restore(Stamp stamp, T result) {
        claim(stamp.key(), new Use<>(stamp, CompletableFuture.completedFuture(result)));
    }

    private synchronized @Nullable Use<T> claim(String key, Use<T> use) {
        Use<T> earlier = oldestFirst.putIfAbsent(key, use);
        if (oldestFirst.size() > MAX_KEYS) {
            oldestFirst.remove(oldestFirst.keySet().iterator().next());
        }
        return earlier;
    }

    private synchronized void free(String key, Use<T> use) {
        oldestFirst.remove(key, use);
    }
}
