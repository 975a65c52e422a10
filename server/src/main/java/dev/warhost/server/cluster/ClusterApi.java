package dev.warhost.server.cluster;

import dev.warhost.server.database.Lot;
import dev.warhost.server.http.BattleApi;
import dev.warhost.server.http.Call;
import dev.warhost.server.http.Call.Verb;
import dev.warhost.server.http.Reply;
import dev.warhost.server.storage.Archive;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.apache.pekko.actor.AddressFromURIString;

/** The battle API of the whole cluster: passes each call to the node that it concerns. */
final class ClusterApi implements BattleApi {
    /** To the node that has the key, and after its lot if that moves just then. */
    private static final int MAX_HOPS = 3;

    private static final String MOVING = "the battle is moving to another node";

    private static final String SILENT =
            "the node that got this request has not answered, and may or may not have carried it out";

    private final BattleApi local;
    private final Switchboard switchboard;
    private final Locator locator;
    private final Placement placement;
    private final ClusterList list;
    private final Archive archive;
    private final ClusterMetrics metrics;
    private final Peer self;

    ClusterApi(
            BattleApi local,
            Switchboard switchboard,
            Locator locator,
            Placement placement,
            ClusterList list,
            Archive archive,
            ClusterMetrics metrics,
            Peer self) {
        this.local = local;
        this.switchboard = switchboard;
        this.locator = locator;
        this.placement = placement;
        this.list = list;
        this.archive = archive;
        this.metrics = metrics;
        this.self = self;
    }

    @Override
    public CompletableFuture<Reply> answer(Call call) {
        if (call.verb() == Verb.LIST) {
            return list.answer(call);
        }
        if (call.verb() == Verb.CREATE) {
            return create(
                    call,
                    placement.choose(any -> true).iterator(),
                    Reply.unavailable("no node takes new battles just now"));
        }
        // Without a lot there is no battle, but its recording may have outlasted both.
        return locator.lotOf(call.battle())
                .map(lot -> askHolder(lot, call, MAX_HOPS))
                .orElseGet(() -> local.answer(call));
    }

    /** After a node that refuses, the next may try. One that is silent may have started the battle, so none does. */
    private CompletableFuture<Reply> create(Call call, Iterator<Peer> nodes, Reply lastRefusal) {
        Optional<String> trouble = archive.trouble();
        if (trouble.isPresent() || !nodes.hasNext()) {
            return CompletableFuture.completedFuture(
                    trouble.map(Reply::unavailable).orElse(lastRefusal));
        }
        return ask(
                nodes.next(),
                call,
                MAX_HOPS,
                reply -> reply.isUnavailable() ? create(call, nodes, reply) : CompletableFuture.completedFuture(reply));
    }

    private CompletableFuture<Reply> askHolder(Lot lot, Call call, int hops) {
        return unlessFailed(
                locator.find(lot), MOVING, holder -> ask(holder, call, hops, CompletableFuture::completedFuture));
    }

    /** The function gets the node's own reply, but none that comes from further on. */
    private CompletableFuture<Reply> ask(
            Peer node, Call call, int hops, Function<Reply, CompletableFuture<Reply>> then) {
        if (!node.equals(self)) {
            metrics.forwarded.increment();
        }
        return unlessFailed(switchboard.call(AddressFromURIString.parse(node.address()), call), SILENT, answer -> {
            if (answer instanceof Answer.Elsewhere elsewhere) {
                return hops == 0 ? unanswered(MOVING) : askHolder(Lot.of(elsewhere.battle()), call, hops - 1);
            }
            return then.apply(unpack(((Answer.Replied) answer).reply(), call));
        });
    }

    private <T> CompletableFuture<Reply> unlessFailed(
            CompletableFuture<T> step, String detail, Function<T, CompletableFuture<Reply>> next) {
        return step.thenApply(Optional::of)
                .exceptionally(timeOut -> Optional.empty())
                .thenCompose(result -> result.map(next).orElseGet(() -> unanswered(detail)));
    }

    /** The holder says how long a recording is, once it has written what it had. The bytes come from the database. */
    private Reply unpack(Reply.Packed packed, Call call) {
        return call.verb() == Verb.RECORDING && packed.status() == HttpResponseStatus.OK.code()
                ? Reply.recording(call.battle(), archive.download(call.battle(), packed.contentLength()))
                : packed.unpack();
    }

    private CompletableFuture<Reply> unanswered(String detail) {
        metrics.unanswered.increment();
        return CompletableFuture.completedFuture(Reply.unavailable(detail));
    }
}
