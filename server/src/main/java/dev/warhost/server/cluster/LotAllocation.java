package dev.warhost.server.cluster;

import dev.warhost.server.database.Lot;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.Address;
import org.apache.pekko.cluster.sharding.ShardCoordinator;
import org.apache.pekko.dispatch.Futures;
import scala.collection.immutable.IndexedSeq;
import scala.concurrent.Future;

/** A lot goes to the node that opened it, or if that has gone, to one with headroom. None is moved to balance. */
final class LotAllocation extends ShardCoordinator.AbstractShardAllocationStrategy {
    private final Membership membership;
    private final Placement placement;

    LotAllocation(Membership membership, Placement placement) {
        this.membership = membership;
        this.placement = placement;
    }

    /** The regions are those of the nodes that are not leaving. */
    @Override
    public Future<ActorRef> allocateShard(ActorRef requester, String lot, Map<ActorRef, IndexedSeq<String>> regions) {
        if (!LotActor.isRegion(requester)) {
            // Pekko asks unbidden for every shard that was handed over. So placed, empty lots would pile up with each
            // restart.
            return Futures.<ActorRef>promise().future();
        }
        Map<String, ActorRef> byAddress = regions.keySet().stream()
                .collect(Collectors.toMap(this::address, region -> region, (one, other) -> one));
        return Futures.successful(membership
                .addressOf(new Lot(lot).opener())
                .map(opener -> byAddress.get(opener.toString()))
                .or(() -> placement.choose(peer -> byAddress.containsKey(peer.address())).stream()
                        .findFirst()
                        .map(peer -> byAddress.get(peer.address())))
                .orElseGet(() -> regions.keySet().iterator().next()));
    }

    @Override
    public Future<Set<String>> rebalance(Map<ActorRef, IndexedSeq<String>> regions, Set<String> underWay) {
        return Futures.successful(Set.of());
    }

    private String address(ActorRef region) {
        Address address = region.path().address();
        return (address.hasLocalScope() ? membership.self() : address).toString();
    }
}
