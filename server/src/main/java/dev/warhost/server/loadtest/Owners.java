package dev.warhost.server.loadtest;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.message.ServerMessage.Redirect;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.Redirects;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The nodes of a cluster that run a load test's battles, as its clients find out. Any thread may call it. */
final class Owners {
    private final Map<String, URI> socketsByBattle = new ConcurrentHashMap<>();

    /** Follows one client on its way to its battle. */
    Trail trail(ServerApi.Battle battle) {
        return new Trail(battle);
    }

    /** Their HTTP addresses, each once. None for a single server. */
    List<URI> httpAddresses() {
        return socketsByBattle.values().stream()
                .map(Owners::httpAddress)
                .distinct()
                .sorted()
                .toList();
    }

    private static URI httpAddress(URI socket) {
        String scheme = Redirects.isSecure(socket) ? "https" : "http";
        return URI.create(
                scheme + "://" + socket.getRawAuthority() + socket.getRawPath().replaceFirst("/(ws)?$", ""));
    }

    /** One client calls it, with one message at a time. */
    final class Trail {
        private final ServerApi.Battle battle;
        private @Nullable String redirect;
        private boolean arrived;

        private Trail(ServerApi.Battle battle) {
            this.battle = battle;
        }

        void hear(ServerMessage message) {
            if (arrived) {
                return;
            }
            if (message instanceof Redirect onward) {
                redirect = onward.url();
            } else if (message instanceof Fault) {
                redirect = null; // The next attempt starts over.
            } else if (message instanceof Welcome welcome) {
                arrived = true;
                if (redirect != null) {
                    socketsByBattle.put(battle.id(), URI.create(redirect));
                } else if (welcome.fallbacks() != null) {
                    // The battle's address may be a load balancer's, so another client's redirect says more.
                    socketsByBattle.putIfAbsent(battle.id(), battle.url());
                }
            }
        }
    }
}
