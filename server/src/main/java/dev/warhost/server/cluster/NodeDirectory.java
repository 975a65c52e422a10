package dev.warhost.server.cluster;

import dev.warhost.server.socket.Directory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** Sends a client to the node that has its battle. */
record NodeDirectory(Locator locator, Holdings holdings, Placement placement, ClusterMetrics metrics, Peer self)
        implements Directory {
    private static final int MAX_FALLBACKS = 3;

    @Override
    public CompletableFuture<Optional<String>> redirect(String battle) {
        CompletableFuture<Peer> found =
                locator.lotOf(battle).map(locator::find).orElse(CompletableFuture.completedFuture(self));
        return found.thenCompose(holder -> directTo(holder, battle)).whenComplete((url, failure) -> {
            if (failure != null) {
                metrics.unanswered.increment();
            } else if (url.isPresent()) {
                metrics.redirects.increment();
            }
        });
    }

    /** By chance, so that a dead node's clients do not all turn to the same one. */
    @Override
    public List<String> fallbacks() {
        List<Peer> others = new ArrayList<>(placement.open());
        others.remove(self);
        Collections.shuffle(others, ThreadLocalRandom.current());
        return others.stream().limit(MAX_FALLBACKS).map(Peer::socketUrl).toList();
    }

    /** A stranded battle's clients are held and refused as if it were moving, so that they keep trying, and slowly. */
    private CompletableFuture<Optional<String>> directTo(Peer holder, String battle) {
        if (holdings.isStranded(battle)) {
            return new CompletableFuture<Optional<String>>()
                    .orTimeout(Locator.PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        }
        return CompletableFuture.completedFuture(
                holder.equals(self) ? Optional.empty() : Optional.of(holder.socketUrl()));
    }
}
