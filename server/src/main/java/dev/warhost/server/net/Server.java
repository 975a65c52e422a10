package dev.warhost.server.net;

import dev.warhost.server.access.ApiKey;
import dev.warhost.server.access.Revocations;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.access.Tls;
import dev.warhost.server.cluster.ClusterSettings;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.http.Origin;
import dev.warhost.server.http.Routes;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.notices.NoticeTarget;
import dev.warhost.server.notices.Notices;
import dev.warhost.server.socket.LingeringClose;
import dev.warhost.server.socket.Sockets;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.channel.Channel;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A whole server: battles, routes, sockets and metrics on one port. Any thread may call it, except its own. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private final Deque<AutoCloseable> newestFirst;
    private final Deployment deployment;
    private final Host host;
    private final Opening opening;
    private final Library library;
    private final Tickets tickets;
    private final PrometheusMeterRegistry registry;
    private final InetSocketAddress address;
    private final Origin origin;

    /**
     * Returns once the settings' battles have started and the port is open.
     *
     * @throws IOException if the port, the data folder or the database cannot be had, or a cluster refuses this node
     */
    public static Server start(ServerSettings settings) throws IOException {
        return start(settings, BattleHost::start);
    }

    public static Server start(ServerSettings settings, HostStarter<?> hostStarter) throws IOException {
        Deque<AutoCloseable> started = new ArrayDeque<>();
        try {
            return new Server(settings, hostStarter, started);
        } catch (IOException | RuntimeException e) {
            closeAll(started);
            throw e;
        } catch (InterruptedException e) {
            closeAll(started);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the server was stopped before it had joined");
        }
    }

    private Server(ServerSettings settings, HostStarter<?> hostStarter, Deque<AutoCloseable> started)
            throws IOException, InterruptedException {
        newestFirst = started;
        AccessSettings access = settings.access();
        Routes.Policy policy = new Routes.Policy(
                new ApiKey(settings.apiKey()),
                settings.metricsNeedKey(),
                settings.publicUrl(),
                settings.proxies(),
                access.origins());

        library = new Library(settings.contentFolder(), settings.plugins());
        List<BattlePlan> plans = settings.scenarios().stream().map(this::open).toList();

        registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        started.push(registry::close);
        started.push(watchJvm(registry));
        Limiter limiter = new Limiter(settings.limits(), registry);
        Consumer<Channel> protection = startTls(access, registry, started);
        ClusterSettings cluster = settings.cluster();
        deployment = cluster == null
                ? new Standalone(settings, hostStarter, registry, started)
                : new Clustered(settings, cluster, registry, started);
        InstantSource clock = InstantSource.system();
        tickets = new Tickets(settings.ticketSecret(), clock, new Revocations(deployment.drawer("revoked"), clock));
        host = startHost(access.notices(), limiter);
        opening = Opening.of(host, plans);
        Sockets sockets = new Sockets(host, deployment.directory(), tickets, limiter, registry);
        Routes routes = new Routes(policy, host, deployment::api, library, tickets, sockets, limiter, registry);
        started.push(routes);
        deployment.join();
        Listener listener = listen(settings.address(), protection.andThen(routes::serve));
        // Tick threads hand work to the event loops for as long as they run, so the loops stop last.
        started.addLast(listener);

        started.push(() -> sockets.shutDown().get(2 * LingeringClose.LIMIT.toSeconds(), TimeUnit.SECONDS));
        started.push(listener::stopAccepting);
        started.push(() -> {
            sockets.refuseNewcomers();
            deployment.leave();
        });

        address = new InetSocketAddress(settings.address().getAddress(), listener.port());
        origin = Objects.requireNonNullElse(settings.publicUrl(), Origin.of(address, access.tls() != null));
    }

    /** With the port that was taken. */
    public InetSocketAddress address() {
        return address;
    }

    public Origin origin() {
        return origin;
    }

    public Host host() {
        return host;
    }

    public Opening opening() {
        return opening;
    }

    public Library library() {
        return library;
    }

    public Tickets tickets() {
        return tickets;
    }

    public MeterRegistry registry() {
        return registry;
    }

    /** Completes, with the reason, if a cluster has gone on without this server. It must then be closed. */
    public CompletableFuture<String> ousted() {
        return deployment.ousted();
    }

    /** Stores every battle or hands it over, tells every client, gives them a few seconds to hear it, and stops every thread. */
    @Override
    public synchronized void close() {
        closeAll(newestFirst);
    }

    private BattlePlan open(String scenario) {
        BattlePlan plan = library.open(scenario);
        plan.warnings().forEach(warning -> LOG.warn("{}: {}", scenario, warning));
        return plan;
    }

    private Listener listen(InetSocketAddress on, Consumer<Channel> onAccept) throws IOException {
        try {
            return new Listener(on, onAccept);
        } catch (IOException taken) {
            newestFirst.push(deployment::leave); // It may have been given battles already.
            throw taken;
        }
    }

    private Host startHost(@Nullable NoticeTarget target, Limiter limiter) throws IOException {
        if (target == null) {
            return deployment.startHost(limiter, BattleListener.NOBODY, tickets.revocations()::takeUp);
        }
        Notices notices = Notices.start(target, deployment.drawer("notices"), registry);
        newestFirst.push(notices);
        return deployment.startHost(limiter, notices, prefix -> {
            tickets.revocations().takeUp(prefix);
            notices.takeUp(prefix);
        });
    }

    private static Consumer<Channel> startTls(
            AccessSettings access, MeterRegistry registry, Deque<AutoCloseable> started) {
        if (access.tls() == null) {
            return channel -> {};
        }
        Tls tls = new Tls(access.tls(), registry);
        started.push(tls);
        return tls::protect;
    }

    private static AutoCloseable watchJvm(MeterRegistry registry) {
        // These two break Prometheus's rules for names.
        registry.config()
                .meterFilter(rename("system.cpu.count", "system.cpu.cores"))
                .meterFilter(MeterFilter.denyNameStartsWith("process.cpu.time"));
        JvmGcMetrics collections = new JvmGcMetrics();
        Stream.of(
                        collections,
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
        return collections;
    }

    private static MeterFilter rename(String from, String to) {
        return new MeterFilter() {
            @Override
            public Meter.Id map(Meter.Id id) {
                return id.getName().equals(from) ? id.withName(to) : id;
            }
        };
    }

    private static void closeAll(Deque<AutoCloseable> parts) {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("A part of the server did not stop cleanly", e);
            }
        }
    }
}
