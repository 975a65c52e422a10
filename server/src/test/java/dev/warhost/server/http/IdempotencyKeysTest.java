package dev.warhost.server.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.content.ContentException;
import dev.warhost.server.hosting.Stamp;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdempotencyKeysTest {
    private static final byte[] BODY = {1};

    private final IdempotencyKeys<String> keys = new IdempotencyKeys<>();

    @Test
    void aRepeatThatComesMeanwhileSharesTheResult() {
        List<CompletableFuture<String>> repeats = new ArrayList<>();
        CompletableFuture<String> first = keys.once(Stamp.of("k", BODY), () -> {
            repeats.add(keys.once(Stamp.of("k", BODY), () -> completedFuture("second")));
            assertThat(repeats.get(0)).isNotDone();
            return completedFuture("first");
        });
        assertThat(first).isCompletedWithValue("first");
        assertThat(repeats.get(0)).isCompletedWithValue("first");
    }

    @Test
    void aFailureFreesTheKey() {
        Supplier<CompletableFuture<String>> failing = () -> {
            throw new ContentException("typo");
        };
        assertThat(keys.once(Stamp.of("k", BODY), failing)).isCompletedExceptionally();
        assertThat(keys.once(Stamp.of("k", new byte[] {2}), () -> completedFuture("mended")))
                .isCompletedWithValue("mended");
    }

    @Test
    void theOldestKeyIsForgottenAtTheLimit() {
        IntStream.rangeClosed(0, IdempotencyKeys.MAX_KEYS)
                .forEach(key -> keys.once(Stamp.of("k" + key, BODY), () -> completedFuture("old"))
                        .join());
        assertThat(keys.once(Stamp.of("k1", BODY), () -> completedFuture("new")))
                .isCompletedWithValue("old");
        assertThat(keys.once(Stamp.of("k0", BODY), () -> completedFuture("new")))
                .isCompletedWithValue("new");
    }
}
