package dev.warhost.server.loadtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Redirect;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.loadtest.ServerApi.Battle;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnersTest {
    private static final ServerMessage ALONE = ServerMessages.decode("{\"type\":\"welcome\"}");
    private static final ServerMessage IN_CLUSTER = ServerMessages.decode("{\"type\":\"welcome\",\"fallbacks\":[]}");

    private final Owners owners = new Owners();

    private void join(String battle, ServerMessage... messages) {
        Owners.Trail trail = owners.trail(new Battle(battle, URI.create("wss://door/war/ws"), List.of(), ""));
        List.of(messages).forEach(trail::hear);
    }

    @Test
    void aSingleServerHasNone() {
        join("1", ALONE);
        assertThat(owners.httpAddresses()).isEmpty();
    }

    @Test
    void withoutARedirectTheOwnerIsAtTheBattlesAddress() {
        join("1", new Redirect("wss://a/ws"), ErrorCode.BATTLE_MOVING.closing(""), IN_CLUSTER);
        assertThat(owners.httpAddresses()).containsExactly(URI.create("https://door/war"));
    }

    @Test
    void aRedirectOutranksTheBattlesAddressAndEachNodeCountsOnce() {
        join("1", IN_CLUSTER);
        join("1", new Redirect("wss://c/ws"), new Redirect("wss://b:8443/ws"), IN_CLUSTER);
        join("1", IN_CLUSTER);
        join("2", new Redirect("wss://a/ws"), IN_CLUSTER);
        join("3", new Redirect("wss://a/ws"), IN_CLUSTER);
        assertThat(owners.httpAddresses()).containsExactly(URI.create("https://a"), URI.create("https://b:8443"));
    }

    @Test
    void theKeyIsNotTakenFromHttpsToHttp() {
        try (MockServer node = new MockServer()) {
            ServerApi api = new ServerApi(URI.create("https://" + node.url().getAuthority()), MockServer.KEY);
            assertThatThrownBy(() -> api.metrics(List.of(node.url()))).hasMessageEndingWith("without TLS");
        }
    }
}
