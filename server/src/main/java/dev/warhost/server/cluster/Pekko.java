package dev.warhost.server.cluster;

import static java.util.Objects.requireNonNull;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.warhost.server.access.MutualTls;
import dev.warhost.server.cluster.ClusterSettings.Endpoint;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.remote.RemoteTransportException;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts Pekko on a node's settings and those in {@code cluster.conf}. */
final class Pekko {
    private static final Logger LOG = LoggerFactory.getLogger(Pekko.class);
    private static final String SYSTEM = "warhost";

    private Pekko() {}

    static Address address(Endpoint node) {
        return new Address("pekko", SYSTEM, node.host(), node.port());
    }

    static ActorSystem start(ClusterSettings settings, String role, String sharedDigest) throws IOException {
        Endpoint self = settings.self();
        MutualTls tls = settings.tls();
        ClassLoader loader = Pekko.class.getClassLoader();
        Config own = ConfigFactory.parseMap(Map.of(
                "pekko.remote.artery.canonical.hostname",
                self.host(),
                "pekko.remote.artery.canonical.port",
                self.port(),
                "pekko.remote.artery.transport",
                tls == null ? "tcp" : "tls-tcp",
                "pekko.cluster.roles",
                List.of(role),
                SharedSettingsCheck.KEY,
                sharedDigest));
        Config config =
                ConfigFactory.load(loader, own.withFallback(ConfigFactory.parseResources(loader, "cluster.conf")));
        ActorSystemSetup setup =
                ActorSystemSetup.create(BootstrapSetup.create(config).withClassloader(loader));
        if (tls != null) {
            NodeTls engines = new NodeTls(tls.context());
            setup = setup.withSetup(SSLEngineProviderSetup.create(anySystem -> engines));
        } else if (!InetAddress.getByName(self.host()).isLoopbackAddress()) {
            LOG.warn("Without --cluster-tls-cert, whoever can reach {} has the powers of the API key", self);
        }
        try {
            return ActorSystem.create(SYSTEM, setup);
        } catch (RemoteTransportException e) {
            throw new IOException(
                    "cannot listen for other nodes on " + self + ": "
                            + requireNonNull(e.getCause()).getMessage(),
                    e);
        }
    }
}
