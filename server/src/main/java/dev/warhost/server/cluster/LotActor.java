package dev.warhost.server.cluster;

import dev.warhost.server.cluster.Message.Find;
import dev.warhost.server.cluster.Message.Found;
import dev.warhost.server.database.Lot;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.PoisonPill;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ClusterShardingSettings;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.jspecify.annotations.Nullable;

/** Pekko keeps one of these in the cluster for each lot. Where it lives, the lot's battles run. */
final class LotActor extends AbstractActor {
    private static final String TYPE = "lot";

    private enum HandOver {
        INSTANCE
    }

    private final Lot lot = new Lot(getSelf().path().name());
    private final Holdings holdings;
    private final Peer self;

    private LotActor(Holdings holdings, Peer self) {
        this.holdings = holdings;
        this.self = self;
    }

    /** Returns this node's way to every lot. Each lot is a shard of its own. */
    static ActorRef startRegion(ActorSystem system, Holdings holdings, Peer self, LotAllocation allocation) {
        return ClusterSharding.get(system)
                .start(
                        TYPE,
                        Props.create(LotActor.class, () -> new LotActor(holdings, self)),
                        ClusterShardingSettings.create(system),
                        new ByLot(),
                        allocation,
                        HandOver.INSTANCE);
    }

    static boolean isRegion(ActorRef actor) {
        return actor.path().name().equals(TYPE);
    }

    @Override
    public void preStart() {
        holdings.take(lot);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(Find.class, find -> answer())
                .match(HandOver.class, signal -> handOver())
                .build();
    }

    private void answer() {
        if (holdings.serves(lot)) {
            getSender().tell(new Found(self), getSelf());
        }
    }

    private void handOver() {
        ActorRef actor = getSelf();
        var unused = holdings.handOver(lot)
                .whenComplete((done, failure) -> actor.tell(PoisonPill.getInstance(), ActorRef.noSender()));
    }

    private static final class ByLot implements ShardRegion.MessageExtractor {
        @Override
        public @Nullable String entityId(Object message) {
            return message instanceof Find find ? find.lot() : null;
        }

        @Override
        public Object entityMessage(Object message) {
            return message;
        }

        @Override
        public @Nullable String shardId(Object message) {
            return entityId(message);
        }
    }
}
