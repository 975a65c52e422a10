package dev.warhost.server.net;

import dev.warhost.server.cluster.ClusterSettings;
import dev.warhost.server.http.Origin;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.TrustedProxies;
import dev.warhost.server.plugins.Plugins;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a server is set up. docs/serving.md describes each setting under its flag.
 *
 * @param address port 0 takes any free one
 * @param data null to store nothing, and in a cluster
 * @param cluster null for a server on its own
 * @param scenarios files or names; each has a battle before the port opens
 */
public record ServerSettings(
        InetSocketAddress address,
        @Nullable Origin publicUrl,
        String apiKey,
        String ticketSecret,
        AccessSettings access,
        boolean publicMetrics,
        @Nullable Path contentFolder,
        @Nullable DataSettings data,
        @Nullable ClusterSettings cluster,
        Plugins plugins,
        List<String> scenarios,
        int tickThreads,
        LimitSettings limits,
        TrustedProxies proxies) {
    /** A server for the same process: on a free loopback port, with one tick thread and no battle. */
    public static ServerSettings onLoopback(String apiKey, String ticketSecret, @Nullable Path contentFolder) {
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        return new ServerSettings(
                address,
                null,
                apiKey,
                ticketSecret,
                AccessSettings.DEFAULTS,
                false,
                contentFolder,
                null,
                null,
                Plugins.NONE,
                List.of(),
                1,
                LimitSettings.DEFAULTS,
                TrustedProxies.NONE);
    }

    boolean metricsNeedKey() {
        return !publicMetrics && !address.getAddress().isLoopbackAddress();
    }

    /** Leaves the secrets out. */
    @Override
    public String toString() {
        return "ServerSettings[" + address + "]";
    }
}
