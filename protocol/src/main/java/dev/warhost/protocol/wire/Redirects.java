package dev.warhost.protocol.wire;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which of the addresses that a server names a client may take its ticket to. */
public final class Redirects {
    public static final int MAX_IN_A_ROW = 5;

    private static final int MAX_PORT = 65_535;

    private Redirects() {}

    /**
     * Returns where a redirect leads.
     *
     * @param followed how many have been followed in a row before it
     * @throws IOException if it must not be followed
     */
    public static URI follow(URI from, @Nullable String to, int followed) throws IOException {
        if (followed >= MAX_IN_A_ROW) {
            throw refusal(to, "there have been " + MAX_IN_A_ROW + " in a row");
        }
        URI target = parse(to).orElseThrow(() -> refusal(to, "it is not a ws or wss address"));
        if (dropsTls(from, target)) {
            throw refusal(to, "it would send the ticket without TLS");
        }
        return target;
    }

    /** Empty for one that must be skipped. */
    public static Optional<URI> fallback(URI from, @Nullable String to) {
        return parse(to).filter(target -> !dropsTls(from, target));
    }

    private static Optional<URI> parse(@Nullable String address) {
        try {
            return address == null
                    ? Optional.empty()
                    : Optional.of(new URI(address)).filter(Redirects::isOfASocket);
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    private static boolean isOfASocket(URI url) {
        return (isSecure(url) || "ws".equalsIgnoreCase(url.getScheme()))
                && url.getHost() != null
                && url.getPort() <= MAX_PORT
                && url.getFragment() == null;
    }

    private static boolean dropsTls(URI from, URI to) {
        return isSecure(from) && !isSecure(to);
    }

    public static boolean isSecure(URI url) {
        return "wss".equalsIgnoreCase(url.getScheme());
    }

    private static IOException refusal(@Nullable String to, String reason) {
        return new IOException("cannot follow the redirect to " + to + ": " + reason);
    }
}
