package dev.warhost.server.cluster;

import dev.warhost.server.cluster.Message.Find;
import dev.warhost.server.cluster.Message.Found;
import dev.warhost.server.database.Lot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.pattern.Patterns;

/**
 * Finds the node that has a battle. It asks the lot itself each time, so that nobody is sent to a node that has died. Any
 * thread may call it, and no method blocks.
 */
final class Locator {
    /** Less than a client waits for a silent server. */
    static final Duration PATIENCE = Duration.ofSeconds(5);

    /** A question is lost if it goes to a dead node, or to a lot that is still loading. */
    static final Duration REPEAT = Duration.ofMillis(100);

    private final ActorRef region;
    private final Membership membership;
    private final Holdings holdings;
    private final RollCall rollCall;
    private final Peer self;

    /** A crowd that comes for one lot shares one search. */
    private final Map<Lot, List<CompletableFuture<Peer>>> searches = new HashMap<>();

    Locator(ActorRef region, Membership membership, Holdings holdings, RollCall rollCall, Peer self) {
        this.region = region;
        this.membership = membership;
        this.holdings = holdings;
        this.rollCall = rollCall;
        this.self = self;
    }

    /** The lot that any text would be in, if that may have battles. Asking for another would bring it into being. */
    Optional<Lot> lotOf(String battle) {
        return Lot.find(battle)
                .filter(lot -> holdings.serves(lot)
                        || rollCall.lots().contains(lot)
                        || membership.addressOf(lot.opener()).isPresent());
    }

    /** It fails with a {@link TimeoutException} if no node serves the lot in time. */
    CompletableFuture<Peer> find(Lot lot) {
        if (holdings.serves(lot)) {
            return CompletableFuture.completedFuture(self);
        }
        CompletableFuture<Peer> found =
                new CompletableFuture<Peer>().orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        boolean first;
        synchronized (searches) {
            first = !searches.containsKey(lot);
            searches.computeIfAbsent(lot, any -> new ArrayList<>()).add(found);
        }
        if (first) {
            ask(lot);
        }
        return found;
    }

    /** Starts a lot that is nowhere. */
    void wake(Lot lot) {
        region.tell(new Find(lot.id()), ActorRef.noSender());
    }

    private void ask(Lot lot) {
        var unused = Patterns.ask(region, new Find(lot.id()), PATIENCE)
                .thenAccept(answer -> tell(lot, ((Found) answer).holder()));
        Waits.after(REPEAT).execute(() -> {
            if (isWanted(lot)) {
                ask(lot);
            }
        });
    }

    private boolean isWanted(Lot lot) {
        synchronized (searches) {
            return searches.computeIfPresent(lot, (any, waiting) -> {
                        waiting.removeIf(CompletableFuture::isDone);
                        return waiting.isEmpty() ? null : waiting;
                    })
                    != null;
        }
    }

    private void tell(Lot lot, Peer holder) {
        List<CompletableFuture<Peer>> waiting;
        synchronized (searches) {
            waiting = Objects.requireNonNullElse(searches.remove(lot), List.of());
        }
        waiting.forEach(found -> found.complete(holder));
    }
}
