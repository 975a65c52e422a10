package dev.warhost.server.cli;

import dev.warhost.server.access.MutualTls;
import dev.warhost.server.access.Tls;
import dev.warhost.server.cluster.ClusterSettings;
import dev.warhost.server.cluster.ClusterSettings.Endpoint;
import dev.warhost.server.database.DatabaseAddress;
import dev.warhost.server.recovery.RecoverySettings;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code serve} that make it a node of a cluster. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ClusterOptions {
    private static final String LOOPBACK = "127.0.0.1";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--cluster-seeds",
            paramLabel = "HOST:PORT,...",
            description = "Join the cluster that these nodes are in. The first of them founds it.")
    private @Nullable String seeds;

    @Option(
            names = "--cluster-host",
            paramLabel = "HOST",
            description = "Where to listen for other nodes, spelled as they name it. Default: " + LOOPBACK + ".")
    private @Nullable String host;

    @Option(
            names = "--cluster-port",
            paramLabel = "PORT",
            description = "The port for other nodes. Default: " + ClusterSettings.DEFAULT_PORT + ".")
    private @Nullable String port;

    @Option(
            names = "--cluster-tls-cert",
            paramLabel = "FILE",
            description = "Speak mutual TLS with other nodes, with this PEM certificate chain.")
    private @Nullable Path certificate;

    @Option(names = "--cluster-tls-key", paramLabel = "FILE", description = "That certificate's private key, as PEM.")
    private @Nullable Path key;

    @Option(
            names = "--cluster-tls-ca",
            paramLabel = "FILE",
            description = "The authority whose certificates make a node, as PEM.")
    private @Nullable Path authority;

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "The cluster's PostgreSQL database, in place of a data folder.")
    private @Nullable String database;

    @Option(names = "--database-password", paramLabel = "PASSWORD", description = "If the URL does not have it.")
    private @Nullable String password;

    /** Null for a server on its own. */
    @Nullable
    ClusterSettings settings(RecoverySettings recovery) {
        if (seeds == null) {
            if (Stream.of(host, port, certificate, key, authority, database, password)
                    .anyMatch(Objects::nonNull)) {
                throw new ParameterException(
                        spec.commandLine(), "--database and the --cluster- options need --cluster-seeds");
            }
            return null;
        }
        return new ClusterSettings(
                OptionValues.parse(
                        spec,
                        "--cluster-seeds",
                        seeds,
                        list -> Stream.of(list.split(",", -1))
                                .map(Endpoint::parse)
                                .distinct()
                                .toList()),
                self(),
                tls(),
                OptionValues.parse(
                        spec,
                        "--database",
                        required("--database", database),
                        url -> new DatabaseAddress(url, password)),
                recovery);
    }

    /** For what a server on its own can do without. */
    <T> T required(String option, @Nullable T value) {
        if (value == null) {
            throw new ParameterException(spec.commandLine(), "A node of a cluster needs " + option);
        }
        return value;
    }

    private Endpoint self() {
        String address = Objects.requireNonNullElse(host, LOOPBACK) + ":"
                + Objects.requireNonNullElse(port, ClusterSettings.DEFAULT_PORT);
        Endpoint self = OptionValues.parse(spec, "--cluster-host or --cluster-port", address, Endpoint::parse);
        InetSocketAddress resolved = new InetSocketAddress(self.host(), self.port());
        if (resolved.isUnresolved() || resolved.getAddress().isAnyLocalAddress()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "Invalid value for --cluster-host: other nodes cannot reach this one at " + self.host());
        }
        return self;
    }

    private @Nullable MutualTls tls() {
        if (certificate == null && key == null && authority == null) {
            return null;
        }
        if (certificate == null || key == null || authority == null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "TLS between nodes needs --cluster-tls-cert, --cluster-tls-key and --cluster-tls-ca");
        }
        return new MutualTls(new Tls.Files(certificate, key), authority);
    }
}
