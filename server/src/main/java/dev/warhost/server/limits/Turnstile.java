package dev.warhost.server.limits;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts connections, in all and by address. One beyond a limit is <em>surplus</em>: it may stay for a moment, to be
 * told so, or to check the health of a server that is full. Any event loop may call it.
 */
public final class Turnstile {
    /** Beyond this many at once, a surplus connection is closed without a word. */
    static final int MAX_SURPLUS = 256;

    /** A home or a rented machine gets a whole /64, and can use any address in it. */
    private static final int IPV6_NETWORK_BYTES = 8;

    private final Limiter limiter;
    private final TrustedProxies proxies;
    private final Map<String, Integer> bySource = new HashMap<>();
    private int admitted;
    private int surplus;

    /** Why a connection is surplus. */
    public record Excess(Limit limit, String rule) {}

    public Turnstile(Limiter limiter, TrustedProxies proxies, MeterRegistry registry) {
        this.limiter = limiter;
        this.proxies = proxies;
        Gauge.builder("warhost.connections", this::admitted)
                .description("Open connections, HTTP and WebSocket, that count towards the limit")
                .register(registry);
    }

    /** Returns null if the connection is to be closed at once. A peer that is not on an IP network is null. */
    public synchronized @Nullable Pass enter(@Nullable InetAddress peer) {
        Pass pass = new Pass(peer);
        pass.count(peer);
        if (pass.excess != null && surplus > MAX_SURPLUS) {
            pass.leave();
            return null;
        }
        return pass;
    }

    private synchronized int admitted() {
        return admitted;
    }

    /** Null for an address that is exempt. */
    private @Nullable String sourceOf(@Nullable InetAddress address) {
        if (address == null || address.isLoopbackAddress() || proxies.include(address)) {
            return null;
        }
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, address instanceof Inet6Address ? IPV6_NETWORK_BYTES : bytes.length);
    }

    /** One connection's place in the counts. Its event loop calls it. */
    public final class Pass {
        private final @Nullable InetAddress peer;
        private @Nullable String source;
        private @Nullable Excess excess;

        private Pass(@Nullable InetAddress peer) {
            this.peer = peer;
        }

        /** Null while the connection is within the limits. */
        public @Nullable Excess excess() {
            return excess;
        }

        /**
         * Counts a trusted proxy's connection against the client that it now belongs to, which may make it surplus. That
         * is for a WebSocket: until then, a proxy may use the one connection for many clients.
         */
        public void dedicate(List<String> forwardedFor) {
            if (excess == null && peer != null && proxies.include(peer)) {
                InetAddress client = proxies.client(peer, forwardedFor);
                synchronized (Turnstile.this) {
                    leave();
                    count(client);
                }
            }
        }

        /** Called once, when the connection has closed. */
        public void leave() {
            synchronized (Turnstile.this) {
                if (excess != null) {
                    surplus--;
                    return;
                }
                admitted--;
                if (source != null) {
                    bySource.computeIfPresent(source, (unused, count) -> count == 1 ? null : count - 1);
                }
            }
        }

        private void count(@Nullable InetAddress address) {
            source = sourceOf(address);
            if (source != null && bySource.getOrDefault(source, 0) >= limiter.get(Limit.CONNECTIONS_PER_ADDRESS)) {
                exceed(Limit.CONNECTIONS_PER_ADDRESS);
            } else if (admitted >= limiter.get(Limit.CONNECTIONS)) {
                exceed(Limit.CONNECTIONS);
            } else {
                admitted++;
                if (source != null) {
                    bySource.merge(source, 1, Integer::sum);
                }
            }
        }

        private void exceed(Limit limit) {
            excess = new Excess(limit, limiter.hit(limit));
            surplus++;
        }
    }
}
