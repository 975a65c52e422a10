package dev.warhost.embed;

import dev.warhost.api.Plugin;
import dev.warhost.server.access.SecretException;
import dev.warhost.server.access.Secrets;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.ContentException;
import dev.warhost.server.http.Origin;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.TrustedProxies;
import dev.warhost.server.net.AccessSettings;
import dev.warhost.server.net.DataSettings;
import dev.warhost.server.net.Server;
import dev.warhost.server.net.ServerSettings;
import dev.warhost.server.plugins.PluginLoadException;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recovery.RecoverySettings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code warhost serve} runs, on threads of its own in this JVM. It prints nothing, logs through SLF4J, and writes
 * files only if it is given a data folder. Any thread may call it, except from within a plugin's rule.
 */
public final class EmbeddedServer implements AutoCloseable {
    private final ServerSettings settings;
    private final Server server;
    private volatile boolean closed;

    private EmbeddedServer(ServerSettings settings) throws IOException {
        this.settings = settings;
        server = Server.start(settings);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Where the browser client and the HTTP API are. */
    public URI url() {
        return URI.create(server.origin().url());
    }

    /** The port that it listens on. */
    public int port() {
        return server.address().getPort();
    }

    public String apiKey() {
        return settings.apiKey();
    }

    /**
     * Starts a battle from what {@code POST /api/battles} takes: a scenario in YAML or JSON, or {@code scenario: NAME}.
     *
     * @throws IllegalArgumentException for a mistake in it, with its line and cause
     * @throws IllegalStateException if the server has no headroom
     */
    public EmbeddedBattle createBattle(String scenario) {
        return start(() -> server.library().fromRequest(scenario.getBytes(StandardCharsets.UTF_8), true));
    }

    /**
     * Starts a battle from a scenario file, whose maps and rules files may lie anywhere.
     *
     * @throws IllegalArgumentException for a mistake in it, with its file, line and cause
     * @throws IllegalStateException if the server has no headroom
     */
    public EmbeddedBattle createBattle(Path scenarioFile) {
        return start(() -> server.library().open(scenarioFile.toString()));
    }

    /** Tells every client, gives them a few seconds to hear it, and stops every thread. */
    @Override
    public void close() {
        closed = true;
        server.close();
        settings.plugins().close();
    }

    private EmbeddedBattle start(Supplier<BattlePlan> plan) {
        if (closed) {
            throw new IllegalStateException("the server is closed");
        }
        try {
            return new EmbeddedBattle(server.host().create(plan.get()), server);
        } catch (ContentException mistake) {
            throw new IllegalArgumentException(mistake.getMessage(), mistake);
        } catch (BattleRefusedException refusal) {
            throw refusal.isTemporary()
                    ? new IllegalStateException(refusal.getMessage(), refusal)
                    : new IllegalArgumentException(refusal.getMessage(), refusal);
        }
    }

    /** Each setting is the option of {@code serve} that has its name. */
    public static final class Builder {
        private final List<Plugin> given = new ArrayList<>();
        private String host = "127.0.0.1";
        private int port;
        private @Nullable Origin publicUrl;
        private String apiKey = Secrets.random();
        private String ticketSecret = Secrets.random();
        private @Nullable Path content;
        private @Nullable Path data;
        private @Nullable Path pluginsFolder;
        private int tickThreads = Runtime.getRuntime().availableProcessors();
        private LimitSettings limits = LimitSettings.DEFAULTS;
        private TrustedProxies proxies = TrustedProxies.NONE;

        private Builder() {}

        public Builder host(String address) {
            host = address;
            return this;
        }

        /** By default a free one. */
        public Builder port(int number) {
            port = number;
            return this;
        }

        public Builder publicUrl(String url) {
            publicUrl = Origin.parse(url);
            return this;
        }

        /** By default a random one, which lasts as long as the server. */
        public Builder apiKey(String key) {
            apiKey = key;
            return this;
        }

        /** By default a random one, which lasts as long as the server. */
        public Builder ticketSecret(String secret) {
            ticketSecret = secret;
            return this;
        }

        public Builder content(Path folder) {
            content = folder;
            return this;
        }

        /** Records battles there, and resumes those that it holds. Set the {@link #ticketSecret} too, or their tickets are void. */
        public Builder data(Path folder) {
            data = folder;
            return this;
        }

        public Builder plugins(Path folder) {
            pluginsFolder = folder;
            return this;
        }

        /** Adds one that needs no jar. */
        public Builder plugin(Plugin plugin) {
            given.add(plugin);
            return this;
        }

        public Builder tickThreads(int count) {
            if (count < 1) {
                throw new IllegalArgumentException("a server needs at least 1 tick thread, not " + count);
            }
            tickThreads = count;
            return this;
        }

        /** Sets a limit: {@code max("battles", 50)} is {@code --max-battles 50}. */
        public Builder max(String limit, int value) {
            limits = limits.with(Limit.labelled(limit), value);
            return this;
        }

        public Builder trustedProxies(String list) {
            proxies = TrustedProxies.parse(list);
            return this;
        }

        /**
         * Returns once the port is open.
         *
         * @throws IOException if the port or the data folder cannot be had
         * @throws IllegalArgumentException for a mistake in a setting or a plugin
         */
        public EmbeddedServer start() throws IOException {
            InetSocketAddress address = new InetSocketAddress(host, port);
            if (address.isUnresolved()) {
                throw new UnknownHostException("cannot listen on " + host + ": no such address");
            }
            try {
                return startWith(address, Plugins.load(given, pluginsFolder));
            } catch (ContentException | PluginLoadException | SecretException mistake) {
                throw new IllegalArgumentException(mistake.getMessage(), mistake);
            }
        }

        private EmbeddedServer startWith(InetSocketAddress address, Plugins plugins) throws IOException {
            try {
                return new EmbeddedServer(new ServerSettings(
                        address,
                        publicUrl,
                        apiKey,
                        ticketSecret,
                        AccessSettings.DEFAULTS,
                        false,
                        content,
                        data == null ? null : new DataSettings(data, RecoverySettings.DEFAULT),
                        null,
                        plugins,
                        List.of(),
                        tickThreads,
                        limits,
                        proxies));
            } catch (IOException | RuntimeException failure) {
                plugins.close();
                throw failure;
            }
        }
    }
}
