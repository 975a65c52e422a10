package dev.warhost.server.cluster;

import dev.warhost.server.access.MutualTls;
import dev.warhost.server.database.DatabaseAddress;
import dev.warhost.server.recovery.RecoverySettings;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a server joins others. docs/cluster.md describes each setting under its flag.
 *
 * @param self where it listens for them, and as they name it
 * @param tls null to speak in the clear
 */
public record ClusterSettings(
        List<Endpoint> seeds,
        Endpoint self,
        @Nullable MutualTls tls,
        DatabaseAddress database,
        RecoverySettings recovery) {
    public static final int DEFAULT_PORT = 7355;

    /** Pekko tells nodes apart by the spelling of the host, so it is kept as a name, in lower case. */
    public record Endpoint(String host, int port) {
        private static final Pattern TEXT = Pattern.compile("([a-z0-9][a-z0-9.-]*|\\[[0-9a-f:.]+]):(\\d{1,5})");

        /** Throws IllegalArgumentException with a message for the operator. */
        public static Endpoint parse(String text) {
            Matcher parts = TEXT.matcher(text.strip().toLowerCase(Locale.ROOT));
            int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
            if (port < 1 || port > Character.MAX_VALUE) {
                throw new IllegalArgumentException(
                        "'" + text.strip() + "' is not HOST:PORT, such as 10.0.0.5:7355, node1:7355 or [::1]:7355");
            }
            return new Endpoint(parts.group(1), port);
        }

        @Override
        public String toString() {
            return host + ":" + port;
        }
    }
}
