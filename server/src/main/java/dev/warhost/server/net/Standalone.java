package dev.warhost.server.net;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.access.Papers;
import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.http.BattleApi;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.socket.Directory;
import dev.warhost.server.storage.DataFolder;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One server, with a data folder or with no storage at all. */
final class Standalone implements Deployment {
    /** For the last checkpoints. A battle without one resumes from its log. */
    private static final Duration SUSPENSION_LIMIT = Duration.ofSeconds(5);

    private final ServerSettings settings;
    private final HostStarter<?> hostStarter;
    private final MeterRegistry registry;
    private final Deque<AutoCloseable> started;
    private final @Nullable Vault vault;
    private @Nullable Host host;

    Standalone(
            ServerSettings settings, HostStarter<?> hostStarter, MeterRegistry registry, Deque<AutoCloseable> started)
            throws IOException {
        this.settings = settings;
        this.hostStarter = hostStarter;
        this.registry = registry;
        this.started = started;
        DataSettings data = settings.data();
        if (data == null) {
            vault = null;
        } else {
            DataFolder folder = DataFolder.open(data.folder(), data.recovery().retention(), registry);
            started.push(folder);
            vault = new Vault(folder.archive(), data.recovery(), settings.plugins());
        }
    }

    @Override
    public Drawer drawer(String name) {
        return settings.access().drawer(name);
    }

    @Override
    public Host startHost(Limiter limiter, BattleListener listener, Papers papers) throws IOException {
        papers.takeUp("");
        var battles = hostStarter.start(settings.tickThreads(), limiter, vault, listener, registry);
        started.push(battles);
        host = battles;
        return battles;
    }

    @Override
    public Directory directory() {
        return Directory.ALONE;
    }

    @Override
    public BattleApi api(BattleApi local) {
        return local;
    }

    @Override
    public void join() {}

    @Override
    public CompletableFuture<String> ousted() {
        return new CompletableFuture<>();
    }

    @Override
    public void leave() throws InterruptedException, ExecutionException, TimeoutException {
        requireNonNull(host).suspend().get(SUSPENSION_LIMIT.toSeconds(), TimeUnit.SECONDS);
    }
}
