package dev.warhost.server.cluster;

import dev.warhost.server.http.Call;
import dev.warhost.server.http.Reply;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lists the battles of all nodes. It gives the whole list or none, since a backend takes a missing battle for one that is over. */
final class ClusterList {
    private static final Duration RETRY = Duration.ofMillis(250);

    private final Switchboard switchboard;
    private final Membership membership;
    private final RollCall rollCall;
    private final ClusterMetrics metrics;

    ClusterList(Switchboard switchboard, Membership membership, RollCall rollCall, ClusterMetrics metrics) {
        this.switchboard = switchboard;
        this.membership = membership;
        this.rollCall = rollCall;
        this.metrics = metrics;
    }

    CompletableFuture<Reply> answer(Call call) {
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        attempt(call, reply);
        return reply.orTimeout(Locator.PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(timeOut -> {
                    metrics.unanswered.increment();
                    return Reply.unavailable(
                            "some battles are moving to another node, so the list would be incomplete");
                });
    }

    private void attempt(Call call, CompletableFuture<Reply> reply) {
        List<CompletableFuture<Answer>> answers = membership.reachable().stream()
                .map(node -> switchboard.call(node, call))
                .toList();
        var unused = CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> Listing.merge(
                        answers.stream().map(answer -> (Listing) answer.join()).toList(), rollCall.lots()))
                .exceptionally(silence -> Optional.empty())
                .thenAccept(list -> {
                    list.ifPresent(json -> reply.complete(Reply.json(HttpResponseStatus.OK, json)));
                    if (!reply.isDone()) {
                        Waits.after(RETRY).execute(() -> attempt(call, reply));
                    }
                });
    }
}
