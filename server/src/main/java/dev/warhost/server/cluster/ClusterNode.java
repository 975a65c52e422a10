package dev.warhost.server.cluster;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.access.Papers;
import dev.warhost.server.cluster.Message.Report;
import dev.warhost.server.database.CreationKeys;
import dev.warhost.server.database.Lot;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.http.BattleApi;
import dev.warhost.server.http.Origin;
import dev.warhost.server.socket.Directory;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a node together, and takes it into the cluster and out again. */
public final class ClusterNode implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterNode.class);
    private static final Duration REPORT_PERIOD = Duration.ofSeconds(1);
    private static final Duration BUILDING_LIMIT = Duration.ofSeconds(5);
    private static final Duration SIGN_OFF_LIMIT = Duration.ofSeconds(1);
    private static final Duration ARRIVAL_LIMIT = Duration.ofSeconds(2);
    private static final Duration HAND_OVER_LIMIT = Duration.ofSeconds(20);

    /** How long a cluster that starts with battles waits for all of its seeds, lest the first node get every battle. */
    private static final Duration MUSTER_LIMIT = Duration.ofSeconds(15);

    private final NodeStorage storage;
    private final BattleHost battles;
    private final Membership membership;
    private final Peer self;
    private final ClusterMetrics metrics;
    private final Placement placement = new Placement(System::nanoTime);
    private final Holdings holdings;
    private final CreationKeys keys;
    private final NodeHost host;
    private final Steward steward;
    private final Isolation isolation = new Isolation(System::nanoTime);
    private final RollCall rollCall;
    private final ActorRef region;
    private final Locator locator;
    private final CompletableFuture<String> ousted = new CompletableFuture<>();
    private final CompletableFuture<Boolean> replaced = new CompletableFuture<>();
    private final Set<String> namesakes = ConcurrentHashMap.newKeySet();
    private @Nullable Switchboard switchboard;
    private volatile boolean handedOver;

    /** @param secrets what all nodes must agree on */
    public ClusterNode(
            ClusterSettings settings,
            List<String> secrets,
            Origin publicUrl,
            NodeStorage storage,
            BattleHost battles,
            Papers papers,
            MeterRegistry registry)
            throws IOException {
        this.storage = storage;
        this.battles = battles;
        List<String> shared = Stream.concat(secrets.stream(), Stream.of(storage.database.identity()))
                .toList();
        int number = storage.register.node();
        membership = new Membership(settings, number, SharedSettingsCheck.digest(shared));
        self = new Peer(membership.self().toString(), publicUrl.webSocketUrl());
        metrics = new ClusterMetrics(registry);
        holdings = new Holdings(battles, storage.archive(), storage.claims, this::claim, papers, metrics);
        keys = new CreationKeys(storage.database);
        host = new NodeHost(battles, holdings, keys, number);
        rollCall =
                new RollCall(storage.register, membership, storage.archive(), () -> storage.superseded.complete(true));
        steward = new Steward(membership);
        region = LotActor.startRegion(membership.system, holdings, self, new LotAllocation(membership, placement));
        locator = new Locator(region, membership, holdings, rollCall, self);
        metrics.watch(membership, holdings, rollCall);
        storage.sweepWhile(membership::isSteward);
        var unused = storage.superseded.thenRun(
                () -> stepDown("other nodes have taken over this one's battles, so it has stepped down"));
        unused = membership.ended().thenAccept(this::stepDown);
    }

    public Host host() {
        return host;
    }

    public Directory directory() {
        return new NodeDirectory(locator, holdings, placement, metrics, self);
    }

    /** The whole cluster's API, given that of this node's own battles. Once, before {@link #join}. */
    public BattleApi api(BattleApi local) {
        Reception reception = new Reception(local, host, holdings, membership.system.dispatcher());
        switchboard = new Switchboard(membership, reception::answer, this::hear);
        ClusterList list = new ClusterList(switchboard, membership, rollCall, metrics);
        return new ClusterApi(local, switchboard, locator, placement, list, storage.archive(), metrics, self);
    }

    /** Blocks, for as long as it takes, until this node is a member and can take new battles. */
    public void join() throws IOException, InterruptedException {
        Rehearsal.run();
        membership.join(storage.register);
        rollCall.start();
        openLots();
        placement.hear(report());
        membership
                .system
                .scheduler()
                .scheduleWithFixedDelay(Duration.ZERO, REPORT_PERIOD, this::broadcast, membership.system.dispatcher());
        long deadlineNs = System.nanoTime() + MUSTER_LIMIT.toNanos();
        while (!rollCall.orphans().isEmpty()
                && placement.open().size() < membership.seedCount()
                && System.nanoTime() - deadlineNs < 0) {
            Thread.sleep(Locator.REPEAT.toMillis());
        }
        steward.start(rollCall, locator, storage.register, keys);
    }

    /** Completes, with the reason, if this node must stop of its own accord. */
    public CompletableFuture<String> ousted() {
        return ousted;
    }

    /** Blocks while it hands its battles over, and says goodbye. */
    public void leave() throws InterruptedException {
        if (replaced.isDone()) {
            return;
        }
        long startNs = System.nanoTime();
        steward.close();
        host.refuseNewBattles(BUILDING_LIMIT);
        broadcast();
        CompletableFuture<Void> emptied =
                holdings.emptyWith(lot -> seeOff(lot, startNs + HAND_OVER_LIMIT.toNanos() / 2));
        region.tell(ShardRegion.gracefulShutdownInstance(), ActorRef.noSender());
        if (!Waits.upTo(
                HAND_OVER_LIMIT.minusNanos(System.nanoTime() - startNs), CompletableFuture.anyOf(emptied, replaced))) {
            LOG.warn(
                    "Not all battles were handed over within {} s. The rest will resume from their logs",
                    HAND_OVER_LIMIT.toSeconds());
        }
        handedOver = true;
        rollCall.close();
        if (!replaced.isDone()) {
            Waits.upTo(SIGN_OFF_LIMIT, CompletableFuture.runAsync(this::signOff));
            membership.leave();
        }
    }

    @Override
    public void close() {
        steward.close();
        rollCall.close();
        holdings.close();
        membership.close();
    }

    /** Were all lots let go at once, their battles would stand still in a queue at the other nodes. */
    private void seeOff(Lot lot, long hurryNs) throws InterruptedException {
        if (placement.open().stream().anyMatch(node -> !node.equals(self))) {
            CompletableFuture<Peer> running = locator.find(lot);
            if (System.nanoTime() - hurryNs < 0 && storage.archive().trouble().isEmpty()) {
                Waits.upTo(ARRIVAL_LIMIT, running);
            }
        }
    }

    private void openLots() throws IOException, InterruptedException {
        List<Lot> own = Lot.openedBy(storage.register.node());
        while (!Waits.upTo(
                Locator.PATIENCE,
                CompletableFuture.allOf(own.stream().map(locator::find).toArray(CompletableFuture<?>[]::new)))) {
            if (ousted.isDone()) {
                throw new IOException(ousted.join());
            }
            LOG.warn("This node has joined, and is waiting for the cluster to give it its lots");
        }
    }

    private Report report() {
        return new Report(self, battles.headroom(), host.isLeaving(), rollCall.reachesDatabase());
    }

    private void broadcast() {
        Report report = report();
        requireNonNull(switchboard).broadcast(report);
        if (isolation.hasLastedTooLong(report.reachesDatabase())) {
            ousted.complete("this node cannot reach the database while others can, so it has left its battles to them");
        }
    }

    private void hear(Report report) {
        Peer from = report.from();
        if (from.socketUrl().equals(self.socketUrl()) && !from.equals(self) && namesakes.add(from.address())) {
            LOG.error(
                    "{} has the same --public-url as this node. Each needs its own, or redirects lead nowhere",
                    from.address());
        }
        placement.hear(report);
        if (!from.equals(self)) {
            isolation.hear(report);
        }
    }

    /** A removed node may have frozen just before a claim of its own, which must not come after this one. */
    private boolean claim(Lot lot) throws IOException {
        Set<Integer> removed = membership.removed();
        if (!removed.isEmpty()) {
            storage.register.strikeOff(removed);
        }
        return storage.claims.claim(lot);
    }

    private void signOff() {
        try {
            storage.register.signOff();
        } catch (IOException e) {
            LOG.debug("The other nodes will strike this one off: {}", e.toString());
        }
    }

    private void stepDown(String reason) {
        if (!handedOver) {
            holdings.forfeitAll();
            replaced.complete(true);
            ousted.complete(reason);
        }
    }
}
