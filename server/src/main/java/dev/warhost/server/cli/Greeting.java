package dev.warhost.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.server.access.Tickets;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.net.Server;
import io.netty.util.NetUtil;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code serve} prints once it is up: enough to connect a first client. */
final class Greeting {
    private Greeting() {}

    /** The key is null when the operator gave it: that one is never printed. */
    static String of(Server server, @Nullable String generatedKey) {
        StringBuilder text = new StringBuilder()
                .append("Warhost is listening on %s. Ctrl-C stops it.%n%n"
                        .formatted(NetUtil.toSocketAddressString(server.address())))
                .append(row("Open", link(server, generatedKey)));
        List<BattleHandle> battles = server.opening().named();
        Tickets tickets = server.tickets();
        if (!battles.isEmpty()) {
            String ticket = tickets.forSpectator(battles.get(0).id());
            text.append(row("Watch", server.origin().url() + "/#ticket=" + ticket));
        }
        text.append(row("WebSocket", server.origin().webSocketUrl()));
        int resumed = server.opening().resumed();
        if (resumed > 0) {
            text.append(row("Resumed", resumed + (resumed == 1 ? " battle" : " battles") + " from the data folder"));
        }
        for (BattleHandle battle : battles) {
            text.append("%nBattle %s (%s) has these tickets:%n"
                    .formatted(battle.id(), battle.status().name()));
            battle.seats()
                    .forEach(seat ->
                            text.append(row(seat.seat(), tickets.forSeat(battle.id(), seat.seat(), seat.team()))));
            text.append(row("spectator", tickets.forSpectator(battle.id())));
        }
        String next = battles.isEmpty()
                ? "To start a battle, open the link, or POST {\"scenario\":\"skirmish\"} to /api/battles with the key."
                : "To play, open the first link. A client of your own sends {\"type\":\"hello\",\"protocol\":1,\"ticket\":\"...\"} on the WebSocket.";
        return text.append("%n%s%n".formatted(next)).toString();
    }

    /** Into the first battle if there is one. Secrets go in the fragment, which a browser never sends. */
    private static String link(Server server, @Nullable String generatedKey) {
        Stream<String> key = Stream.ofNullable(generatedKey).map(text -> "key=" + URLEncoder.encode(text, UTF_8));
        Stream<String> ticket =
                server.opening().named().stream().limit(1).map(first -> "ticket=" + ticket(first, server.tickets()));
        String fragment = Stream.concat(key, ticket).collect(Collectors.joining("&"));
        return server.origin().url() + "/" + (fragment.isEmpty() ? "" : "#" + fragment);
    }

    private static String ticket(BattleHandle battle, Tickets tickets) {
        return battle.seats().stream()
                .findFirst()
                .map(seat -> tickets.forSeat(battle.id(), seat.seat(), seat.team()))
                .orElseGet(() -> tickets.forSpectator(battle.id()));
    }

    private static String row(String label, String value) {
        return "  %-10s %s%n".formatted(label, value);
    }
}
