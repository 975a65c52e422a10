package dev.warhost.server.socket;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Says which server a client must talk to. Event loops call it, so it never blocks. */
public interface Directory {
    Directory ALONE = new Directory() {
        @Override
        public CompletableFuture<Optional<String>> redirect(String battle) {
            return CompletableFuture.completedFuture(Optional.empty());
        }

        @Override
        public @Nullable List<String> fallbacks() {
            return null;
        }
    };

    /**
     * The WebSocket address of the server that has a battle, or nothing if it is for this one to answer. It fails, within a
     * few seconds, while the battle is between two servers.
     */
    CompletableFuture<Optional<String>> redirect(String battle);

    /** The WebSocket addresses of a few others, or null outside a cluster. */
    @Nullable
    List<String> fallbacks();
}
