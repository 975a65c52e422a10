package dev.warhost.server.net;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.access.Papers;
import dev.warhost.server.cluster.ClusterNode;
import dev.warhost.server.cluster.ClusterSettings;
import dev.warhost.server.cluster.NodeStorage;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.http.BattleApi;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.socket.Directory;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One node of a cluster. Nothing else leads to Pekko or to the database, so a single server loads neither. */
final class Clustered implements Deployment {
    private final ServerSettings settings;
    private final ClusterSettings cluster;
    private final MeterRegistry registry;
    private final Deque<AutoCloseable> started;
    private final NodeStorage storage;
    private @Nullable ClusterNode node;

    Clustered(ServerSettings settings, ClusterSettings cluster, MeterRegistry registry, Deque<AutoCloseable> started)
            throws IOException {
        this.settings = settings;
        this.cluster = cluster;
        this.registry = registry;
        this.started = started;
        storage = NodeStorage.open(cluster.database(), cluster.recovery().retention(), registry);
        started.push(storage);
    }

    @Override
    public Drawer drawer(String name) {
        return storage.drawer(name);
    }

    @Override
    public Host startHost(Limiter limiter, BattleListener listener, Papers papers) throws IOException {
        Vault vault = new Vault(storage.archive(), cluster.recovery(), settings.plugins());
        BattleHost battles = BattleHost.startEmpty(settings.tickThreads(), limiter, vault, listener, registry);
        started.push(battles);
        List<String> secrets = List.of(settings.apiKey(), settings.ticketSecret());
        node = new ClusterNode(
                cluster, secrets, requireNonNull(settings.publicUrl()), storage, battles, papers, registry);
        started.push(node);
        return node.host();
    }

    @Override
    public Directory directory() {
        return requireNonNull(node).directory();
    }

    @Override
    public BattleApi api(BattleApi local) {
        return requireNonNull(node).api(local);
    }

    @Override
    public void join() throws IOException, InterruptedException {
        requireNonNull(node).join();
    }

    @Override
    public CompletableFuture<String> ousted() {
        return requireNonNull(node).ousted();
    }

    @Override
    public void leave() throws InterruptedException {
        requireNonNull(node).leave();
    }
}
