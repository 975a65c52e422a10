package dev.warhost.server.cli;

import dev.warhost.server.access.SecretException;
import dev.warhost.server.access.Secrets;
import dev.warhost.server.cluster.ClusterSettings;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.http.Origin;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.TrustedProxies;
import dev.warhost.server.net.DataSettings;
import dev.warhost.server.net.HostStarter;
import dev.warhost.server.net.Server;
import dev.warhost.server.net.ServerSettings;
import dev.warhost.server.recovery.RecoverySettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Host battles over HTTP and WebSocket.",
        sortOptions = false,
        footer = "%nEvery option is also a variable: WARHOST_API_KEY for --api-key. The option wins.")
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli sets the fields
final class ServeCommand implements Callable<Integer> {
    private static final String DEMO = "skirmish";
    private static final int MAX_TICK_THREADS = 256;

    private final HostStarter<?> hostStarter;
    private final Map<String, String> environment;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "SCENARIO",
            description = "A file, or a scenario's name. Each starts a battle. With none, a demo starts.")
    private List<String> scenarios = List.of();

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 is everywhere. Default: ${DEFAULT-VALUE}.")
    private String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "For HTTP and WebSocket; 0 takes a free one. Default: ${DEFAULT-VALUE}.")
    private int port = 8080;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "Where clients find the server, if it is behind a proxy or in a cluster.")
    private @Nullable String publicUrl;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where battles, recordings and generated secrets are kept. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of("warhost-data");

    @Option(names = "--content", paramLabel = "DIR", description = "Your scenarios and maps.")
    private @Nullable Path content;

    @Mixin
    private PluginsOption plugins;

    @Option(names = "--api-key", paramLabel = "KEY", description = "The key to /api. Default: a generated one.")
    private @Nullable String apiKey;

    @Option(
            names = "--ticket-secret",
            paramLabel = "SECRET",
            description = "Signs tickets; 32 bytes or more. Default: a generated one.")
    private @Nullable String ticketSecret;

    @Mixin
    private AccessOptions access;

    @Option(names = "--no-demo", description = "Start no battle when no scenario is named.")
    private boolean noDemo;

    @Option(names = "--public-metrics", description = "Serve /metrics without the key, as on loopback.")
    private boolean publicMetrics;

    @Option(
            names = "--tick-threads",
            paramLabel = "N",
            description = "Threads that run battles. Default: one for each core.")
    private int tickThreads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_TICK_THREADS);

    @Mixin
    private RecoveryOptions recoveryOptions;

    @Mixin
    private RecordingOptions recordingOptions;

    @Mixin
    private LimitOptions limitOptions;

    @Mixin
    private ClusterOptions clusterOptions;

    ServeCommand() {
        this(BattleHost::start, System.getenv());
    }

    ServeCommand(HostStarter<?> hostStarter, Map<String, String> environment) {
        this.hostStarter = hostStarter;
        this.environment = environment;
    }

    /** Serves until the process is told to end, this thread is interrupted, or a cluster has gone on without it. */
    @Override
    public Integer call() {
        Variables.apply(spec.commandLine(), environment);
        try {
            ServerSettings settings = settings();
            try (Server server = Server.start(settings, hostStarter)) {
                Runtime.getRuntime().addShutdownHook(new Thread(server::close, "warhost-shutdown"));
                PrintWriter out = spec.commandLine().getOut();
                out.print(Greeting.of(server, apiKey == null ? settings.apiKey() : null));
                out.flush();
                throw new CommandFailure(server.ousted().get());
            }
        } catch (IOException | SecretException | BattleRefusedException e) {
            throw new CommandFailure(String.valueOf(e.getMessage()), e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private ServerSettings settings() {
        requireRange("--port", port, 0, Character.MAX_VALUE);
        requireRange("--tick-threads", tickThreads, 1, MAX_TICK_THREADS);
        LimitSettings limits = limitOptions.limits();
        TrustedProxies proxies = limitOptions.proxies();
        Origin origin = publicUrl == null ? null : OptionValues.parse(spec, "--public-url", publicUrl, Origin::parse);
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw new CommandFailure("cannot listen on " + host + ": no such address");
        }
        RecoverySettings recovery = recoveryOptions.settings(recordingOptions.settings());
        ClusterSettings cluster = clusterOptions.settings(recovery);
        boolean alone = cluster == null;
        if (!alone) {
            clusterOptions.required("--public-url, its own address as players reach it", origin);
            if (!scenarios.isEmpty()) {
                throw new ParameterException(
                        spec.commandLine(), "A node of a cluster takes no scenario: create battles through the API");
            }
        }
        Secrets kept = alone ? new Secrets(data) : null;
        return new ServerSettings(
                address,
                origin,
                apiKey != null ? apiKey : generated("--api-key", kept).apiKey(),
                ticketSecret != null
                        ? ticketSecret
                        : generated("--ticket-secret", kept).ticketSecret(),
                access.settings(
                        origin,
                        alone ? data : null,
                        () -> generated("--notice-secret", kept).noticeSecret()),
                publicMetrics,
                content,
                alone ? new DataSettings(data, recovery) : null,
                cluster,
                plugins.load(),
                alone && scenarios.isEmpty() && !noDemo ? List.of(DEMO) : scenarios,
                tickThreads,
                limits,
                proxies);
    }

    /** A node keeps no secret of its own making, as the others would not know it. */
    private Secrets generated(String option, @Nullable Secrets kept) {
        return clusterOptions.required(option + ", the same on all nodes", kept);
    }

    private void requireRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(
                    spec.commandLine(),
                    "Invalid value for " + option + ": " + value + " is not from " + least + " to " + most);
        }
    }
}
