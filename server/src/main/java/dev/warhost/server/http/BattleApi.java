package dev.warhost.server.http;

import java.util.concurrent.CompletableFuture;

/** What is behind {@code /api/battles}. Event loops call it, so it never blocks. */
public interface BattleApi {
    /** It may throw or fail, which {@link Failures} then explains. */
    CompletableFuture<Reply> answer(Call call);
}
