package dev.warhost.server.hosting;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.storage.Download;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** All of a server's battles. Any thread may call it. */
public interface Host {
    /**
     * Builds and starts a battle. That can take a second, so no event loop calls it. One whose rules throw meanwhile is
     * returned as failed. A host that has taken over a battle with the stamp's key returns that one instead.
     *
     * @throws dev.warhost.server.limits.BattleRefusedException if it is too large, or there is no headroom
     * @throws java.io.UncheckedIOException if it cannot be stored; the message is fit for whoever asked
     */
    BattleHandle create(BattlePlan plan, @Nullable Stamp stamp);

    default BattleHandle create(BattlePlan plan) {
        return create(plan, null);
    }

    Optional<BattleHandle> find(String id);

    /** Oldest first. */
    List<BattleHandle> battles();

    /** What is wrong that only a restart may mend, if anything. It never waits for a tick thread. */
    Optional<String> trouble();

    /** Why nothing can be stored just now, if that is so. */
    Optional<String> storageTrouble();

    /** It outlasts its battle. */
    CompletableFuture<Optional<Download>> recording(String id);

    /** Stops every battle. Completes once each is stored as it stands. */
    CompletableFuture<Void> suspend();
}
