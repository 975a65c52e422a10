package dev.warhost.server.cluster;

import dev.warhost.server.database.Lot;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.http.BattleApi;
import dev.warhost.server.http.Call;
import dev.warhost.server.http.Failures;
import dev.warhost.server.http.Reply;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Answers the calls that reach this node, from its own port or from another node. It passes none on. */
final class Reception {
    private static final String STRANDED =
            "the battle is stored, but its node cannot load it; that node's log has the cause";

    private final BattleApi local;
    private final Host host;
    private final Holdings holdings;
    private final Executor lister;

    Reception(BattleApi local, Host host, Holdings holdings, Executor lister) {
        this.local = local;
        this.host = host;
        this.holdings = holdings;
        this.lister = lister;
    }

    /** It neither throws nor fails. */
    CompletableFuture<Answer> answer(Call call) {
        return CompletableFuture.completedFuture(call).thenCompose(this::serve).exceptionally(Reception::explain);
    }

    private CompletableFuture<Answer> serve(Call call) {
        if (call.verb() == Call.Verb.LIST) {
            return CompletableFuture.supplyAsync(() -> Listing.of(holdings.served(), host.battles()), lister);
        }
        if (holdings.isStranded(call.battle())) {
            return CompletableFuture.completedFuture(Answer.of(Reply.unavailable(STRANDED)));
        }
        boolean here = call.verb() == Call.Verb.CREATE
                || Lot.find(call.battle()).filter(holdings::serves).isPresent();
        return here
                ? local.answer(call).thenApply(Answer::of)
                : CompletableFuture.completedFuture(new Answer.Elsewhere(call.battle()));
    }

    private static Answer explain(Throwable failure) {
        return failure.getCause() instanceof KeyTakenException taken
                ? new Answer.Elsewhere(taken.battle)
                : Answer.of(Failures.explain(failure));
    }
}
